#pragma once

// The edges of shapes, as points to lay dashes along.

#include <vector>

#include <reprise/core/math.hpp>

namespace reprise::detail {

using Path2D = std::vector<Vec2>;

inline void append_arc(Path2D& path, Vec2 center, Vec2 radii, float from_angle, float to_angle) {
  constexpr float pieces_in_a_turn = 96;
  const int pieces =
      radii == Vec2(0) ? 1 : 1 + static_cast<int>(std::abs(to_angle - from_angle) / tau * pieces_in_a_turn);
  for (int piece = 0; piece <= pieces; ++piece) {
    path.push_back(center +
                   radii * reprise::from_angle(lerp(from_angle, to_angle, static_cast<float>(piece) / pieces)));
  }
}

inline Path2D arc_path(Vec2 center, Vec2 radii, float from_angle, float to_angle) {
  Path2D path;
  append_arc(path, center, radii, from_angle, to_angle);
  return path;
}

inline Path2D closed(Path2D path) {
  if (!path.empty()) path.push_back(path.front());
  return path;
}

inline Path2D rect_path(const Rect& box, float radius) {
  const Rect inner = box.grown(-radius);
  Path2D path;
  float angle = pi;
  for (const Vec2 corner : {inner.min, Vec2(inner.max.x, inner.min.y), inner.max, Vec2(inner.min.x, inner.max.y)}) {
    append_arc(path, corner, Vec2(radius), angle, angle + pi / 2);
    angle += pi / 2;
  }
  return closed(std::move(path));
}

}  // namespace reprise::detail
