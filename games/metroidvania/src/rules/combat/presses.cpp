#include "rules/combat/presses.hpp"

#include "rules/hero/hero.hpp"
#include "rules/world/fixtures.hpp"

namespace metroidvania {
namespace {

Ability next_strike(const Hero& hero) {
  const Abilities& abilities = hero.abilities;
  const auto follows = [&](Ability last) { return abilities.string_left > 0 && abilities.ability == last; };
  if (!hero.contacts.grounded || hero.motor.move == Move::reel) {
    if (hero.requests.intent.y > 0) return Ability::down_strike;
    return follows(Ability::air1) ? Ability::air2 : Ability::air1;
  }
  if (hero.motor.stance == Stance::low) return Ability::slide_strike;
  if (hero.requests.intent.y < 0) return Ability::launcher;
  if (follows(Ability::slash2)) return Ability::slash3;
  return follows(Ability::slash1) ? Ability::slash2 : Ability::slash1;
}

bool strike(Hero& hero) {
  Abilities& abilities = hero.abilities;
  const bool links = abilities.is(Ability::slash1) || abilities.is(Ability::slash2) || abilities.is(Ability::air1);
  if (!links || abilities.queued) return begin(hero, next_strike(hero));
  return abilities.queued = true;
}

void go_on_with_string(Hero& hero) {
  Abilities& abilities = hero.abilities;
  const float link = hero.world.resource<const CombatTuning>().string_link;
  const bool open =
      abilities.lane.phase == AbilityPhase::recovery ? abilities.lane.progress() >= link : !abilities.lane.busy();
  if (!abilities.queued || !open) return;
  abilities.queued = false;
  begin(hero, next_strike(hero), true);
}

void take_primary(Hero& hero) {
  World& world = hero.world;
  const Primary primary = primary_of(world);
  if (primary == Primary::nothing) answer(world, "melee", false);
  if (primary == Primary::strike) answer(world, "melee", strike(hero));
  if (primary != Primary::interact) return;
  const bool taken = begin(hero, Ability::interact);
  if (taken) use(hero, usable_at(world, hero.feet));
  answer(world, "melee", taken);
}

}  // namespace

Primary primary_of(const World& world) {
  const Entity hero = hero_of(world);
  const Tether& tether = world.get<Tether>(hero);
  const bool steering = world.get<Requests>(hero).steering();
  if (tether.phase == TetherPhase::connected) return steering ? Primary::toss : Primary::pull;
  if (tether.phase == TetherPhase::caught) return steering ? Primary::toss : Primary::catch_strike;
  if (tether.phase == TetherPhase::hook_flight || tether.phase == TetherPhase::pull) return Primary::nothing;
  const bool has_use = world.get<Contacts>(hero).grounded && usable_at(world, place_of(world, hero));
  return has_use && !tether.attached() ? Primary::interact : Primary::strike;
}

void take_presses(Hero& hero) {
  World& world = hero.world;
  const Requests& requests = hero.requests;
  if (requests.melee.pressed) take_primary(hero);
  go_on_with_string(hero);
  if (requests.ranged.pressed) answer(world, "ranged", begin(hero, Ability::shot));

  const bool on_enemy = conducts(world, hero.tether);
  if (requests.power.pressed) answer(world, "power", begin(hero, on_enemy ? Ability::discharge : Ability::rail));
  if (requests.heal.pressed) {
    const bool of_use = on_enemy || hero.body.health < hero.body.most_health;
    answer(world, "heal", of_use && begin(hero, on_enemy ? Ability::siphon : Ability::heal));
  }

  if (hero.tether.attached()) {
    // The tether takes it, and lets go.
    if (requests.guard.pressed) answer(world, "guard", true);
  } else if (requests.guard.pressed) {
    const bool taken = begin(hero, Ability::guard);
    hero.abilities.can_parry = hero.abilities.can_parry || taken;
    answer(world, "guard", taken);
  } else if (requests.guard.held && hero.abilities.lane.ready() && !is_protected(hero) &&
             hero.motor.move != Move::dash) {
    begin(hero, Ability::guard);
  }
}

}  // namespace metroidvania
