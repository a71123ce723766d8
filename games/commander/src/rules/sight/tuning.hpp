#pragma once

// Rates are as for `damp`.

#include <reprise/melee/lock_on.hpp>

#include "rules/sight/lens.hpp"

namespace commander::sight_tuning {

inline constexpr float steepest_pitch = to_radians(70);
/// With the framing's own tilt.
inline constexpr float steepest_view = to_radians(86);

inline constexpr LockRules lock{};
inline constexpr float chest_height = 1.1f;
inline constexpr float head_height = 1.65f;
/// How far back the stick is held to back out of a lock, and how far from the target a sprint turns to run from it.
inline constexpr float backing = 0.5f;
inline constexpr float running_away = to_radians(95);
inline constexpr float free_look_return_rate = 8;

// The drops, and the duel's height, put his feet and head in the same bands of the screen in each ordinary framing.
// clang-format off
inline constexpr LensFrame frames[4][2] = {
    {{3.10f, 1.15f, 0.90f, 6.0f, 68, 0.94f},        {2.25f, 1.05f, 0.72f, 5.2f, 64, 1.51f}},
    {{3.20f, 1.34f, 1.30f, 5.6f, 63, 1.18f},        {2.45f, 1.20f, 1.02f, 5.0f, 61, 1.44f}},
    {{2.70f, 1.55f, 1.10f, 5.0f, 62, 1.47f},        {2.30f, 1.10f, 0.95f, 4.6f, 60, 1.25f}},
    {{2.10f, 0.58f, 0.70f, 14,   48, 0, 1},         {2.10f, 0.58f, 0.70f, 14,   48, 0, 1}}};
// clang-format on
inline constexpr float framing_rate = 9;
inline constexpr float fov_rate = 5;
/// The melee framing comes with an enemy this near, and goes some time after the last is farther than the second.
inline constexpr float melee_within = 4.5f;
inline constexpr float melee_until = 6.5f;
inline constexpr int melee_linger_steps = steps_in(1.2f);

inline constexpr float pivot_height = 1.45f;
inline constexpr float anchor_rate = 16;
inline constexpr float most_lag = 0.30f;
inline constexpr float height_rate = 4;
inline constexpr float most_height_lag = 0.55f;
/// Looking up by more than this swings the boom down by only a share of the rest, to keep it off the ground.
inline constexpr float full_swing_up_to = to_radians(10);
inline constexpr float swing_share = 0.25f;

inline constexpr float focus_rate = 12;
inline constexpr float focus_weight_rate = 6;
inline constexpr float focus_share = 0.6f;
inline constexpr float focus_shift = 0.38f;
inline constexpr float most_toe = to_radians(16);

inline constexpr float shortest_boom = 0.55f;
inline constexpr float eye_margin = 0.14f;
inline constexpr float release_rate = 18;
inline constexpr float fastest_release = 6;
inline constexpr float ground_gap = 0.55f;
/// Lifting aims this much higher, so that a crest between two samples doesn't shorten the boom.
inline constexpr float ground_slack = 0.1f;
inline constexpr int ground_samples = 12;
inline constexpr float most_lift = 2.5f;
inline constexpr float lift_fall_rate = 6;

inline constexpr float aim_reach = 60;
inline constexpr float aim_body_height = 1.85f;
inline constexpr float aim_body_slack = 0.1f;

}  // namespace commander::sight_tuning
