#include "rules/hero/takeoff.hpp"

#include <utility>

#include "rules/hero/hero.hpp"

namespace metroidvania {
namespace {

/// Long enough for the feet to be well into the platform.
constexpr int dropping_steps = 6;

void report_jump(Hero& hero, PressFate fate) {
  const int waited = std::exchange(hero.motor.jump_waiting, -1);
  if (waited >= 0) hero.world.post(PressHandled{.action = "jump", .fate = fate, .steps_ago = waited});
}

void leave_ground(Hero& hero) {
  cancel_dash(hero);
  // A slide carries no more than a dash would.
  const float most = hero.tuning.dash.speed * hero.tuning.dash.cancel_share;
  if (hero.motor.move == Move::slide) hero.motor.velocity.x = clamp(hero.motor.velocity.x, -most, most);
  hero.motor.move = Move::fall;
  hero.motor.coyote = hero.motor.grip = 0;
  hero.contacts.grounded = false;
}

void take_off(Hero& hero, Deed deed, float speed, float sustain) {
  hero.announce(deed);
  leave_ground(hero);
  hero.motor.velocity.y = -speed;
  hero.motor.sustained_speed = speed;
  hero.motor.sustain = steps_in(sustain);
}

bool stands_on_one_way(const Hero& hero) {
  const auto* ground = hero.world.find<const Collider2D>(hero.contacts.ground);
  return hero.contacts.grounded && ground != nullptr && ground->surface.layer == layers(Layer::one_way);
}

bool try_jump(Hero& hero) {
  Motor& motor = hero.motor;
  const MovementTuning::Jump& jump = hero.tuning.jump;
  if (has_grip(hero)) {
    hero.body.facing = -hero.requests.intent.x;
    take_off(hero, Deed::wall_jumped, hero.tuning.wall.jump.y, jump.sustain);
    motor.velocity.x = hero.tuning.wall.jump.x * hero.body.facing;
    motor.steering_lock = steps_in(hero.tuning.wall.steering_lock);
  } else if (hero.requests.intent.y > 0 && stands_on_one_way(hero)) {
    hero.announce(Deed::dropped);
    leave_ground(hero);
    motor.dropping = dropping_steps;
  } else if (motor.coyote > 0) {
    const Vec2 lift = hero.contacts.ground_velocity;
    motor.drift = clamp(lift.x, -jump.most_lift.x, jump.most_lift.x);
    take_off(hero, Deed::jumped, jump.speed + clamp(-lift.y, 0, jump.most_lift.y), jump.sustain);
  } else if (!motor.air_jump_spent && hero.knows(Skill::double_jump)) {
    take_off(hero, Deed::double_jumped, jump.air_speed, jump.air_sustain);
    motor.air_jump_spent = true;
  } else {
    return false;
  }
  return true;
}

}  // namespace

bool has_grip(const Hero& hero) { return hero.motor.grip >= std::max(1, steps_in(hero.tuning.wall.grip)); }

void forget_jump(Hero& hero) { report_jump(hero, PressFate::dropped); }

void settle_jump(Hero& hero, bool outranked) {
  Motor& motor = hero.motor;
  if (motor.jump_waiting >= 0) ++motor.jump_waiting;
  if (hero.requests.jump.pressed) {
    forget_jump(hero);
    motor.jump_waiting = 0;
  }
  if (motor.jump_waiting < 0) return;
  if (outranked) return forget_jump(hero);
  // The tether takes it, and lets go.
  if (motor.move == Move::reel) return report_jump(hero, PressFate::consumed);
  if (is_protected(hero) || hold_of(hero).committed) return report_jump(hero, PressFate::refused);
  if (try_jump(hero)) return report_jump(hero, PressFate::consumed);
  if (motor.jump_waiting >= steps_in(hero.tuning.jump.buffer)) forget_jump(hero);
}

}  // namespace metroidvania
