#pragma once

// What the gait clips are made to, and played by.

namespace commander {

struct Stride {
  /// How far the figure travels in one loop straight ahead or back, and straight sideways. The diagonals lie on the
  /// ellipse through those.
  float metres_ahead;
  float metres_sideways;
  /// The share of the loop for which a foot is down, and moves back at just the speed of travel. The left comes down at
  /// a phase of 0, and the right at a half.
  float planted;
};

inline constexpr Stride walk_stride{1.7f, 1.4f, 0.42f};
inline constexpr Stride run_stride{3.2f, 2.6f, 0.24f};
inline constexpr float ankle_height = 0.08f;

}  // namespace commander
