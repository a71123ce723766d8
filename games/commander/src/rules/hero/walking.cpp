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

void settle_sprint(const Walker& walker) {
  const Press& button = walker.requests.sprint;
  Motor& motor = walker.motor;
  Stamina& stamina = walker.stamina;
  bool& winded = walker.legs.winded;
  winded = winded && button.held && stamina.left < motor_tuning::breath_regained;
  const bool wanted = button.held && walker.requests.move != Vec2() && walker.footing.can_sprint && motor.roll_step < 0;
  motor.sprinting =
      wanted && !winded && (motor.sprinting || (!motor.airborne && stamina.left >= motor_tuning::sprint_stamina));
  if (!motor.sprinting || motor.airborne) return;
  winded = !stamina.spend(motor_tuning::sprint_drain * step_seconds);
  motor.sprinting = !winded;
}

float speed_asked(const Walker& walker) {
  const Vec2 stick = walker.requests.move;
  float full = walker.motor.sprinting ? motor_tuning::sprint_speed : motor_tuning::walk_speed;
  full *= scale_for_way(stick) * walker.footing.speed;
  if (walker.motor.roll_step >= 0) full = motor_tuning::roll_recovery_speed;
  return std::max(full * length(stick), std::min(full, motor_tuning::slowest_walk));
}

void settle_gait(const Walker& walker) {
  Legs& legs = walker.legs;
  const bool pushed = legs.desired != Vec2();
  legs.pushed_steps = pushed ? std::min(legs.pushed_steps + 1, motor_tuning::starting_steps) : 0;
  legs.pace = damp(legs.pace, length(walker.body.facts.velocity), motor_tuning::pace_smoothing, step_seconds);
  if (legs.pace < motor_tuning::rest_speed) legs.pace = 0;
  walker.motor.moving = pushed
                            ? legs.pushed_steps < motor_tuning::starting_steps || legs.pace >= motor_tuning::gait_floor
                            : length(walker.motor.velocity) >= motor_tuning::gait_floor;
}

}  // namespace

Vec2 way_asked(const Walker& walker) {
  const Vec2 stick = direction(walker.requests.move);
  float yaw = walker.sight.yaw;
  if (const Body* enemy = walker.world.find<Body>(walker.sight.locked)) {
    const Vec2 toward = enemy->at - walker.body.at;
    const float apart = length(toward);
    // Each stride is a chord of the circle. Along its tangent, he would spiral out.
    const float arc = stick.x * length(walker.motor.velocity) * step_seconds;
    if (apart > motor_tuning::least_circle) yaw = yaw_of(toward) + arc / (2 * apart);
  }
  return right_of(yaw) * stick.x + forward_of(yaw) * stick.y;
}

void walk(const Walker& walker) {
  settle_sprint(walker);
  Vec2& velocity = walker.motor.velocity;
  const Vec2 desired = walker.legs.desired = way_asked(walker) * speed_asked(walker);
  const bool braking = dot(desired - velocity, velocity) < 0;
  const float rate = walker.motor.airborne ? motor_tuning::air_steering
                     : braking             ? motor_tuning::deceleration
                                           : motor_tuning::acceleration;
  velocity = approach(velocity, desired, rate * step_seconds);
  if (desired == Vec2() && length(velocity) < motor_tuning::rest_speed) velocity = {};
  settle_gait(walker);
}

}  // namespace commander
