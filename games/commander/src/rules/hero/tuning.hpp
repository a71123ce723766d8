#pragma once

#include "rules/combat/fighter.hpp"

namespace commander::input_tuning {

/// Radians of yaw and of pitch, for a pixel of the mouse and for a second of a stick or a key.
inline constexpr Vec2 per_pixel{to_radians(0.18f), to_radians(0.12f)};
inline constexpr Vec2 per_second{to_radians(105), to_radians(70)};
/// After a death or an ending, the view stays with the commander for this long.
inline constexpr int lingering_steps = steps_in(1.5f);

}  // namespace commander::input_tuning

namespace commander::motor_tuning {

inline constexpr float unit_speed = spec_of(Kind::commander).speed;
inline constexpr float walk_speed = 1.25f * unit_speed;
inline constexpr float sprint_speed = 2.5f * unit_speed;
inline constexpr float strafe_scale = 0.86f;
inline constexpr float backpedal_scale = 0.72f;
inline constexpr float acceleration = 30;
inline constexpr float deceleration = 36;
inline constexpr float rest_speed = 0.05f;
/// Radians a second.
inline constexpr float body_turn = to_radians(720);
/// Nearer than this to a locked enemy, there is no telling which way is round it.
inline constexpr float least_circle = 0.75f;

inline constexpr float gait_floor = 0.6f;
/// The least that a stick asks for, so that he never creeps along without walking.
inline constexpr float slowest_walk = 0.65f;
inline constexpr float pace_smoothing = 14;
inline constexpr int starting_steps = steps_in(0.2f);

inline constexpr float stamina_recovery = 10;
inline constexpr float sprint_drain = 20;
inline constexpr float sprint_stamina = 10;
/// Run dry with the button still down, he walks until he has this much, and so doesn't stutter between the two.
inline constexpr float breath_regained = 50;

inline constexpr int buffer_steps = steps_in(0.2f);

inline constexpr float roll_stamina = 18;
inline constexpr float roll_speed = 6.5f;
inline constexpr float roll_seconds = 0.22f;
inline constexpr float invulnerable_seconds = 0.12f;
inline constexpr float roll_recovery_seconds = 0.18f;
inline constexpr float roll_recovery_speed = 0.4f * unit_speed;

inline constexpr float jump_stamina = 10;
inline constexpr float jump_height = 0.72f;
inline constexpr float jump_seconds = spec_of(Move::jump).seconds;
inline constexpr float jump_rise = 4 * jump_height / jump_seconds;
inline constexpr float gravity = 2 * jump_rise / jump_seconds;
inline constexpr float air_steering = 4;

}  // namespace commander::motor_tuning
