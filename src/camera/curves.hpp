#pragma once

// The motion that 2D and 3D rigs have in common.

#include <algorithm>
#include <cmath>
#include <optional>

#include <reprise/camera/rig.hpp>

namespace reprise::detail {

/// Eases `value` toward a goal that moved evenly from `was` to `goal` in this frame. That has an exact solution, so
/// the lag behind a moving goal is the same at any frame rate.
template <class Value>
Value chase(Value value, Value was, Value goal, float lag_seconds, float seconds) {
  if (lag_seconds == 0) return goal;
  const double spans = double{seconds} / lag_seconds;
  if (spans == 0) return value;
  const double closed = -std::expm1(-spans);
  return goal + (value - was) * static_cast<float>(1 - closed) - (goal - was) * static_cast<float>(closed / spans);
}

/// The curve between two points is measured, and flown, as this many straight pieces.
inline constexpr int pieces_a_span = 64;

/// An open path runs straight on past its ends.
template <class Rig>
auto control_point(const Rig& rig, int index) {
  const int count = rig.points.size();
  if (rig.loops) return rig.points[(index + count) % count].position;
  const int inside = std::clamp(index, 0, count - 1);
  return 2.f * rig.points[inside].position - rig.points[2 * inside - index].position;
}

/// A centripetal Catmull-Rom span, which neither overshoots nor loops where points are unevenly spaced.
template <class Point>
class Span {
 public:
  template <class Rig>
  Span(const Rig& rig, int index) : from_(control_point(rig, index)), to_(control_point(rig, index + 1)) {
    const Point before = control_point(rig, index - 1), after = control_point(rig, index + 2);
    const auto knot = [](Point a, Point b) { return std::max(std::sqrt(distance(a, b)), 1e-6f); };
    const float first = knot(before, from_), own = knot(from_, to_), last = knot(to_, after);
    leaving_ = to_ - from_ + own * ((from_ - before) / first - (to_ - before) / (first + own));
    arriving_ = to_ - from_ + own * ((after - to_) / last - (after - from_) / (own + last));
  }

  [[nodiscard]] Point at(float t) const {
    return lerp(from_, to_, smoothstep(0, 1, t)) + (leaving_ * (1 - t) - arriving_ * t) * (t * (1 - t));
  }

 private:
  Point from_, to_, leaving_{}, arriving_{};
};

/// On the straight pieces that a span's length is measured by, so that equal steps cover equal ground.
template <class Point>
Point along_pieces(const Span<Point>& span, float share) {
  const float pieces = share * pieces_a_span, passed = std::floor(pieces);
  return lerp(span.at(passed / pieces_a_span), span.at((passed + 1) / pieces_a_span), pieces - passed);
}

struct PlaceOnPath {
  int span = 0;
  float share = 0;
};

/// Takes the way that it goes from `left`. Nothing when the path ends first.
template <class Point, class Rig>
std::optional<PlaceOnPath> walk_path(const Rig& rig, double& left) {
  for (int index = 0; index < rig.points.size() - (rig.loops ? 0 : 1); ++index) {
    const Span<Point> span(rig, index);
    Point from = span.at(0);
    for (int piece = 0; piece < pieces_a_span; ++piece) {
      const Point to = span.at(static_cast<float>(piece + 1) / pieces_a_span);
      const float size = distance(from, to);
      if (left < size) return PlaceOnPath{index, static_cast<float>((piece + left / size) / pieces_a_span)};
      left -= size;
      from = to;
    }
  }
  return {};
}

/// Moves a rig's progress on by a frame. Nothing once it stands at its last point.
template <class Point, class Rig>
std::optional<PlaceOnPath> advance_on_path(const Rig& rig, RigProgress& progress, float seconds) {
  progress.distance += double{rig.speed} * seconds;
  double left = progress.distance;
  std::optional<PlaceOnPath> found = walk_path<Point>(rig, left);
  if (!found) {
    const double whole = progress.distance - left;
    progress.distance = left = rig.loops && whole > 0 ? std::fmod(left, whole) : whole;
    if (rig.loops) found = walk_path<Point>(rig, left);
  }
  progress.finished = !found && !rig.loops;
  progress.point = found ? found->span : rig.points.size() - 1;
  return found;
}

}  // namespace reprise::detail
