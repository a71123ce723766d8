#include <algorithm>

#include "camera/aims.hpp"

namespace reprise::detail {
namespace {

/// Takes the way that it goes from `left`. Nothing when the path ends first.
std::optional<Aim> walk(const CameraRig& rig, double& left, int& passed) {
  const int count = rig.points.size(), spans = rig.loops ? count : count - 1;
  for (passed = 0; passed < spans; ++passed) {
    const Span<Vec2> span(rig, passed);
    Vec2 from = span.at(0);
    for (int piece = 0; piece < pieces_a_span; ++piece) {
      const Vec2 to = span.at(static_cast<float>(piece + 1) / pieces_a_span);
      const float size = distance(from, to);
      if (left < size) {
        const auto share = static_cast<float>(left / size);
        const float eased = smoothstep(0, pieces_a_span, static_cast<float>(piece) + share);
        const float zoom = lerp(rig.points[passed].zoom, rig.points[(passed + 1) % count].zoom, eased);
        return Aim{lerp(from, to, share), 1 / (zoom * rig.zoom)};
      }
      left -= size;
      from = to;
    }
  }
  return {};
}

}  // namespace

Aim fly_path(const RigFrame& frame) {
  const CameraRig& rig = frame.rig;
  RigProgress& progress = frame.progress;
  progress.distance += double{rig.speed} * frame.seconds;
  double left = progress.distance;
  std::optional<Aim> aim = walk(rig, left, progress.point);
  if (!aim) {
    const double whole = progress.distance - left;
    progress.distance = left = rig.loops && whole > 0 ? std::fmod(left, whole) : whole;
    if (rig.loops) aim = walk(rig, left, progress.point);
  }
  progress.finished = !aim && !rig.loops;
  if (aim) return *aim;
  progress.point = rig.points.size() - 1;
  return {rig.points.back().position, 1 / (rig.points.back().zoom * rig.zoom)};
}

}  // namespace reprise::detail
