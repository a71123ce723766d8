#pragma once

#include <reprise/core/transform.hpp>

namespace reprise::physics {

/// A rotation is kept as its cosine and sine.
inline Vec2 turned(Vec2 v, Vec2 by) { return {by.x * v.x - by.y * v.y, by.y * v.x + by.x * v.y}; }
inline Vec2 unturned(Vec2 v, Vec2 by) { return {by.x * v.x + by.y * v.y, by.x * v.y - by.y * v.x}; }

/// A quick `from_angle`, good to a millionth within a quarter turn either way.
inline Vec2 small_turn(float radians) {
  const float square = radians * radians;
  const auto term = [square](float divisor, float rest) { return 1 - square * (1 / divisor) * rest; };
  return {term(2, term(12, term(30, term(56, term(90, 1))))), radians * term(6, term(20, term(42, term(72, 1))))};
}

struct Pose {
  [[nodiscard]] Vec2 to_world(Vec2 point) const { return position + turned(point, facing); }
  [[nodiscard]] Vec2 to_local(Vec2 point) const { return unturned(point - position, facing); }
  [[nodiscard]] Pose operator*(const Pose& inner) const {
    return {to_world(inner.position), turned(inner.facing, facing)};
  }

  Vec2 position{};
  Vec2 facing{1, 0};
};

/// A pose in the very numbers that a Transform holds, so that it is plain to see when someone has written one.
struct Stance {
  static Stance of(const Transform& transform) {
    return {transform.xy(), {transform.rotation.w, transform.rotation.z}};
  }
  void write(Transform& transform) const {
    transform.set_xy(position);
    transform.rotation = Quat(half_turn.x, 0, 0, half_turn.y);
  }
  [[nodiscard]] Pose pose() const {
    const float size = dot(half_turn, half_turn);
    return {position, size > 1e-12f ? turned(half_turn, half_turn) * (1 / size) : Vec2(1, 0)};
  }
  [[nodiscard]] Stance operator*(const Stance& inner) const {
    return {pose().to_world(inner.position), turned(inner.half_turn, half_turn)};
  }
  bool operator==(const Stance&) const = default;

  Vec2 position{};
  Vec2 half_turn{1, 0};
};

inline constexpr Rect no_bounds{{1e30f, 1e30f}, {-1e30f, -1e30f}};

inline Rect joined(const Rect& a, const Rect& b) { return {min(a.min, b.min), max(a.max, b.max)}; }
/// Unlike Rect::overlaps, this counts boxes that only touch.
inline bool meet(const Rect& a, const Rect& b) {
  return std::max(std::max(a.min.x - b.max.x, b.min.x - a.max.x), std::max(a.min.y - b.max.y, b.min.y - a.max.y)) <= 0;
}
/// Half the size of the upright box around a turned one.
inline Vec2 turned_extent(Vec2 half, Vec2 facing) {
  const Vec2 size = abs(facing);
  return {size.x * half.x + size.y * half.y, size.y * half.x + size.x * half.y};
}

/// All that an upright box covers as it moves by `shift`.
struct Region {
  static Region of(const Rect& box, Vec2 shift = {}) { return {box.center(), box.size() / 2.f, shift}; }

  [[nodiscard]] Rect bounds() const {
    return {center - half + min(shift, Vec2(0)), center + half + max(shift, Vec2(0))};
  }
  /// For a box that meets the bounds: whether it also lies across the path.
  [[nodiscard]] bool crosses(const Rect& box) const {
    const Vec2 both = half + box.size() / 2.f;
    return abs(cross(shift, box.center() - center)) <= 1.001f * (abs(shift.y) * both.x + abs(shift.x) * both.y);
  }

  Vec2 center, half, shift;
};

/// The lengths that decide what counts as touching, in a world's units.
struct Tolerances {
  explicit Tolerances(float units_per_metre = 1)
      : metre(units_per_metre), slop(0.005f * metre), margin(0.02f * metre) {}

  float metre;
  /// Too small a gap or overlap to see.
  float slop;
  /// Shapes this near have a contact, which stops them only if they would meet.
  float margin;
};

}  // namespace reprise::physics
