#pragma once

// Metres, radians, and rates as for `damp`.

#include "rules/basics.hpp"

namespace commander::camera_tuning {

inline constexpr float near_plane = 0.05f;
/// From far off, so near a plane would leave too little depth to tell a road from the ground.
inline constexpr float distant_near_plane = 0.4f;
/// Along the ground, from the eye to him.
inline constexpr float overhead_within = 0.45f;
inline constexpr float glide_seconds = 0.45f;

// Together these stay well inside the margin that the boom leaves around the eye.
inline constexpr float bob_up = 0.014f;
inline constexpr float bob_sideways = 0.009f;
inline constexpr float running_bob = 1.35f;
inline constexpr float breath = 0.008f;

inline constexpr float breaths_a_second = 0.2f;
inline constexpr float sidestep_roll = to_radians(1.2f);
inline constexpr float sway_rate = 8;

inline constexpr float sprint_widening = to_radians(7);
inline constexpr float widening_rate = 5;
inline constexpr float dodge_widening = to_radians(14);
/// In radians a second.
inline constexpr float dodge_rise = to_radians(140);
inline constexpr float dodge_fade = to_radians(22);
inline constexpr int dodge_rise_steps = steps_in(0.12f);

inline constexpr float hit_widening = to_radians(2.6f);
inline constexpr float hit_dolly = 0.14f;
inline constexpr float hit_fade_rate = 9;
/// Of a full kick, for a blow that a guard takes.
inline constexpr float guarded_kick = 0.5f;

/// How much of the way the view turns toward the enemy that an unlocked blow is meant for.
inline constexpr float soft_focus_share = 0.32f;

}  // namespace commander::camera_tuning
