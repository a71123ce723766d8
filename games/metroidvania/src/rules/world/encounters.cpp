#include "rules/world/encounters.hpp"

#include "rules/hero/arrival.hpp"
#include "rules/hero/hero.hpp"
#include "rules/world/director.hpp"

namespace metroidvania {
namespace {

const Archetype* archetype_of(const World& world, const SpawnDef& spawn) {
  return find_id(content_of(world).catalogue.archetypes, spawn.archetype);
}

Entity enlist(World& world, const SectionDef& section, int index, const Rect& arena) {
  const SpawnDef& spawn = section.spawns[index];
  const Archetype* archetype = archetype_of(world, spawn);
  if (archetype == nullptr) return {};
  const Entity enemy = spawn_enemy(world, archetype->kind, archetype->temper, spawn.feet, arena);
  world.resource<Roster>().living.push_back({enemy, index});
  return enemy;
}

void count_the_fallen(World& world, const SectionDef& section, Roster& roster) {
  std::erase_if(roster.living, [&](const Roster::Entry& entry) {
    if (world.alive(entry.enemy)) return false;
    const SpawnDef& spawn = section.spawns[entry.spawn];
    const auto bounty = static_cast<float>(archetype_of(world, spawn)->bounty);
    world.resource<Run>().core.currency += static_cast<int>(std::round(bounty * boost(world, Effect::bounty)));
    if (spawn.encounter.empty()) world.resource<AreaVisit>().defeated.push_back({section.id, spawn.id});
    return true;
  });
}

void begin_encounter(World& world, const SectionDef& section, Roster& roster) {
  const Entity hero = hero_of(world);
  const Vec2 feet = place_of(world, hero);
  // Wholly inside, so that no shutter comes down on her.
  const Rect body = box_on(feet, standing_size).grown(-1);
  if (world.get<const Combatant>(hero).health <= 0 || world.resource<Arrival>().due) return;
  for (const EncounterDef& each : section.encounters) {
    if (!each.area.contains(body.min - Vec2(2, 0)) || !each.area.contains(body.max + Vec2(2, 0)) ||
        is_cleared(world, section, each))
      continue;
    roster.encounter = each.id;
    roster.wave = 0;
    roster.wait = steps_in(world.resource<const RunTuning>().wave_seconds);
    // A crush or a hazard must put her back inside the shutters.
    Arrival& arrival = world.resource<Arrival>();
    arrival.entrance = arrival.safe_ground = feet;
    return;
  }
}

void advance_encounter(World& world, const SectionDef& section, Roster& roster) {
  const auto fights = [&](const Roster::Entry& entry) {
    return section.spawns[entry.spawn].encounter == roster.encounter;
  };
  if (std::ranges::any_of(roster.living, fights)) return;
  const EncounterDef& encounter = *find_id(section.encounters, roster.encounter);
  int next = 0;
  for (const SpawnDef& spawn : section.spawns) {
    if (spawn.encounter == encounter.id && spawn.wave > roster.wave && (next == 0 || spawn.wave < next))
      next = spawn.wave;
  }
  if (next == 0) {
    roster.encounter = {};
    world.resource<AreaVisit>().cleared.push_back({section.id, encounter.id});
    grant(world, encounter.reward);
    return;
  }
  if (--roster.wait > 0) return;
  roster.wave = next;
  roster.wait = steps_in(world.resource<const RunTuning>().wave_seconds);
  for (int index = 0; index < std::ssize(section.spawns); ++index) {
    if (section.spawns[index].encounter != encounter.id || section.spawns[index].wave != next) continue;
    if (const Entity enemy = enlist(world, section, index, encounter.area))
      announce(world, {Deed::spawned, enemy, middle_of(world, enemy)});
  }
}

}  // namespace

void populate(World& world, const SectionDef& section) {
  auto& visit = world.resource<AreaVisit>();
  if (visit.area != section.area) visit = {section.area};
  world.set_resource(Roster{});
  for (int index = 0; index < std::ssize(section.spawns); ++index) {
    const SpawnDef& spawn = section.spawns[index];
    if (spawn.encounter.empty() && !has(visit.defeated, {section.id, spawn.id})) enlist(world, section, index, {});
  }
}

bool is_cleared(const World& world, const SectionDef& section, const EncounterDef& encounter) {
  return has(world.resource<AreaVisit>().cleared, {section.id, encounter.id}) ||
         has(world.resource<Run>().core.collected, encounter.reward);
}

void run_encounters(World& world) {
  const SectionDef* section = section_of(world);
  if (section == nullptr) return;
  auto& roster = world.resource<Roster>();
  count_the_fallen(world, *section, roster);
  roster.encounter.empty() ? begin_encounter(world, *section, roster) : advance_encounter(world, *section, roster);
}

}  // namespace metroidvania
