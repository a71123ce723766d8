// What the hero does to an enemy on the tether.

#include "rules/combat/presses.hpp"
#include "rules/enemies/enemies.hpp"
#include "rules/grapple/phases.hpp"

namespace metroidvania {
namespace {

bool begin_throw(Hero& hero) {
  Tether& tether = hero.tether;
  const ThrowMode mode = launch_row(hero).mode;
  if (!begin(hero, Ability::toss)) return false;
  tether.throw_way = hero.abilities.aim = hero.requests.aim;
  hero.body.facing = side_of(tether.throw_way.x, hero.body.facing);
  if (tether.phase == TetherPhase::caught || mode == ThrowMode::pull_push) return true;
  // These two have no windup.
  hero.abilities.lane.cancel();
  mode == ThrowMode::slam ? throw_enemy(hero) : begin_flight(hero, Flight::propel);
  return true;
}

}  // namespace

const LaunchRow& launch_row(const Hero& hero) {
  const GrappleTuning::Throws& throws = grapple_tuning(hero).throws;
  const Heft heft = heft_of(hero.world, hero.tether.target);
  return heft == Heft::light ? throws.light : (heft == Heft::medium ? throws.medium : throws.staggered);
}

bool use_technique(Hero& hero) {
  const Primary primary = primary_of(hero.world);
  if (primary == Primary::toss) return begin_throw(hero);
  if (primary == Primary::catch_strike) return begin(hero, Ability::catch_strike);
  if (hero.abilities.lane.busy() || is_protected(hero)) return false;
  enter(hero, TetherPhase::pull);
  return true;
}

void work_technique(Hero& hero) {
  Tether& tether = hero.tether;
  const AbilityLane& lane = hero.abilities.lane;
  if (!lane.busy() || hero.abilities.ability < Ability::catch_strike) return;
  if (hero.abilities.is(Ability::toss)) {
    if (lane.active()) return throw_enemy(hero);
    const auto steps = static_cast<float>(lane.lengths[static_cast<int>(AbilityPhase::windup)]);
    if (lane.phase == AbilityPhase::windup)
      tether.pin -= tether.throw_way * grapple_tuning(hero).throws.draw_back / steps;
  } else if (lane.active()) {
    // Here, and not in the combat stage, since the tether may end before that.
    hero.energy.commit();
    deliver_directly(hero.world, blow_of(hero), tether.target);
  }
}

void throw_enemy(Hero& hero) {
  World& world = hero.world;
  const Entity enemy = hero.tether.target;
  const LaunchRow row = launch_row(hero);
  const Vec2 way = hero.tether.throw_way;
  if (!hero.abilities.is(Ability::toss)) {
    // The follow-through of a throw that had no windup.
    interrupt(hero);
    AbilityTimeline timeline = tuning_of(world, Ability::toss).timeline;
    timeline.windup = 0;
    hero.abilities.ability = Ability::toss;
    hero.abilities.aim = way;
    hero.abilities.lane.chain(world, timeline);
  }
  release(hero, Release::thrown);
  wound(world, enemy, tuning_of(world, Ability::toss).force, middle_of(world, enemy), way);
  launch(world, enemy, way * row.speed, row.straight_seconds);
  command_motion(world, enemy, "throw", MotionCommand::move(way * row.speed));
  announce(world, {Deed::thrown, enemy, middle_of(world, enemy), way, row.speed});
}

}  // namespace metroidvania
