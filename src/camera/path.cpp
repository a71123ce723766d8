#include <algorithm>

#include "camera/aims.hpp"

namespace reprise::detail {
namespace {

/// The curve between two points is measured, and flown, as this many straight pieces.
constexpr int pieces_a_span = 64;

/// An open path runs straight on past its ends.
Vec2 control_point(const CameraRig& rig, int index) {
  const int count = rig.points.size();
  if (rig.loops) return rig.points[(index + count) % count].position;
  const int inside = std::clamp(index, 0, count - 1);
  return 2.f * rig.points[inside].position - rig.points[2 * inside - index].position;
}

/// A centripetal Catmull-Rom span, which neither overshoots nor loops where points are unevenly spaced.
class Span {
 public:
  Span(const CameraRig& rig, int index) : from_(control_point(rig, index)), to_(control_point(rig, index + 1)) {
    const Vec2 before = control_point(rig, index - 1), after = control_point(rig, index + 2);
    const auto knot = [](Vec2 a, Vec2 b) { return std::max(std::sqrt(distance(a, b)), 1e-6f); };
    const float first = knot(before, from_), own = knot(from_, to_), last = knot(to_, after);
    leaving_ = to_ - from_ + own * ((from_ - before) / first - (to_ - before) / (first + own));
    arriving_ = to_ - from_ + own * ((after - to_) / last - (after - from_) / (own + last));
  }

  [[nodiscard]] Vec2 at(float t) const {
    return lerp(from_, to_, smoothstep(0, 1, t)) + (leaving_ * (1 - t) - arriving_ * t) * (t * (1 - t));
  }

 private:
  Vec2 from_, to_, leaving_{}, arriving_{};
};

/// Takes the way that it goes from `left`. Nothing when the path ends first.
std::optional<Aim> walk(const CameraRig& rig, double& left, int& passed) {
  const int count = rig.points.size(), spans = rig.loops ? count : count - 1;
  for (passed = 0; passed < spans; ++passed) {
    const Span span(rig, passed);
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
