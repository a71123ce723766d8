#pragma once

#include <reprise/core/math.hpp>

namespace reprise {

/// A transform of the plane: where its two axes point, and where its origin lands.
struct Affine {
  Vec2 x{1, 0};
  Vec2 y{0, 1};
  Vec2 origin{};

  /// Scales, then turns from +x toward +y, then moves.
  static Affine of(Vec2 position, float radians = 0, Vec2 scale = {1, 1}) {
    const Vec2 turn = radians == 0 ? Vec2(1, 0) : from_angle(radians);
    return {turn * scale.x, perpendicular(turn) * scale.y, position};
  }

  [[nodiscard]] Vec2 vector(Vec2 v) const { return x * v.x + y * v.y; }
  [[nodiscard]] Vec2 point(Vec2 p) const { return vector(p) + origin; }

  /// The smallest upright box that holds the transformed `box`.
  [[nodiscard]] Rect bounds(const Rect& box) const {
    const Vec2 size = box.size();
    return Rect::around(point(box.center()), abs(x * size.x) + abs(y * size.y));
  }

  /// A transform that flattens the plane has no inverse, and gives the identity.
  [[nodiscard]] Affine inverse() const {
    const float area = cross(x, y);
    if (area == 0) return {};
    Affine result{Vec2(y.y, -x.y) / area, Vec2(-y.x, x.x) / area};
    result.origin = -result.vector(origin);
    return result;
  }

  /// Applies `inner` first.
  [[gnu::always_inline]] Affine operator*(const Affine& inner) const {
    return {vector(inner.x), vector(inner.y), point(inner.origin)};
  }
  bool operator==(const Affine&) const = default;
};

}  // namespace reprise
