// The rigs that stand at points, or fly through them.

#include <algorithm>
#include <cmath>
#include <utility>

#include "camera3d/frame.hpp"

namespace reprise::detail {
namespace {

Aim3D aim_from(const RigFrame3D& frame, Vec3 position, Vec3 facing, float fov) {
  const RigMemory3D& memory = frame.memory;
  const Vec3 way = inverted(memory.footing) * direction(facing);
  const float level = length(Vec2(way.x, way.z));
  const float yaw = level > 1e-4f ? atan2(-way.x, -way.z) : frame.fresh ? frame.rig.yaw : memory.goal.angles.x;
  return {.pivot = position,
          .angles = {yaw, atan2(way.y, level)},
          .lens = Vec2(fov, lens_of(frame.rig, memory.own_lens).y) - memory.own_lens};
}

float fov_at(const RigFrame3D& frame, const RigPoint3D& point) {
  return point.fov > 0 ? point.fov : lens_of(frame.rig, frame.memory.own_lens).x;
}

Vec3 facing_at(const RigFrame3D& frame, const RigPoint3D& point, Vec3 from, const std::optional<Subject>& subject,
               Vec3 otherwise) {
  if (point.facing != Vec3(0)) return point.facing;
  const Vec3 way = subject ? subject->position + frame.memory.footing * frame.rig.offset - from : otherwise;
  return way != Vec3(0) ? way : Vec3(0, 0, -1);
}

int point_near(const RigPoints3D& points, int current, Vec3 subject) {
  const auto holds = [&](const RigPoint3D& point) { return distance(point.position, subject) < point.radius; };
  // Keeping the present one lets radii overlap, so that a target on a border doesn't flick between two.
  if (current >= 0 && current < points.size() && holds(points[current])) return current;
  const auto rank = [&](const RigPoint3D& point) {
    return std::pair(!holds(point), distance_squared(point.position, subject));
  };
  return static_cast<int>(std::ranges::min_element(points, {}, rank) - points.begin());
}

}  // namespace

Aim3D stand_at_point(const RigFrame3D& frame, const std::optional<Subject>& subject) {
  const RigPoints3D& points = frame.rig.points;
  int& chosen = frame.progress.point;
  const int picked = subject ? point_near(points, frame.fresh ? -1 : chosen, subject->position)
                             : std::clamp(chosen, 0, points.size() - 1);
  if (std::exchange(chosen, picked) != picked) frame.memory.aiming = false;
  const RigPoint3D& point = points[chosen];
  const Vec2 last = frame.fresh ? Vec2(frame.rig.yaw, frame.rig.pitch) : frame.memory.goal.angles;
  const Vec3 as_before = frame.memory.footing * rotation_from_euler(last.y, last.x, 0) * Vec3(0, 0, -1);
  return aim_from(frame, point.position, facing_at(frame, point, point.position, subject, as_before),
                  fov_at(frame, point));
}

Aim3D fly_path(const RigFrame3D& frame, const std::optional<Subject>& subject) {
  const CameraRig3D& rig = frame.rig;
  const int count = rig.points.size();
  const std::optional<PlaceOnPath> found = advance_on_path<Vec3>(rig, frame.progress, frame.seconds);
  if (count == 1) return stand_at_point(frame, subject);

  const auto [index, share] = found.value_or(PlaceOnPath{count - 2, 1});
  const Span<Vec3> span(rig, index);
  const RigPoint3D &from = rig.points[index], &to = rig.points[(index + 1) % count];
  const Vec3 position = span.at(share), along = span.at(share + 0.01f) - span.at(share - 0.01f);
  const float eased = smoothstep(0, 1, share);
  const Vec3 first = facing_at(frame, from, position, subject, along);
  const Quat turn = rotation_between(first, facing_at(frame, to, position, subject, along));
  return aim_from(frame, position, slerp(no_rotation, turn, eased) * first,
                  lerp(fov_at(frame, from), fov_at(frame, to), eased));
}

}  // namespace reprise::detail
