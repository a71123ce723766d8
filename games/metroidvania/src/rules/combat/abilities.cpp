#include <array>
#include <utility>

#include "rules/combat/shots.hpp"
#include "rules/hero/hero.hpp"
#include "rules/run/run.hpp"
#include "rules/world/fixtures.hpp"

namespace metroidvania {
namespace {

Skill skill_for(Ability ability) {
  if (ability == Ability::rail) return Skill::rail_shot;
  if (ability == Ability::discharge) return Skill::discharge;
  return ability == Ability::siphon ? Skill::siphon : Skill::basic;
}

bool motor_admits(const Hero& hero, Ability ability) {
  if (is_protected(hero)) return false;
  const Move move = hero.motor.move;
  if (ability == Ability::guard) return move != Move::reel;
  if (ability != Ability::heal) return true;
  return hero.contacts.grounded && (move == Move::stand || move == Move::run || move == Move::crouch);
}

Refusal refusal_of(const Hero& hero, Ability ability, bool chained) {
  if (!hero.knows(skill_for(ability))) return Refusal::locked;
  if (tuning_of(hero.world, ability).cost > hero.energy.free) return Refusal::energy;
  if (!motor_admits(hero, ability)) return Refusal::motor;
  return chained || hero.abilities.lane.ready() ? Refusal::none : Refusal::busy;
}

Vec2 shot_aim(const Hero& hero) {
  const IVec2 intent = hero.requests.intent;
  const bool level = hero.motor.move == Move::reel || intent.y == 0 || (intent.y > 0 && hero.contacts.grounded);
  return level ? Vec2(hero.body.facing, 0) : direction(Vec2(intent));
}

void take_effect(Hero& hero, const CombatTuning& tuning) {
  const Abilities& abilities = hero.abilities;
  hero.energy.commit();
  hero.announce(Deed::struck);
  if (abilities.is(Ability::shot) || abilities.is(Ability::rail)) {
    const bool rail = abilities.is(Ability::rail);
    fire(hero.world, hero.entity, hero.origin(),
         {.team = Team::hero,
          .velocity = abilities.aim * (rail ? tuning.rail_speed : tuning.shot_speed),
          .force = boosted(hero.world, tuning_of(hero.world, abilities.ability).force, Effect::shot_damage),
          .pierces = rail});
  } else if (abilities.is(Ability::heal)) {
    const float amount = tuning.heal_amount * boost(hero.world, Effect::heal_amount);
    hero.body.health = std::min(hero.body.health + amount, hero.body.most_health);
    hero.announce(Deed::healed, amount);
  }
}

}  // namespace

const AbilityTuning& tuning_of(const World& world, Ability ability) {
  using Tuning = CombatTuning;
  constexpr std::array<AbilityTuning Tuning::*, ability_count> members{
      &Tuning::slash1,    &Tuning::slash2,      &Tuning::slash3,       &Tuning::air1,     &Tuning::air2,
      &Tuning::launcher,  &Tuning::down_strike, &Tuning::slide_strike, &Tuning::shot,     &Tuning::rail,
      &Tuning::guard,     &Tuning::riposte,     &Tuning::heal,         &Tuning::interact, &Tuning::catch_strike,
      &Tuning::discharge, &Tuning::siphon,      &Tuning::toss};
  return world.resource<CombatTuning>().*members[static_cast<int>(ability)];
}

Hold hold_of(const Hero& hero) {
  const Abilities& abilities = hero.abilities;
  const bool pulling = hero.tether.phase == TetherPhase::pull;
  if (!abilities.lane.busy()) return {.pins_facing = pulling};
  const bool charging = abilities.is(Ability::heal) || abilities.is(Ability::rail);
  const bool committed = charging && abilities.lane.phase == AbilityPhase::windup;
  const bool aiming = abilities.is(Ability::rail) || abilities.is(Ability::shot);
  return {.steering = hero.contacts.grounded || committed ? tuning_of(hero.world, abilities.ability).steering : 1,
          .committed = committed,
          .pins_facing = pulling || (!aiming && abilities.lane.phase != AbilityPhase::recovery)};
}

Blow blow_of(const Hero& hero) {
  const AbilityLane& lane = hero.abilities.lane;
  const AbilityTuning& tuning = tuning_of(hero.world, hero.abilities.ability);
  return {.team = Team::hero,
          .attack = lane.attack,
          .pulse = lane.pulse(),
          .striker = hero.entity,
          .area = placed(tuning.box, hero.feet, hero.body.facing),
          .heading = Vec2(hero.body.facing, 0),
          .force = boosted(hero.world, tuning.force, Effect::melee_damage),
          .origin = hero.origin()};
}

bool begin(Hero& hero, Ability ability, bool chained) {
  Abilities& abilities = hero.abilities;
  if (const Refusal refusal = refusal_of(hero, ability, chained); refusal != Refusal::none) {
    abilities.last_refusal = refusal;
    hero.announce(Deed::refused);
    return false;
  }
  const AbilityTuning& tuning = tuning_of(hero.world, ability);
  cancel_dash(hero);
  hero.energy.reserve(tuning.cost);
  abilities = {.lane = abilities.lane, .ability = ability, .aim = shot_aim(hero)};
  abilities.lane.chain(hero.world, tuning.timeline);
  hero.announce(Deed::began);
  return true;
}

void interrupt(Hero& hero) {
  hero.abilities.lane.cancel();
  hero.abilities.queued = false;
  hero.abilities.string_left = 0;
  hero.energy.refund();
}

void advance_lane(Hero& hero) {
  Abilities& abilities = hero.abilities;
  const Requests& requests = hero.requests;
  if (abilities.lane.phase == AbilityPhase::windup) {
    const bool heal_broken = abilities.is(Ability::heal) && (!requests.heal.held || !hero.contacts.grounded);
    if (heal_broken || (abilities.is(Ability::rail) && !requests.power.held)) interrupt(hero);
  }
  if (!requests.guard.held) abilities.lane.release();
  count_down(abilities.string_left);
  if (abilities.lane.busy()) abilities.string_left = steps_in(hero.world.resource<const CombatTuning>().string_window);
  abilities.lane.advance();
}

void work_ability(Hero& hero) {
  Abilities& abilities = hero.abilities;
  const CombatTuning& tuning = hero.world.resource<const CombatTuning>();
  count_down(hero.body.invulnerable);
  const bool about_to_fire =
      abilities.lane.phase == AbilityPhase::windup || abilities.lane.entered(AbilityPhase::active);
  if (about_to_fire && (abilities.is(Ability::rail) || abilities.is(Ability::shot))) abilities.aim = shot_aim(hero);
  if (!abilities.lane.active()) return;
  if (abilities.lane.entered(AbilityPhase::active)) take_effect(hero, tuning);

  const Blow blow = blow_of(hero);
  if (blow.area.size() == Vec2(0)) return;
  break_walls(hero.world, blow.area);
  if (deliver(hero.world, blow) != Verdict::hit) return;
  if (abilities.is(Ability::down_strike) && hero.motor.move != Move::reel && !std::exchange(abilities.bounced, true)) {
    fling(hero, {hero.motor.velocity.x, -tuning.bounce_speed});
    hero.announce(Deed::bounced);
  }
}

}  // namespace metroidvania
