// What the playtester knows of the game: what counts as new ground, what must always be so, and what to try for.

#include "lab.hpp"
#include "rules/gyms/gyms.hpp"
#include "rules/world/encounters.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

template <class Component>
const Component& of_hero(const World& world) {
  return world.get<Component>(hero_of(world));
}

u64 novelty_in_world(const World& world) {
  const Id section = world.resource<Section>().id;
  const std::string_view asked = world.resource<Settings>().section;
  Hasher key;
  key.add(hash_of(section));
  // Started in one section, it keeps its steps for that one.
  if (!asked.empty() && section != asked.substr(0, asked.find('/'))) return key.value();
  const Run::Core& core = world.resource<Run>().core;
  const Motor& motor = of_hero<Motor>(world);
  key.add(hash_of(IVec2(of_hero<Transform>(world).xy() / (asked.empty() ? 64.f : 24.f))));
  key.add(core.progression_events.reached.size());
  key.add(world.resource<Roster>().wave);
  if (!asked.empty())
    key.add(hash_of(std::array{motor.velocity.y < 0, motor.air_jump_spent, motor.move == Move::wall_slide,
                               of_hero<Requests>(world).jump.held}));
  return key.value();
}

u64 novelty(const World& world) {
  if (!world.resource<Section>().id.empty()) return novelty_in_world(world);
  const Tether& tether = of_hero<Tether>(world);
  const Abilities& abilities = of_hero<Abilities>(world);
  const Enemy* held = world.find<Enemy>(tether.target);
  int strain = 0, flying = 0;
  world.each([&](const Posture& posture, const Pressure& pressure) {
    strain = std::max(strain, posture.broken > 0 ? 10 : static_cast<int>(posture.strain / 10));
    flying += pressure.flying ? 1 : 0;
  });
  Hasher key;
  key.add(hash_of(IVec2(of_hero<Transform>(world).xy() / 48.f)));
  for (const int part :
       {static_cast<int>(tether.phase), held != nullptr ? static_cast<int>(held->kind) + 1 : 0,
        abilities.string_left > 0 && abilities.ability <= Ability::slash3 ? static_cast<int>(abilities.ability) + 1 : 0,
        abilities.is(Ability::heal) ? 1 + abilities.lane.step / 12 : 0, abilities.queued ? 1 : 0,
        of_hero<Motor>(world).move == Move::crouch ? 1 : 0, static_cast<int>(of_hero<Combatant>(world).health / 25),
        of_hero<Energy>(world).free >= 40 ? 1 : 0, strain, flying}) {
    key.add(part);
  }
  return key.value();
}

bool no_body_is_in_a_solid(const World& world) {
  bool clear = true;
  world.each<With<CommandedMotion>>([&](const Transform& transform, const Collider2D& collider) {
    const Rect box = box_on(transform.xy(), collider.size);
    // What a platform crushes is in by one step of its travel, and is gone in the next. A slope cuts a round corner.
    float allowance = collider.radius * 0.3f;
    world.each([&](const Transform& place, const Slab& slab, const Shuttle& shuttle) {
      if (Rect::around(place.xy(), slab.size).grown(1).overlaps(box)) allowance = 1 + shuttle.speed * step_seconds;
    });
    clear = clear && (allowance > collider.size.x / 2 - 1 || !solid_in(world, box.grown(-allowance)));
  });
  return clear;
}

bool energy_is_in_range(const World& world) {
  const Energy& energy = of_hero<Energy>(world);
  const bool owed = of_hero<Abilities>(world).lane.busy();
  return energy.free >= 0 && energy.reserved >= 0 && energy.free + energy.reserved <= energy.most &&
         (owed || energy.reserved == 0);
}

bool health_is_in_range(const World& world) {
  bool bounded = true;
  world.each([&](const Combatant& body) { bounded = bounded && body.health >= 0 && body.health <= body.most_health; });
  return bounded;
}

