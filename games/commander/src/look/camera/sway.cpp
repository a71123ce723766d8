#include "look/camera/sway.hpp"

#include <algorithm>
#include <utility>

#include <reprise/render3d/pose.hpp>

#include "look/camera/tuning.hpp"
#include "rules/combat/arms.hpp"
#include "rules/field/field.hpp"
#include "rules/figure/strides.hpp"
#include "rules/hero/tuning.hpp"
#include "rules/sight/tuning.hpp"

namespace commander {

void SwayMemory::feel(const Struck& struck, Entity hero) {
  const bool his = struck.blow.victim == hero || (struck.blow.attacker == hero && !struck.blow.by_arrow);
  if (!his || struck.contact == Contact::dodged) return;
  kick = std::max(kick, struck.contact == Contact::blocked ? camera_tuning::guarded_kick : 1);
}

void SwayMemory::advance(const World& world, Entity hero, float seconds) {
  namespace tuning = camera_tuning;
  const auto& motor = world.get<Motor>(hero);
  const Vec2 velocity = motor.airborne ? Vec2(0) : world.get<Body>(hero).facts.velocity;
  const float pace = clamp01(length(velocity) / motor_tuning::walk_speed);
  const float sideways = dot(velocity, right_of(world.get<Sight>(hero).yaw)) / motor_tuning::walk_speed;
  const float stride_metres = lerp(walk_stride.metres_ahead, run_stride.metres_ahead, sprint);

  stride = repeat(stride + length(velocity) * seconds / stride_metres, 1);
  breath = repeat(breath + tuning::breaths_a_second * seconds, 1);
  bob = damp(bob, pace * (motor.sprinting ? tuning::running_bob : 1), tuning::sway_rate, seconds);
  stillness = damp(stillness, 1 - pace, tuning::sway_rate, seconds);
  lean = damp(lean, clamp(sideways, -1, 1), tuning::sway_rate, seconds);
  sprint = damp(sprint, motor.sprinting ? 1 : 0, tuning::widening_rate, seconds);
  kick = damp(kick, 0, tuning::hit_fade_rate, seconds);
  dodge = motor.roll_step >= 0 && motor.roll_step < tuning::dodge_rise_steps
              ? approach(dodge, tuning::dodge_widening, tuning::dodge_rise * seconds)
              : approach(dodge, 0, tuning::dodge_fade * seconds);
}

void SwayMemory::follow_soft_target(const World& world, Entity hero, Vec3 eye, float seconds) {
  using sight_tuning::most_toe;
  const auto& sight = world.get<Sight>(hero);
  const Swing& swing = world.get<Arms>(hero).swing;
  Vec2 wanted{};
  if (!sight.locked && swing.serial == world.get<Act>(hero).serial && world.alive(swing.target)) {
    const Vec3 feet = drawn_transform(world, swing.target).position;
    const Vec2 way = flat(feet - eye);
    // From chest to chest, as a lock's is.
    const float pitch = atan2(feet.y - field_of(world).ground_at(world.get<Body>(hero).at), length(way));
    wanted = camera_tuning::soft_focus_share * Vec2(clamp(angle_delta(sight.yaw, yaw_of(way)), -most_toe, most_toe),
                                                    clamp(pitch - sight.pitch, -most_toe, most_toe));
  }
  Vec2 next = damp(pull, wanted, sight_tuning::focus_weight_rate, seconds);
  if (nearly(next, wanted, 2e-4f)) next = wanted;
  if (std::exchange(pull, next) != next) ++frames_pulled;
}

Sway SwayMemory::sway(const CameraComfort& comfort) const {
  namespace tuning = camera_tuning;
  const float head = comfort.head_bob ? comfort.motion_scale : 0;
  const float impulse = comfort.impulse ? comfort.motion_scale * kick : 0;
  const Vec2 step{tuning::bob_sideways * sin(tau * stride), tuning::bob_up * sin(2 * tau * stride)};
  const float speed_widening = std::max(sprint * tuning::sprint_widening, dodge);
  return {.shift = head * (bob * step + Vec2(0, stillness * tuning::breath * sin(tau * breath))),
          .dolly = impulse * tuning::hit_dolly,
          .turn = comfort.motion_scale * pull,
          .roll = -head * lean * tuning::sidestep_roll,
          .widening = comfort.motion_scale * speed_widening + impulse * tuning::hit_widening};
}

}  // namespace commander
