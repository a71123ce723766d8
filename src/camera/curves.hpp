#pragma once

// The motion that 2D and 3D rigs have in common.

#include <algorithm>
#include <cmath>

#include <reprise/core/math.hpp>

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

}  // namespace reprise::detail
