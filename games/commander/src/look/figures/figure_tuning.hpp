#pragma once

#include "rules/basics.hpp"

namespace commander::figure_tuning {

/// In the order of Team.
inline constexpr Color team_tints[] = {{62, 116, 214}, {158, 40, 36}, {196, 172, 124}};

/// Farther from the lens than this many metres, a figure shows one clip at a rounded time, and shares its pose.
inline constexpr float sharing_distance = 28;
inline constexpr float shared_poses_a_second = 20;

/// A foot lies along the slope over this many metres each way, until it is this high.
inline constexpr float foot_span = 0.12f;
inline constexpr float foot_levels_at = 0.16f;
inline constexpr float corpse_span = 0.8f;

}  // namespace commander::figure_tuning
