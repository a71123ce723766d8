#include "rules/combat/defence.hpp"

#include "rules/combat/impact.hpp"
#include "rules/hero/arrival.hpp"
#include "rules/hero/hero.hpp"
#include "rules/run/run.hpp"

namespace metroidvania {
namespace {

bool guards_against(const Hero& hero, const Blow& blow, const CombatTuning::Guard& tuning) {
  const bool faces_it = -direction(blow.heading).x * hero.body.facing >= cos(to_radians(tuning.cone_degrees));
  return hero.abilities.is(Ability::guard) && hero.abilities.lane.active() && blow.guardable && faces_it;
}

void punish(Hero& hero, Entity striker) {
  World& world = hero.world;
  const AbilityTuning& riposte = tuning_of(world, Ability::riposte);
  hero.abilities.ability = Ability::riposte;
  hero.abilities.lane.chain(world, riposte.timeline);
  deliver_directly(world, blow_of(hero), striker);
}

}  // namespace

Verdict receive(Hero& hero, const Blow& blow, Vec2 at) {
  World& world = hero.world;
  const CombatTuning& tuning = world.resource<const CombatTuning>();
  const int away = side_of(blow.heading.x, -hero.body.facing);
  if (guards_against(hero, blow, tuning.defence)) {
    if (hero.abilities.can_parry &&
        hero.abilities.lane.step < steps_in(tuning.defence.parry_seconds * boost(world, Effect::parry_window))) {
      announce(world, {Deed::parried, hero.entity, at, blow.heading});
      freeze(world, Stop::heavy);
      if (world.has<Combatant>(blow.striker)) punish(hero, blow.striker);
      return Verdict::parried;
    }
    hero.motor.velocity.x = tuning.defence.pushback * away;
    announce(world, {Deed::guarded, hero.entity, at, blow.heading});
    freeze(world, Stop::light);
    return Verdict::guarded;
  }

  const float damage = blow.force.damage * boost(world, Effect::damage_taken);
  hero.body.health = std::max(0.f, hero.body.health - damage);
  hero.body.invulnerable = steps_in(tuning.invulnerable_seconds);
  hero.body.facing = -away;
  hero.tether.struck = true;
  interrupt(hero);
  knock_back(hero, blow.force.push * Vec2(away, 1));
  show_impact(world, hero.entity, blow.force.stop);
  announce(world, {Deed::hit, hero.entity, at, blow.heading, damage});
  if (hero.body.health == 0) kill(hero);
  return Verdict::hit;
}

}  // namespace metroidvania
