// The body of an enemy that the tether has.

#include "rules/enemies/enemies.hpp"
#include "rules/grapple/phases.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {
namespace {

/// Where the hand will be once this step's move is made.
Vec2 socket_of(const Hero& hero) {
  const Vec2 travel{hero.motor.velocity.x, hero.contacts.grounded ? 0 : std::min(hero.motor.velocity.y, 0.f)};
  return hero.feet + travel * step_seconds + grapple_tuning(hero).grasp.socket * Vec2(hero.body.facing, 1);
}

}  // namespace

Vec2 next_hold_point(const Hero& hero) {
  // It swings across as the hero turns, and keeps up with any move.
  const float speed = grapple_tuning(hero).grasp.pull_speed + length(hero.motor.velocity);
  return approach(middle_of(hero.world, hero.tether.target), socket_of(hero), speed * step_seconds);
}

bool hold_is_blocked(const Hero& hero) {
  const Vec2 point = next_hold_point(hero);
  const Rect box = box_of(hero.world, hero.tether.target);
  return solid_in(hero.world, Rect::around(point, box.size())) || solid_between(hero.world, hero.origin(), point) ||
         solid_between(hero.world, box.center(), point);
}

void move_held_enemy(Hero& hero) {
  World& world = hero.world;
  Tether& tether = hero.tether;
  const Entity enemy = tether.target;
  const Vec2 middle = middle_of(world, enemy);
  if (tether.phase == TetherPhase::caught) {
    command_motion(world, enemy, "tether",
                   MotionCommand::place(place_of(world, enemy) + next_hold_point(hero) - middle));
    return;
  }
  const bool pulled = tether.phase == TetherPhase::pull;
  const Vec2 way = (pulled ? socket_of(hero) : tether.pin) - middle;
  const float speed = grapple_tuning(hero).grasp.pull_speed / std::max(launch_row(hero).resistance, 0.1f);
  command_motion(world, enemy, "tether", MotionCommand::glide(clamp_length(way / step_seconds, speed)));
  if (!pulled) return;
  if (length(way) <= speed * step_seconds) return enter(hero, TetherPhase::caught);
  if (has_stalled(hero, length(way))) release(hero, Release::blocked);
}

}  // namespace metroidvania
