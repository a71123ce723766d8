#pragma once

#include <optional>
#include <string>

#include <reprise/physics2d/collider.hpp>

#include "physics2d/geometry/pose.hpp"

namespace reprise::physics {

/// All that lies within `radius` of a core: a point, a segment, or a polygon wound from +x toward +y.
struct Convex {
  static Convex segment(Vec2 from, Vec2 to, float rounding = 0);
  static Convex polygon(std::span<const Vec2> corners, float rounding = 0);
  /// Without its surface's offset and angle.
  static Convex of(const Collider2D& collider);

  [[nodiscard]] int next(int corner) const { return corner + 1 < count ? corner + 1 : 0; }
  [[nodiscard]] Convex placed(const Pose& pose) const;
  [[nodiscard]] Rect bounds() const;
  /// A point well inside it.
  [[nodiscard]] Vec2 middle() const;
  /// From the middle to the nearest of its surface.
  [[nodiscard]] float thickness() const;
  /// From the origin to the furthest of its core.
  [[nodiscard]] float core_reach() const;

  int count = 0;
  float radius = 0;
  Vec2 points[Collider2D::Points::capacity()];
  /// Outward, for the face from each point to the next.
  Vec2 normals[Collider2D::Points::capacity()];
};

/// An area, and its first and second moments about the origin.
struct Moments {
  void add(float more, Vec2 center, float own_second) {
    area += more;
    first += center * more;
    second += own_second + more * dot(center, center);
  }

  float area = 0;
  Vec2 first{};
  float second = 0;
};

Moments moments_of(const Convex& shape);

inline bool is_terrain(const Collider2D& collider) { return collider.kind > Collider2D::Kind::convex; }
inline Pose offset_of(const Collider2D& collider) {
  return {collider.surface.offset, collider.surface.angle == 0 ? Vec2(1, 0) : from_angle(collider.surface.angle)};
}
/// What keeps a collider's numbers from making a shape, if anything.
std::optional<std::string> shape_fault(const Collider2D& collider);

}  // namespace reprise::physics
