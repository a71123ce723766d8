#include "look/menus/map/marks.hpp"

#include "look/menus/figures.hpp"
#include "rules/hero/hero.hpp"
#include "rules/world/fixtures.hpp"

namespace metroidvania {
namespace {

Vec2 over_feet(const SectionDef& section, Vec2 feet) { return on_atlas(section, feet) - Vec2(0, 1); }

bool is_visited(const Run::Core& core, const Id& section) {
  return std::ranges::count(core.discovered_map_cells, section, &InMap::section) > 0;
}

bool is_surveyed(const Run::Core& core, const SectionDef& section, Vec2 feet) {
  return std::ranges::any_of(section.survey, [&](const SurveyCellDef& cell) {
    return cell.area.contains(feet - Vec2(0, 1)) && has(core.discovered_map_cells, {section.id, cell.id});
  });
}

/// Empty once nothing is in the way.
std::string obstacle_at(const World& world, const ExitDef& exit) {
  for (const Gear& gear : all_gear) {
    if (gear.skill == exit.needs && !progression_of(world).allows(gear.skill))
      return fmt::format("Needs: {}", gear.name);
  }
  return exit.shut_by.empty() || is_open(world, exit.shut_by) ? "" : "Shut, until something opens it";
}

Vec2 way_out(const SectionDef& section, const ExitDef& exit) {
  const Vec2 aside = exit.area.center() - section.bounds().center();
  return exit.area.size().y >= exit.area.size().x ? Vec2(side_of(aside.x, 1), 0) : Vec2(0, side_of(aside.y, 1));
}

void mark_exits(const World& world, const SectionDef& section, std::vector<MapMark>& marks) {
  const Run::Core& core = world.resource<Run>().core;
  for (const ExitDef& exit : section.exits) {
    if (!has(core.known_exits, {section.id, exit.id})) continue;
    MapMark mark{MarkKind::way_on, on_atlas(section, exit.area.center()), "Unexplored exit", section.name,
                 way_out(section, exit)};
    const SectionDef* beyond = find_id(content_of(world).sections, exit.to_section);
    const ExitDef* other = beyond != nullptr ? find_id(beyond->exits, exit.to_exit) : nullptr;
    if (std::string obstacle = obstacle_at(world, exit);
        !obstacle.empty() && has(core.known_blocked_routes, {section.id, exit.id})) {
      mark = {MarkKind::blocked, mark.at, "Blocked route", std::move(obstacle)};
    } else if (other != nullptr && is_visited(core, beyond->id) && has(core.known_exits, {beyond->id, other->id})) {
      mark = {MarkKind::passage,
              mark.at,
              exit.secret ? "Secret passage" : "Passage",
              fmt::format("{} to {}", section.name, beyond->name),
              mark.heading,
              on_atlas(*beyond, other->area.center())};
    }
    marks.push_back(std::move(mark));
  }
}

void mark_checkpoints(const Run::Core& core, const SectionDef& section, std::vector<MapMark>& marks) {
  for (const CheckpointDef& checkpoint : section.checkpoints) {
    if (!has(core.activated_checkpoints, checkpoint.id) && !is_surveyed(core, section, checkpoint.feet)) continue;
    marks.push_back({.kind = checkpoint.terminal ? MarkKind::terminal : MarkKind::checkpoint,
                     .at = over_feet(section, checkpoint.feet),
                     .title = !checkpoint.terminal      ? "Checkpoint"
                              : checkpoint.shop.empty() ? "Terminal"
                                                        : "Terminal, with a shop",
                     .note = section.name + (checkpoint.id == core.respawn ? ". You return here" : ""),
                     .id = checkpoint.id});
  }
}

/// Whatever gives what it needs, or else the middle of its section.
Vec2 goal_in(const SectionDef& section, const Quest::Objective& objective, const Run::Core& core) {
  const auto wanted = [&](const Id& reward) { return has(objective.needs, reward) && !has(core.collected, reward); };
  for (const PlacedId& collectible : section.collectibles) {
    if (wanted(collectible.id)) return over_feet(section, collectible.feet);
  }
  for (const EncounterDef& encounter : section.encounters) {
    if (wanted(encounter.reward)) return on_atlas(section, encounter.area.center());
  }
  return on_atlas(section, section.bounds().center());
}

}  // namespace

Vec2 hero_on_atlas(const World& world) {
  const SectionDef* section = section_of(world);
  const Entity hero = hero_of(world);
  return section != nullptr && hero ? over_feet(*section, place_of(world, hero)) : Vec2(0);
}

std::vector<MapMark> marks_of(const World& world) {
  const Run& run = world.resource<Run>();
  const Content& content = content_of(world);
  std::vector<MapMark> marks;
  for (const SectionDef& section : content.sections) {
    if (!is_visited(run.core, section.id)) continue;
    mark_exits(world, section, marks);
    mark_checkpoints(run.core, section, marks);
  }
  for (const QuestState& quest : run.quests) {
    const Quest::Objective* objective = objective_of(world, quest);
    const SectionDef* section = objective != nullptr ? find_id(content.sections, objective->section) : nullptr;
    if (section == nullptr) continue;
    const bool is_main = quest.id == "main";
    marks.push_back({is_main ? MarkKind::objective : MarkKind::errand, goal_in(*section, *objective, run.core),
                     is_main ? "Objective" : "Side quest", objective->text});
  }
  if (const SectionDef* section = section_of(world)) {
    marks.push_back({MarkKind::hero, hero_on_atlas(world), "Wren", section->name});
  }
  std::ranges::sort(marks, {}, [](const MapMark& mark) { return std::tuple(mark.kind, mark.at.x, mark.at.y); });
  return marks;
}

Icon icon_of(MarkKind kind) {
  using enum Icon;
  constexpr std::array<Icon, 8> icons{exit, exit, lock, checkpoint, terminal, objective, objective, hero};
  return icons[static_cast<int>(kind)];
}

Color color_of(MarkKind kind) {
  using namespace palette;
  constexpr std::array<Color, 8> colors{mist, white, crimson, cyan, lime, violet, amber, pink};
  return colors[static_cast<int>(kind)];
}

}  // namespace metroidvania
