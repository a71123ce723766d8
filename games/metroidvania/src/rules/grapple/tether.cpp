#include <utility>

#include "rules/enemies/enemies.hpp"
#include "rules/grapple/phases.hpp"

namespace metroidvania {
namespace {

bool can_be_moved(const World& world, Entity target) {
  return world.has<Enemy>(target) && heft_of(world, target) < Heft::heavy;
}

Grasp grasp_in(const Tether& tether) {
  if (tether.phase == TetherPhase::pull) return Grasp::pulled;
  if (tether.phase == TetherPhase::caught) return Grasp::caught;
  const bool flies_at_it = tether.phase == TetherPhase::reel && tether.flight != Flight::to_anchor;
  return flies_at_it || tether.phase == TetherPhase::connected ? Grasp::pinned : Grasp::none;
}

std::optional<Release> reason_to_release(const Hero& hero) {
  const World& world = hero.world;
  const Tether& tether = hero.tether;
  const Requests& requests = hero.requests;
  if (tether.struck) return Release::damage;
  if (hero.motor.move == Move::dead) return Release::death;
  if (tether.moved_away) return Release::transition;
  if (!admits_latch(world, tether.target)) return Release::target_gone;
  // In the step of a latch the body was still running, perhaps away; and a throw's own draw-back is no escape.
  const GrappleTuning& tuning = grapple_tuning(hero);
  const float slack = (tether.phase == TetherPhase::reel ? tuning.reel.arrival_distance : 0) +
                      (hero.abilities.is(Ability::toss) ? tuning.throws.draw_back : 0);
  if (distance(hero.origin(), grapple_point(world, tether.target)) > leash_of(world, tether.target) + slack) {
    return Release::range;
  }
  if (tether.phase == TetherPhase::caught && hold_is_blocked(hero)) return Release::collision;
  const bool pressed_again = requests.grapple.pressed && tether.phase >= TetherPhase::reel;
  const bool jumps_off = requests.jump.pressed && tether.phase == TetherPhase::reel;
  return requests.guard.pressed || pressed_again || jumps_off ? std::optional(Release::let_go) : std::nullopt;
}

bool can_cast(const Hero& hero) {
  return !hero.tether.attached() && hero.knows(Skill::grapple) && !is_protected(hero) && !hero.abilities.lane.busy();
}

bool acts_through_tether(const Abilities& abilities) {
  const bool unfinished = abilities.lane.phase == AbilityPhase::windup || abilities.lane.active();
  return abilities.ability >= Ability::catch_strike && unfinished;
}

bool cast(Hero& hero) {
  World& world = hero.world;
  if (!hero.tether.ready || !can_cast(hero)) {
    hero.announce(Deed::refused);
    return false;
  }
  const Entity target = best_target(world, hero.origin(), hero.requests.aim);
  if (!target) {
    announce(world, {Deed::hook_missed, hero.entity, hero.origin(), hero.requests.aim});
    return false;
  }
  cancel_dash(hero);
  hero.tether.target = target;
  hero.tether.age = 0;
  announce(world, {Deed::hook_cast, target, grapple_point(world, target), hero.requests.aim});
  can_be_moved(world, target) ? enter(hero, TetherPhase::hook_flight) : begin_flight(hero, Flight::to_anchor);
  return true;
}

bool catapult(Hero& hero) {
  if (hero.tether.phase != TetherPhase::connected || is_protected(hero) || hero.abilities.lane.busy()) return false;
  begin_flight(hero, Flight::catapult);
  return true;
}

void follow_flight(Hero& hero) {
  Tether& tether = hero.tether;
  const GrappleTuning& tuning = grapple_tuning(hero);
  const Vec2 point = grapple_point(hero.world, tether.target);
  const bool propelled = tether.flight == Flight::propel;
  if (propelled && dot(hero.origin() - point, tether.flight_way) >= tuning.throws.pass_offset) return throw_enemy(hero);
  hero.motor.reel_to = point + (propelled ? tether.flight_way * tuning.throws.overshoot : Vec2(0));
  const float gap = distance(hero.origin(), hero.motor.reel_to);
  if (gap > tuning.reel.arrival_distance) {
    if (has_stalled(hero, gap)) release(hero, Release::blocked);
    return;
  }
  if (tether.flight == Flight::catapult) {
    hero.motor.velocity = tuning.reel.catapult * Vec2(hero.body.facing, -1);
    hero.announce(Deed::catapulted);
  }
  release(hero, Release::arrived);
}

void follow_phase(Hero& hero) {
  Tether& tether = hero.tether;
  ++tether.age;
  count_down(tether.left);
  if (tether.phase == TetherPhase::reel) return follow_flight(hero);
  // A technique that has begun is seen through.
  if (tether.phase == TetherPhase::pull || tether.left > 0 || acts_through_tether(hero.abilities)) return;
  if (tether.phase != TetherPhase::hook_flight) return release(hero, Release::timeout);
  // Its posture may have mended while the hook flew.
  can_be_moved(hero.world, tether.target) ? enter(hero, TetherPhase::connected) : release(hero, Release::target_gone);
}

}  // namespace

Vec2 tether_origin(const World& world, Vec2 feet, Stance stance) {
  const GrappleTuning& tuning = world.resource<GrappleTuning>();
  return feet - Vec2(0, stance == Stance::low ? tuning.low_origin_height : tuning.origin_height);
}

bool conducts(const World& world, const Tether& tether) {
  return tether.phase >= TetherPhase::connected && tether.phase != TetherPhase::reel && world.has<Enemy>(tether.target);
}

void enter(Hero& hero, TetherPhase phase) {
  World& world = hero.world;
  Tether& tether = hero.tether;
  const GrappleTuning& tuning = grapple_tuning(hero);
  const Vec2 point = grapple_point(world, tether.target);
  tether.phase = phase;
  tether.stalled = 0;
  tether.gap = 2 * tuning.reach;
  if (phase == TetherPhase::hook_flight) tether.left = steps_in(tuning.hook_seconds);
  if (phase == TetherPhase::connected) {
    tether.left = steps_in(tuning.hold_seconds);
    tether.pin = middle_of(world, tether.target);
    Pressure& pressure = world.get<Pressure>(tether.target);
    pressure.in_episode = true;
    ++pressure.latches;
    announce(world, {Deed::connected, tether.target, point});
  } else if (phase == TetherPhase::caught) {
    tether.left = steps_in(tuning.grasp.seconds);
    announce(world, {Deed::caught, tether.target, point});
  } else {
    hero.body.facing = side_of(point.x - hero.feet.x, hero.body.facing);
  }
  Enemy* enemy = world.find<Enemy>(tether.target);
  if (enemy == nullptr || grasp_in(tether) == Grasp::none) return;
  enemy->grasp = grasp_in(tether);
  enemy->velocity = {};
  enemy->lane.cancel();
  world.get<Pressure>(tether.target).straight = 0;
}

void begin_flight(Hero& hero, Flight flight) {
  const Vec2 point = grapple_point(hero.world, hero.tether.target);
  hero.tether.flight = flight;
  hero.tether.flight_way = point == hero.origin() ? Vec2(hero.body.facing, 0) : direction(point - hero.origin());
  enter(hero, TetherPhase::reel);
  fling(hero, {});
  hero.motor.move = Move::reel;
  hero.motor.reel_to = point;
}

void release(Hero& hero, Release reason) {
  Tether& tether = hero.tether;
  if (Enemy* enemy = hero.world.find<Enemy>(tether.target); enemy != nullptr && enemy->grasp != Grasp::none) {
    enemy->grasp = Grasp::none;
    enemy->yields = true;
  }
  if (hero.motor.move == Move::reel) {
    fling(hero, clamp_length(hero.motor.velocity, grapple_tuning(hero).reel.release_cap));
  }
  if (reason != Release::thrown && acts_through_tether(hero.abilities)) interrupt(hero);
  announce(hero.world, {Deed::released, tether.target, hero.origin()});
  tether = {.last_release = reason};
}

bool has_stalled(Hero& hero, float gap) {
  Tether& tether = hero.tether;
  const GrappleTuning& tuning = grapple_tuning(hero);
  // Against the nearest that it has been, so that swinging to and fro is no progress.
  const bool gained = gap < tether.gap - tuning.stall_speed * step_seconds;
  if (gained) tether.gap = gap;
  tether.stalled = gained ? 0 : tether.stalled + 1;
  return tether.stalled >= std::max(1, steps_in(tuning.stall_seconds));
}

void work_tether(Hero& hero) {
  World& world = hero.world;
  Tether& tether = hero.tether;
  const Requests& requests = hero.requests;
  const bool takes_primary = tether.phase == TetherPhase::connected || tether.phase == TetherPhase::caught;
  bool let_go = false;
  // After an arrival, the body isn't there yet.
  bool able = !tether.moved_away;
  if (const std::optional<Release> reason = tether.attached() ? reason_to_release(hero) : std::nullopt) {
    release(hero, *reason);
    let_go = *reason == Release::let_go;
    able = false;
  }
  tether.struck = tether.moved_away = false;

  if (takes_primary && requests.melee.pressed) answer(world, "melee", able && use_technique(hero));
  if (tether.attached()) work_technique(hero);
  if (tether.attached()) follow_phase(hero);
  if (requests.grapple.pressed) {
    answer(world, "grapple", let_go || (able && (tether.attached() ? catapult(hero) : cast(hero))));
  }
  if (grasp_in(tether) != Grasp::none) move_held_enemy(hero);
}

void preview_target(Hero& hero) {
  hero.tether.ready = can_cast(hero);
  hero.tether.preview = hero.tether.ready ? best_target(hero.world, hero.origin(), hero.requests.aim) : Entity{};
}

}  // namespace metroidvania
