#pragma once

// In metres, seconds and radians. A rate is for each second, unless it says a step.

#include "rules/basics.hpp"

namespace commander::pose_tuning {

// ---- The gait

inline constexpr float gait_floor = 0.6f;
inline constexpr float presence_in_rate = 10;
inline constexpr float presence_out_rate = 5.5f;
/// The run takes over from the walk between these speeds.
inline constexpr float walk_until = 2.9f;
inline constexpr float run_from = 4.3f;
/// Below this speed strides shorten, so that a slow walk isn't a walk in slow motion.
inline constexpr float full_stride_speed = 1.7f;
inline constexpr float shortest_stride = 0.5f;
inline constexpr float blend_rate = 7;
inline constexpr float heading_rate = 11;
/// A sharper change of way than this runs the stride backward, and doesn't swing it round.
inline constexpr float reversal = 2.2f;

// ---- Fades

inline constexpr float link_fade = 0.14f;
inline constexpr float exit_fade = 0.10f;
inline constexpr float entry_fade = 0.10f;
/// Into a roll or a reaction.
inline constexpr float sudden_fade = 0.05f;
/// How much farther than its clips a hand may move in a step. A fade waits rather than break this.
inline constexpr float hand_allowance = 0.04f;
/// The cosine of half of the 60 degrees that the hips may turn in a step.
inline constexpr float hips_allowance = 0.866f;

// ---- Close figures

inline constexpr int most_close = 12;
inline constexpr float close_within = 7;
inline constexpr float close_until = 9;
inline constexpr int choosing_steps = 10;
/// Farther than this in a step, it has been put somewhere else.
inline constexpr float teleport_distance = 1.5f;

// ---- Feet

/// A sole moves along the ground only above this height.
inline constexpr float free_height = 0.058f;
/// A clip has its foot up above the first of these heights, and down below the second.
inline constexpr float clip_lifts = 0.035f;
inline constexpr float clip_lands = 0.03f;
inline constexpr float rise_a_step = 0.032f;
/// A frame holds five steps at most, so every frame rate sees each stride.
inline constexpr int air_steps = 7;
inline constexpr float step_arc = 0.05f;
/// How far a foot may be from where its clip has it: standing, in a gait, and even while the other is up.
inline constexpr float stray_standing = 0.1f;
inline constexpr float stray_walking = 0.34f;
inline constexpr float stray_limit = 0.42f;
inline constexpr float twist_standing = 0.5f;
inline constexpr float twist_limit = 1.4f;
/// A figure that is carried along puts its foot down this far ahead of itself, in seconds and at most in metres.
inline constexpr float lead_seconds = 0.12f;
inline constexpr float longest_lead = 0.26f;
/// The hips sink for a foot that would be out of reach.
inline constexpr float deepest_sink = 0.24f;
inline constexpr float sink_a_step = 0.016f;
inline constexpr float letting_go_seconds = 0.25f;

}  // namespace commander::pose_tuning
