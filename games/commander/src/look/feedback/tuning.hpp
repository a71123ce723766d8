#pragma once

#include "rules/basics.hpp"

namespace commander::feedback {

inline constexpr Color warning_amber = "#ffb52e", warning_red = "#f00c10", friendly_gold = "#ffe08a";

/// Of the blows between others, all show this near to what is watched, some out to the second, and none beyond.
inline constexpr float all_blows_within = 14, some_blows_within = 45;
inline constexpr int steps_between_far_sounds = 6;
/// The ranges of the sounds of the commander's own fight, and of everybody else's.
inline constexpr float own_sound_range = 60, far_sound_range = 42;

/// The din is at its loudest with this many swinging within its reach.
inline constexpr float din_reach = 40, loudest_din_fighters = 24;
/// How high the overhead mode listens, above the middle of its view.
inline constexpr float overhead_ear_height = 9;

inline constexpr float trail_seconds = 0.16f;
inline constexpr int trail_parts = 9;

}  // namespace commander::feedback
