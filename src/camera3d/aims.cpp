// The rigs that look at a pivot from the end of a boom.

#include <algorithm>
#include <limits>

#include "camera3d/frame.hpp"

namespace reprise::detail {
namespace {

/// How long the look-ahead takes to swing round, and the view to widen.
constexpr float trailing_seconds = 0.4f;
constexpr float most_widening = to_radians(20);

void trail_subject(const RigFrame3D& frame, Vec3 at) {
  RigMemory3D& memory = frame.memory;
  // A leap, such as a teleport, is no speed to look ahead of.
  const bool leapt = distance(at, memory.subject.position) > 2 + 150 * frame.seconds;
  if (frame.fresh || leapt) {
    memory.anchor = memory.trail = at;
  } else {
    memory.trail = chase(memory.trail, memory.subject.position, at, trailing_seconds, frame.seconds);
  }
}

Vec3 lead_subject(const RigFrame3D& frame, Vec3 at) {
  const CameraRig3D& rig = frame.rig;
  RigMemory3D& memory = frame.memory;
  const Vec3 slack = rig.dead_zone / 2.f;
  memory.anchor = clamp(memory.anchor, at - slack, at + slack);
  // A shuffle inside the dead zone is no reason to look ahead.
  const Vec3 gap = at - memory.trail, velocity = (gap - clamp(gap, -slack, slack)) / trailing_seconds;
  return memory.anchor + clamp_length(velocity * rig.look_ahead_seconds, rig.distance / 3);
}

float chase_heading(const RigFrame3D& frame, Quat rotation) {
  RigMemory3D& memory = frame.memory;
  const Vec3 ahead = inverted(memory.footing) * (rotation * Vec3(0, 0, -1));
  const float was = memory.heading;
  // A nose that points at the sky or the ground has no heading to speak of.
  if (length(Vec2(ahead.x, ahead.z)) > 0.2f) memory.heading += angle_delta(was, atan2(-ahead.x, -ahead.z));
  memory.eased_heading =
      chase(memory.eased_heading, was, memory.heading, frame.fresh ? 0 : frame.rig.turn_seconds, frame.seconds);
  return memory.eased_heading;
}

/// Pushes each of the view's four sides in until it touches a ball.
void fit_balls(const RigFrame3D& frame, Vec3 middle, Aim3D& aim) {
  const CameraRig3D& rig = frame.rig;
  const Vec2 lens = lens_of(rig, frame.memory.own_lens);
  const Quat turn = frame.memory.footing * rotation_from_euler(rig.pitch, rig.yaw, 0), back = inverted(turn);
  const Vec2 shape = Vec2(frame.aspect, 1) * (1 - 2 * rig.padding);
  const Vec2 slope = lens.y > 0 ? Vec2(0) : shape * tan(lens.x / 2);
  const Vec2 slant(length(Vec2(slope.x, 1)), length(Vec2(slope.y, 1)));
  Vec2 high(std::numeric_limits<float>::lowest()), low = high;
  for (const Ball& ball : watched_balls(frame)) {
    const Vec3 at = back * (ball.center - middle);
    const Vec2 room = slope * at.z + slant * ball.radius;
    high = max(high, room + Vec2(at));
    low = max(low, room - Vec2(at));
    aim.distance = std::max(aim.distance, at.z + ball.radius + 2 * frame.nearest);
  }
  aim.pivot = middle + turn * Vec3((high - low) / 2.f, 0) + rig.offset;
  const Vec2 needed = lens.y > 0 ? (high + low) / shape : (high + low) / (2.f * slope);
  if (lens.y > 0) {
    aim.lens.y += std::max({needed.x, needed.y, lens.y}) - lens.y;
  } else {
    aim.distance = std::max({aim.distance, needed.x, needed.y});
  }
}

}  // namespace

std::optional<Aim3D> aim_in(const RigFrame3D& frame, const std::optional<Subject>& subject) {
  using Kind = CameraRig3D::Kind;
  const CameraRig3D& rig = frame.rig;
  if (rig.kind == Kind::path) return fly_path(frame, subject);
  if (rig.kind == Kind::fixed) return stand_at_point(frame, subject);
  if (!subject) return {};
  RigMemory3D& memory = frame.memory;
  const Vec3 at = subject->position;
  trail_subject(frame, at);
  Aim3D aim{.pivot = at,
            .angles = {rig.yaw, rig.pitch},
            .distance = rig.distance,
            .lens = lens_of(rig, memory.own_lens) - memory.own_lens};
  if (rig.kind == Kind::follow) {
    aim.pivot = lead_subject(frame, at) + memory.footing * rig.offset;
  } else if (rig.kind == Kind::fit_all) {
    fit_balls(frame, at, aim);
  } else {
    aim.shoulder = rig.offset;
  }
  if (rig.kind == Kind::chase) {
    aim.angles.x += chase_heading(frame, subject->rotation);
    aim.lens.x += std::min(rig.widening * distance(at, memory.trail) / trailing_seconds, most_widening);
  }
  return aim;
}

}  // namespace reprise::detail
