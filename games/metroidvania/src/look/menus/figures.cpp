#include "look/menus/figures.hpp"

namespace metroidvania {

const Gear* gear_in(const Reward& reward) {
  for (const Gear& gear : all_gear) {
    if (has(reward.milestones, gear.milestone)) return &gear;
  }
  return nullptr;
}

Icon icon_of(const Reward& reward) {
  if (const Gear* gear = gear_in(reward)) return gear->icon;
  if (reward.health_upgrades > 0) return Icon::health;
  if (reward.energy_upgrades > 0) return Icon::energy;
  if (!reward.module.empty() || reward.capacity > 0) return Icon::module;
  if (reward.currency > 0) return Icon::scrip;
  return reward.message.empty() ? Icon::objective : Icon::message;
}

Count surveyed_in(const World& world, Area area) {
  const std::vector<InMap>& cells = world.resource<Run>().core.discovered_map_cells;
  Count count;
  for (const SectionDef& section : content_of(world).sections) {
    if (section.area != area) continue;
    count.had += static_cast<int>(std::ranges::count(cells, section.id, &InMap::section));
    count.all += static_cast<int>(section.survey.size());
  }
  return count;
}

Count collectibles_found(const World& world) {
  Count count;
  for (const SectionDef& section : content_of(world).sections) {
    for (const PlacedId& collectible : section.collectibles) {
      count.had += has(world.resource<Run>().core.collected, collectible.id) ? 1 : 0;
      ++count.all;
    }
  }
  return count;
}

Count secrets_found(const World& world) {
  std::vector<Id> secrets;
  for (const SectionDef& section : content_of(world).sections) {
    for (const MechanismDef& mechanism : section.mechanisms) {
      if (mechanism.kind == MechanismKind::breakable) add_once(secrets, mechanism.link);
    }
  }
  const auto revealed = [&](const Id& secret) { return has(world.resource<Run>().core.revealed_secrets, secret); };
  return {static_cast<int>(std::ranges::count_if(secrets, revealed)), static_cast<int>(secrets.size())};
}

Count side_quests_done(const World& world) {
  Count count;
  for (const Quest& quest : content_of(world).catalogue.quests) {
    if (quest.id == "main") continue;
    const QuestState* state = find_id(world.resource<Run>().quests, quest.id);
    count.had += state != nullptr && state->completed ? 1 : 0;
    ++count.all;
  }
  return count;
}

}  // namespace metroidvania
