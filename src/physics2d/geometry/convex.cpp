#include "physics2d/geometry/convex.hpp"

#include <algorithm>

namespace reprise::physics {
namespace {

constexpr float smallest_size = 1e-3f;
constexpr float largest_size = 1e7f;

bool is_size(float value) { return value >= smallest_size && value <= largest_size; }
bool is_place(Vec2 point) { return abs(point.x) <= largest_size && abs(point.y) <= largest_size; }

float winding_of(std::span<const Vec2> corners) {
  float twice_area = 0;
  for (std::size_t at = 2; at < corners.size(); ++at) {
    twice_area += cross(corners[at - 1] - corners[0], corners[at] - corners[0]);
  }
  return twice_area;
}

std::optional<std::string> hull_fault(const Collider2D::Points& points) {
  if (points.size() < 3) return "Collider2D.points needs 3 to 8 corners.";
  if (!std::ranges::all_of(points, is_place)) return "Collider2D.points must be numbers, within 10 million of 0.";
  const float winding = winding_of(points);
  if (abs(winding) < smallest_size * smallest_size) return "Collider2D.points enclose no area. List them in order.";
  for (int at = 0; at < points.size(); ++at) {
    const int next = (at + 1) % points.size();
    const Vec2 side = points[next] - points[at];
    if (length(side) < smallest_size) return fmt::format("Collider2D.points[{}] repeats a corner. Remove it.", next);
    for (const Vec2 other : points) {
      const Vec2 offset = other - points[at];
      if (cross(side, offset) * (winding > 0 ? 1.f : -1.f) < -1e-5f * length(side) * length(offset)) {
        return fmt::format("Collider2D.points are concave at the side from corner {}. Split the shape among children.",
                           at);
      }
    }
  }
  return {};
}

Convex point_of(float radius) {
  Convex made;
  made.count = 1;
  made.radius = radius;
  made.points[0] = {};
  made.normals[0] = {0, 1};
  return made;
}

}  // namespace

std::optional<std::string> shape_fault(const Collider2D& collider) {
  using Kind = Collider2D::Kind;
  const Vec2 size = collider.size;
  if (!is_place(collider.surface.offset)) return "Collider2D.surface.offset must be numbers, within 10 million of 0.";
  if (!(abs(collider.surface.angle) <= 1e6f)) return "Collider2D.surface.angle must be a number of radians.";
  const bool is_round = collider.kind == Kind::circle || collider.kind == Kind::capsule;
  if (!is_size(collider.radius) && (is_round || collider.radius != 0)) {
    return "Collider2D.radius must be a number from 0.001 to 10 million.";
  }
  if (collider.kind == Kind::convex) return hull_fault(collider.points);
  if (collider.kind == Kind::circle || collider.kind == Kind::polyline) return {};
  if (!is_size(size.x) || !is_size(size.y)) return "Collider2D.size must be numbers from 0.001 to 10 million.";
  if (2 * collider.radius > (collider.kind == Kind::capsule ? size.y : std::min(size.x, size.y))) {
    return "Collider2D.radius is more than half of Collider2D.size, which includes the rounding.";
  }
  return {};
}

Convex Convex::segment(Vec2 from, Vec2 to, float rounding) {
  Convex made;
  made.count = 2;
  made.radius = rounding;
  made.points[0] = from;
  made.points[1] = to;
  made.normals[1] = perpendicular(direction(to - from));
  made.normals[0] = -made.normals[1];
  return made;
}

Convex Convex::polygon(std::span<const Vec2> corners, float rounding) {
  Convex made;
  made.count = static_cast<int>(corners.size());
  made.radius = rounding;
  const bool forward = winding_of(corners) > 0;
  for (int at = 0; at < made.count; ++at) made.points[at] = corners[forward ? at : made.count - 1 - at];
  for (int at = 0; at < made.count; ++at) {
    made.normals[at] = perpendicular(direction(made.points[at] - made.points[made.next(at)]));
  }
  return made;
}

Convex Convex::of(const Collider2D& collider) {
  using Kind = Collider2D::Kind;
  if (collider.kind == Kind::convex) return polygon(collider.points, collider.radius);
  if (collider.kind == Kind::circle) return point_of(collider.radius);
  Vec2 half = collider.size / 2.f - collider.radius;
  if (collider.kind == Kind::capsule) half.x = 0;
  // Rounding that takes up a whole side leaves a core with no width.
  constexpr float thin = smallest_size / 4;
  if (half.x < thin && half.y < thin) return point_of(collider.radius);
  if (half.x < thin) return segment({0, -half.y}, {0, half.y}, collider.radius);
  if (half.y < thin) return segment({-half.x, 0}, {half.x, 0}, collider.radius);
  return {4, collider.radius, {-half, {half.x, -half.y}, half, {-half.x, half.y}}, {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
}

Convex Convex::placed(const Pose& pose) const {
  Convex made;
  made.count = count;
  made.radius = radius;
  for (int at = 0; at < count; ++at) {
    made.points[at] = pose.to_world(points[at]);
    made.normals[at] = turned(normals[at], pose.facing);
  }
  return made;
}

Rect Convex::bounds() const {
  Rect box = no_bounds;
  for (int at = 0; at < count; ++at) box = joined(box, {points[at], points[at]});
  return box.grown(radius);
}

Vec2 Convex::middle() const {
  Vec2 sum{};
  for (int at = 0; at < count; ++at) sum += points[at];
  return sum / static_cast<float>(count);
}

float Convex::thickness() const {
  if (count < 3) return radius;
  const Vec2 inside = middle();
  float least = largest_size;
  for (int at = 0; at < count; ++at) least = std::min(least, dot(normals[at], points[at] - inside));
  return least + radius;
}

float Convex::core_reach() const {
  float most = 0;
  for (int at = 0; at < count; ++at) most = std::max(most, dot(points[at], points[at]));
  return std::sqrt(most);
}

// The core as a fan of triangles, a strip along each face, and a slice of a disc at each corner.
Moments moments_of(const Convex& shape) {
  Moments sum;
  const float radius = shape.radius, square = radius * radius;
  if (shape.count == 1) {
    sum.add(pi * square, shape.points[0], pi * square * square / 2);
    return sum;
  }
  for (int at = 0; at < shape.count; ++at) {
    const int next = shape.next(at);
    const Vec2 from = shape.points[at], to = shape.points[next], side = to - from;
    const Vec2 first = from - shape.points[0], second = to - shape.points[0];
    const float triangle = cross(first, second) / 2;
    sum.add(triangle, shape.points[0] + (first + second) / 3.f,
            triangle * (dot(first, first) + dot(second, second) + dot(side, side)) / 36);
    if (radius == 0) continue;

    const Vec2 normal = shape.normals[at], onward = shape.normals[next];
    const float strip = length(side) * radius;
    sum.add(strip, (from + to + normal * radius) / 2.f, strip * (dot(side, side) + square) / 12);
    const float slice = abs(angle_of(unturned(onward, normal))) * square / 2;
    const Vec2 bulge = perpendicular(normal - onward) * (square * radius / 3);
    sum.add(slice, to, slice * square / 2 + 2 * dot(to, bulge));
    sum.first += bulge;
  }
  return sum;
}

}  // namespace reprise::physics
