#pragma once

#include <array>
#include <vector>

#include <reprise/animation/machine.hpp>
#include <reprise/core/math.hpp>

namespace reprise::detail {

/// One for each of a state's clips. They add up to 1.
using ClipWeights = std::array<float, AnimatorMachine::most_blended_clips>;

/// The places of a state's clips, along a line or on a plane.
class BlendSpace {
 public:
  BlendSpace() = default;
  /// The points differ, and along a line they rise.
  BlendSpace(std::vector<Vec2> points, bool on_plane);

  [[nodiscard]] Vec2 kept_inside(Vec2 point) const { return glm::clamp(point, box_.min, box_.max); }
  void weigh(Vec2 point, ClipWeights& weights) const;

 private:
  std::vector<Vec2> points_;
  Rect box_;
  /// On a plane: for each pair of points, how quickly the first's weight falls toward the second.
  std::vector<Vec2> slopes_;
};

}  // namespace reprise::detail
