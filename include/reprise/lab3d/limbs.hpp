#pragma once

// Expectations about a drawn figure. A limit "a frame" is for a frame of a sixtieth of a second or less, and grows with
// a longer one.

#include <reprise/lab/drive.hpp>

namespace reprise {

/// A point or a direction, from three probes that are read in the same frames.
struct JointTrace {
  /// From the probes NAME.x, NAME.y and NAME.z.
  static JointTrace of(const Drive& drive, const std::string& name);
  [[nodiscard]] JointTrace between(double from, double to) const;

  std::string name;
  Trace x, y, z;
};

/// A sole this near the ground is planted.
inline constexpr double planted_sole_height = 0.05;

// Each measure is NaN for an empty trace, which fails every check.

/// The farthest that a foot travels in one footfall. Its x and z are the world's, and its y is its sole's height above
/// the ground.
Measure foot_slip(const JointTrace& foot, double planted_height = planted_sole_height);
/// How often it comes down. A foot that hovers can't slip, so check this too.
Measure footfalls(const JointTrace& foot, double planted_height = planted_sole_height);
/// The most that a hand moves in a frame beyond what its clips move it. `hand` is in the figure's own space, and
/// `clip_travel` is a running total of how far the clips alone have moved it.
Measure hand_seam(const JointTrace& hand, const Trace& clip_travel);
/// The farthest that a point moves in a frame.
Measure longest_move(const JointTrace& point);
/// In degrees: the most that a direction turns in a frame.
Measure sharpest_turn(const JointTrace& way);

/// "foot_slip"
void expect_foot_planted(Drive& drive, const JointTrace& foot, double metres_a_footfall = 0.03);
/// "hand_seam"
void expect_no_hand_seam(Drive& drive, const JointTrace& hand, const Trace& clip_travel, double metres_a_frame = 0.05);
/// "root_teleport"
void expect_no_root_teleport(Drive& drive, const JointTrace& root, double metres_a_frame = 0.8);
/// "pelvis_snap". One direction can't show a turn about itself, so check two.
void expect_no_pelvis_snap(Drive& drive, const JointTrace& way, double degrees_a_frame = 70);
/// "fall_pose". `up` is the y of the figure's own up.
void expect_upright(Drive& drive, const Trace& up, double least = 0.72);

}  // namespace reprise
