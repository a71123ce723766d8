#include "rules/world/survey.hpp"

#include <utility>

#include "rules/hero/hero.hpp"
#include "rules/world/director.hpp"
#include "rules/world/fixtures.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

bool is_blocked(const World& world, const ExitDef& exit) {
  return !progression_of(world).allows(exit.needs) || (!exit.shut_by.empty() && !is_open(world, exit.shut_by));
}

void discover(World& world, const SectionDef& section, const SurveyCellDef& cell) {
  Run::Core& core = world.resource<Run>().core;
  add_once(core.discovered_map_cells, {section.id, cell.id});
  for (const ExitDef& exit : section.exits) {
    // One that is blocked shows from the next cell too, since its own may be out of reach.
    const bool blocked = is_blocked(world, exit);
    if (exit.secret || !cell.area.grown(blocked ? 10 * tile_size : 1).overlaps(exit.area)) continue;
    if (add_once(core.known_exits, {section.id, exit.id}) && blocked)
      core.known_blocked_routes.push_back({section.id, exit.id});
  }
  std::erase_if(core.known_blocked_routes, [&](const InMap& route) {
    const SectionDef* holder = find_id(content_of(world).sections, route.section);
    const ExitDef* exit = holder != nullptr ? find_id(holder->exits, route.id) : nullptr;
    return exit == nullptr || !is_blocked(world, *exit);
  });
}

}  // namespace

void survey(Hero& hero) {
  World& world = hero.world;
  const SectionDef* section = section_of(world);
  if (section == nullptr) return;
  Rect& view = world.resource<Section>().view;
  view = section->bounds();
  for (const CameraRegionDef& region : section->camera_regions) {
    if (!region.is_hint && region.area.contains(hero.origin())) view = region.area;
  }
  const auto holds_hero = [&](const SurveyCellDef& cell) { return cell.area.contains(hero.origin()); };
  const auto cell = std::ranges::find_if(section->survey, holds_hero);
  const auto index = static_cast<int>(cell - section->survey.begin());
  if (cell != section->survey.end() && std::exchange(world.resource<Surveyor>().cell, index) != index)
    discover(world, *section, *cell);
}

void note_crossing(World& world, const InMap& exit) {
  Run::Core& core = world.resource<Run>().core;
  add_once(core.known_exits, exit);
  std::erase(core.known_blocked_routes, exit);
}

}  // namespace metroidvania