bool attachments_end(const World& world) {
  const Tether& tether = of_hero<Tether>(world);
  bool sound =
      tether.age < steps_in(6) && (of_hero<Motor>(world).move != Move::reel || tether.phase == TetherPhase::reel);
  world.each([&](Entity entity, const Enemy& enemy) {
    sound = sound && (enemy.grasp == Grasp::none || entity == tether.target);
  });
  return sound;
}

bool actions_end(const World& world) {
  const Abilities& abilities = of_hero<Abilities>(world);
  const bool guarding = abilities.is(Ability::guard) && of_hero<Requests>(world).guard.held;
  const Motor& motor = of_hero<Motor>(world);
  const bool timed = motor.move == Move::slide || motor.move == Move::dash || motor.move == Move::hurt;
  return (guarding || !abilities.lane.busy() || abilities.lane.step < steps_in(2)) && (!timed || motor.left > 0);
}

std::string name_of(const char* group, const auto& value) {
  const std::string quoted = to_json(value);
  return group + quoted.substr(1, quoted.find('"', 1) - 1);
}

std::vector<Condition> goals() {
  std::vector<Condition> all;
  const auto each = [&]<class Value>(const char* group, Value first, Value last, auto holds) {
    for (int number = static_cast<int>(first); number <= static_cast<int>(last); ++number) {
      const auto value = static_cast<Value>(number);
      // Only in a gym. In a section, a new move would pass for a way on, and hide a dead end.
      all.push_back({name_of(group, value),
                     [=](const World& world) { return world.resource<Section>().id.empty() && holds(world, value); }});
    }
  };
  const auto has_happened = [](const World& world, Deed deed) { return world.resource<Tally>()[deed] > 0; };
  each("move.", Move::stand, Move::dead,
       [](const World& world, Move move) { return of_hero<Motor>(world).move == move; });
  each("move.", Deed::jumped, Deed::dropped, has_happened);
  each("move.", Deed::dash_cancelled, Deed::bounced, has_happened);
  each("attack.", Ability::slash1, Ability::toss, [](const World& world, Ability ability) {
    return of_hero<Abilities>(world).is(ability) && of_hero<Abilities>(world).lane.active();
  });
  each("tether.", TetherPhase::hook_flight, TetherPhase::caught,
       [](const World& world, TetherPhase phase) { return of_hero<Tether>(world).phase == phase; });
  each("flight.", Flight::to_anchor, Flight::propel, [](const World& world, Flight flight) {
    return of_hero<Tether>(world).phase == TetherPhase::reel && of_hero<Tether>(world).flight == flight;
  });
  for (const char area : {'T', 'F', 'B'}) {
    for (char number = '0'; number <= '8'; ++number) {
      const Id id = std::string{area, number};
      all.push_back(
          {"section." + std::string(id), [id](const World& world) { return world.resource<Section>().id == id; }});
    }
  }
  all.push_back(
      {"win", [](const World& world) { return progression_of(world).reached.contains(Milestone::signal_restored); }});
  return all;
}

}  // namespace

const std::vector<Condition>& invariants() {
  static const std::vector<Condition> all{
      {"no body is inside a solid", no_body_is_in_a_solid},
      {"each body has one motion writer",
       [](const World& world) { return world.resource<RefusedMotions>().count == 0; }},
      {"energy is in range", energy_is_in_range},
      {"health is in range", health_is_in_range},
      {"every attachment ends", attachments_end},
      {"every action ends", actions_end}};
  return all;
}

Playtest playtest() {
  return {.novelty = novelty,
          .invariants = invariants(),
          .goals = goals(),
          .square = [](const World& world) { return IVec2(of_hero<Transform>(world).xy() / tile_size); },
          .leaves_alone = {"pause", "map", "quit", "save", "travel", "buy", "equip", "choice"},
          .round_steps = 32};
}

}  // namespace metroidvania
