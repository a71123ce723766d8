#pragma once

// The pose that a close figure's clips ask for, before any fade and before its feet are planted.

#include "rules/figure/gait.hpp"

namespace commander {

/// All that a figure is posed from.
struct Sitter {
  Entity figure;
  const ModelData& model;
  const Rig& rig;
  const Gait& gait;
  const Body& body;
  const Fighter& fighter;
  /// The way that it rolls, or zero for straight ahead.
  Vec2 roll_way{};
};

/// From 0 to 1: how much its legs are the gait's, and not its act's.
float gait_share_of_legs(const Sitter& sitter);
/// `spare` is working memory.
void sample_wanted_pose(const Sitter& sitter, Moment moment, Pose& pose, Pose& spare);

}  // namespace commander
