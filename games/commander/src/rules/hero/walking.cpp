#include <algorithm>
#include <cmath>

#include "rules/hero/legs.hpp"

namespace commander {
namespace {

/// Full on the forward diagonals, and even between them and the sides, for a stick.
float scale_for_way(Vec2 stick) {
  constexpr float diagonal = 0.7f;
  const float ahead = direction(stick).y;
  return lerp(motor_tuning::strafe_scale, ahead < 0 ? motor_tuning::backpedal_scale : 1,
              clamp01(std::abs(ahead) / diagonal));
}

void settle_sprint(const Mover& mover) {
  const Press& button = mover.requests.sprint;
  Motor& motor = mover.motor;
  Stamina& stamina = mover.stamina;
  bool& winded = mover.legs.winded;
  winded = winded && button.held && stamina.left < motor_tuning::breath_regained;
  const bool wanted = button.held && mover.requests.move != Vec2() && mover.footing.can_sprint && motor.roll_step < 0;
  motor.sprinting =
      wanted && !winded && (motor.sprinting || (!motor.airborne && stamina.left >= motor_tuning::sprint_stamina));
  if (!motor.sprinting || motor.airborne) return;
  winded = !stamina.spend(motor_tuning::sprint_drain * step_seconds);
  motor.sprinting = !winded;
}

float speed_asked(const Mover& mover) {
  const Vec2 stick = mover.requests.move;
  float full = mover.motor.sprinting ? motor_tuning::sprint_speed : motor_tuning::walk_speed;
  full *= scale_for_way(stick) * mover.footing.speed;
  if (mover.motor.roll_step >= 0) full = motor_tuning::roll_recovery_speed;
  return std::max(full * length(stick), std::min(full, motor_tuning::slowest_walk));
}

void settle_gait(const Mover& mover) {
  Legs& legs = mover.legs;
  const bool pushed = legs.desired != Vec2();
  legs.pushed_steps = pushed ? std::min(legs.pushed_steps + 1, motor_tuning::starting_steps) : 0;
  legs.pace = damp(legs.pace, length(mover.body.facts.velocity), motor_tuning::pace_smoothing, step_seconds);
  if (legs.pace < motor_tuning::rest_speed) legs.pace = 0;
  mover.motor.moving = pushed
                           ? legs.pushed_steps < motor_tuning::starting_steps || legs.pace >= motor_tuning::gait_floor
                           : length(mover.motor.velocity) >= motor_tuning::gait_floor;
}

}  // namespace

Vec2 way_asked(const Mover& mover) {
  const Vec2 stick = direction(mover.requests.move);
  float yaw = mover.sight.yaw;
  if (const Body* enemy = mover.world.find<Body>(mover.sight.locked)) {
    const Vec2 toward = enemy->at - mover.body.at;
    const float apart = length(toward);
    // Each stride is a chord of the circle. Along its tangent, he would spiral out.
    const float arc = stick.x * length(mover.motor.velocity) * step_seconds;
    if (apart > motor_tuning::least_circle) yaw = yaw_of(toward) + arc / (2 * apart);
  }
  return right_of(yaw) * stick.x + forward_of(yaw) * stick.y;
}

void walk(const Mover& mover) {
  settle_sprint(mover);
  Vec2& velocity = mover.motor.velocity;
  const Vec2 desired = mover.legs.desired = way_asked(mover) * speed_asked(mover);
  const bool braking = dot(desired - velocity, velocity) < 0;
  const float rate = mover.motor.airborne ? motor_tuning::air_steering
                     : braking            ? motor_tuning::deceleration
                                          : motor_tuning::acceleration;
  velocity = approach(velocity, desired, rate * step_seconds);
  if (desired == Vec2() && length(velocity) < motor_tuning::rest_speed) velocity = {};
  settle_gait(mover);
}

}  // namespace commander
