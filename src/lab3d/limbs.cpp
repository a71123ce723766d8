#include <algorithm>
#include <cmath>

#include <reprise/lab3d/limbs.hpp>

namespace reprise {
namespace {

void require_same_frames(const Trace& one, const Trace& other) {
  if (std::ranges::equal(one.samples(), other.samples(), {}, &Sample::time, &Sample::time)) return;
  fail("The traces '{}' and '{}' weren't read in the same frames. Have their probes fall silent together.", one.name(),
       other.name());
}

std::vector<Vec3> points_of_joint(const JointTrace& joint) {
  require_same_frames(joint.x, joint.y);
  require_same_frames(joint.x, joint.z);
  std::vector<Vec3> points;
  for (std::size_t at = 0; at < joint.x.samples().size(); ++at) {
    points.emplace_back(joint.x.samples()[at].value, joint.y.samples()[at].value, joint.z.samples()[at].value);
  }
  return points;
}

/// `read(at, from, to)` gives the value for the frame that ends at sample `at`.
template <class Read>
Measure worst_joint_frame(std::string name, const JointTrace& joint, Read read) {
  const std::vector<Vec3> points = points_of_joint(joint);
  Measure worst{std::move(name), points.empty() ? std::numeric_limits<double>::quiet_NaN() : 0};
  for (std::size_t at = 1; at < points.size() && !std::isnan(worst.value); ++at) {
    const bool broken = std::isnan(length_squared(points[at]) + length_squared(points[at - 1]));
    const double value = broken ? std::numeric_limits<double>::quiet_NaN() : read(at, points[at - 1], points[at]);
    if (value <= worst.value) continue;
    worst.value = value;
    worst.time = joint.x.samples()[at].time;
  }
  return worst;
}

double sixtieths_before(const JointTrace& joint, std::size_t at) {
  return std::max(1.0, 60 * (joint.x.samples()[at].time - joint.x.samples()[at - 1].time));
}

}  // namespace

JointTrace JointTrace::of(const Drive& drive, const std::string& name) {
  return {name, drive.trace(name + ".x"), drive.trace(name + ".y"), drive.trace(name + ".z")};
}

JointTrace JointTrace::between(double from, double to) const {
  return {name, x.between(from, to), y.between(from, to), z.between(from, to)};
}

Measure foot_slip(const JointTrace& foot, double planted_height) {
  double slip = 0;
  return worst_joint_frame("the slip of " + foot.name, foot, [&](std::size_t, Vec3 from, Vec3 to) {
    const bool planted = from.y <= planted_height && to.y <= planted_height;
    return slip = planted ? slip + distance(Vec2(from.x, from.z), Vec2(to.x, to.z)) : 0;
  });
}

Measure footfalls(const JointTrace& foot, double planted_height) {
  double count = 0;
  return worst_joint_frame("the footfalls of " + foot.name, foot, [&](std::size_t, Vec3 from, Vec3 to) {
    return count += from.y > planted_height && to.y <= planted_height ? 1 : 0;
  });
}

Measure hand_seam(const JointTrace& hand, const Trace& clip_travel) {
  require_same_frames(hand.x, clip_travel);
  return worst_joint_frame("the seam of " + hand.name, hand, [&](std::size_t at, Vec3 from, Vec3 to) {
    const double own = clip_travel.samples()[at].value - clip_travel.samples()[at - 1].value;
    return (distance(from, to) - own) / sixtieths_before(hand, at);
  });
}

Measure longest_move(const JointTrace& point) {
  return worst_joint_frame("the longest move of " + point.name, point, [&](std::size_t at, Vec3 from, Vec3 to) {
    return distance(from, to) / sixtieths_before(point, at);
  });
}

Measure sharpest_turn(const JointTrace& way) {
  return worst_joint_frame("the sharpest turn of " + way.name, way, [&](std::size_t at, Vec3 from, Vec3 to) {
    return to_degrees(angle_between(from, to)) / sixtieths_before(way, at);
  });
}

void expect_foot_planted(Drive& drive, const JointTrace& foot, double metres_a_footfall) {
  drive.expect(foot_slip(foot), "foot_slip").at_most(metres_a_footfall);
}

void expect_no_hand_seam(Drive& drive, const JointTrace& hand, const Trace& clip_travel, double metres_a_frame) {
  drive.expect(hand_seam(hand, clip_travel), "hand_seam").at_most(metres_a_frame);
}

void expect_no_root_teleport(Drive& drive, const JointTrace& root, double metres_a_frame) {
  drive.expect(longest_move(root), "root_teleport").at_most(metres_a_frame);
}

void expect_no_pelvis_snap(Drive& drive, const JointTrace& way, double degrees_a_frame) {
  drive.expect(sharpest_turn(way), "pelvis_snap").at_most(degrees_a_frame);
}

void expect_upright(Drive& drive, const Trace& up, double least) {
  drive.expect(up, "fall_pose").always(at_least(least));
}

}  // namespace reprise
