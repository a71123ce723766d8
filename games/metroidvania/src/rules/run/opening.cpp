#include <fmt/format.h>

#include "rules/gyms/gyms.hpp"
#include "rules/hero/hero.hpp"
#include "rules/run/slots.hpp"
#include "rules/world/director.hpp"
#include "rules/world/fixtures.hpp"

namespace metroidvania {
namespace {

/// Of the setting `section`, which is "F3", "F3/west" or "F4/thrusters".
void open_at(World& world, const Settings& settings) {
  const std::string_view asked = settings.section;
  const std::size_t slash = asked.find('/');
  const SectionDef* section = find_id(content_of(world).sections, asked.substr(0, slash));
  if (section == nullptr || section->arrivals.empty()) {
    throw BadInput(fmt::format("There is no section '{}' to start in. Give one such as section=F3.", asked));
  }
  const std::string_view place =
      slash == std::string_view::npos ? section->arrivals[0].id.view() : asked.substr(slash + 1);
  const ArrivalDef* arrival = find_id(section->arrivals, place);
  const PlacedId* pickup = find_id(section->collectibles, place);
  if (arrival == nullptr && pickup == nullptr) {
    throw BadInput(fmt::format("There is no arrival or collectible '{}'. Try {}/{}.", asked, section->id.view(),
                               section->arrivals[0].id.view()));
  }
  Run::Core& core = world.resource<Run>().core;
  for (const Reward& reward : content_of(world).catalogue.rewards) {
    if (reward.milestones.empty() || static_cast<int>(reward.milestones[0]) >= std::min(settings.abilities, 3))
      continue;
    core.collected.push_back(reward.id);
    core.progression_events.reached.push_back(reward.milestones[0]);
  }
  lay_section(world, *section);
  if (arrival != nullptr) {
    world.get<Combatant>(spawn_hero(world, arrival->feet)).facing = arrival->facing;
    return;
  }
  world.each([&](Entity entity, const Collectible& each) {
    if (each.reward == pickup->id) world.despawn(entity);
  });
  spawn_hero(world, pickup->feet);
}

}  // namespace

void open_world(World& world, const RuleAssets& assets) {
  world.resource<SharedContent>().one.edit().push_back(read_content(assets));
  world.set_resource(new_run());
  const Settings& settings = world.resource<const Settings>();
  if (!settings.section.empty()) return open_at(world, settings);
  const Place start = find_checkpoint(content_of(world), first_checkpoint);
  lay_section(world, *start.section);
  spawn_hero(world, start.checkpoint->feet);
  world.set_resource(Flow{Screen::title});
}

}  // namespace metroidvania
