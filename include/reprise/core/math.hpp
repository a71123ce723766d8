#pragma once

// Vectors and matrices are glm's, so its operators and dot, cross, length, distance, normalize, min, max and inverse
// apply. glm's functions that take or give an angle call the C library: rules use the ones here instead.

#include <glm/common.hpp>
#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/quaternion_geometric.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <reprise/core/scalar.hpp>

namespace reprise {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using IVec2 = glm::ivec2;
using Quat = glm::quat;
using Mat4 = glm::mat4;

inline constexpr Quat no_rotation{1, 0, 0, 0};

inline Vec2 lerp(Vec2 from, Vec2 to, float t) { return from + (to - from) * t; }
inline Vec3 lerp(Vec3 from, Vec3 to, float t) { return from + (to - from) * t; }
inline Vec2 damp(Vec2 v, Vec2 target, float rate, float dt) { return lerp(target, v, exp(-rate * dt)); }
inline Vec3 damp(Vec3 v, Vec3 target, float rate, float dt) { return lerp(target, v, exp(-rate * dt)); }

template <int N>
float length_squared(glm::vec<N, float> v) {
  return dot(v, v);
}
template <int N>
float distance_squared(glm::vec<N, float> a, glm::vec<N, float> b) {
  return length_squared(a - b);
}
/// `v` at length 1, or zero when it has no length (where `normalize` makes a NaN).
template <int N>
glm::vec<N, float> direction(glm::vec<N, float> v) {
  const float size = length(v);
  return size > 0 ? v / size : glm::vec<N, float>(0);
}
template <int N>
glm::vec<N, float> clamp_length(glm::vec<N, float> v, float longest) {
  const float size = length(v);
  return size > longest ? v * (longest / size) : v;
}
template <int N>
glm::vec<N, float> approach(glm::vec<N, float> v, glm::vec<N, float> target, float step) {
  return distance(v, target) <= step ? target : v + direction(target - v) * step;
}
template <int N>
bool nearly(glm::vec<N, float> a, glm::vec<N, float> b, float tolerance = 1e-5f) {
  return distance(a, b) <= tolerance;
}

inline float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
/// A quarter turn, from +x toward +y.
inline Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }
inline Vec2 from_angle(float radians) { return {cos(radians), sin(radians)}; }
inline float angle_of(Vec2 v) { return atan2(v.y, v.x); }
inline Vec2 rotated(Vec2 v, float radians) {
  const Vec2 turn = from_angle(radians);
  return v * turn.x + perpendicular(v) * turn.y;
}
float angle_between(Vec3 a, Vec3 b);

Quat rotation_about(Vec3 axis, float radians);
/// The rotation of a 2D entity.
Quat rotation_z(float radians);
/// Turns about z (roll), then x (pitch), then y (yaw).
Quat rotation_from_euler(float pitch, float yaw, float roll);
/// The shortest rotation that takes one direction to another.
Quat rotation_between(Vec3 from, Vec3 to);
/// The angle of a 2D entity.
float angle_z(Quat rotation);
Quat inverted(Quat rotation);
Quat slerp(Quat from, Quat to, float t);
Quat nlerp(Quat from, Quat to, float t);
/// Whether two quaternions are nearly the same rotation.
bool nearly(Quat a, Quat b, float tolerance = 1e-5f);

/// The matrix that scales, then rotates, then moves.
inline Mat4 compose(Vec3 position, Quat rotation, Vec3 scale) {
  const float x = rotation.x, y = rotation.y, z = rotation.z, w = rotation.w;
  const float x2 = x + x, y2 = y + y, z2 = z + z;
  const float xx = x * x2, yy = y * y2, zz = z * z2, xy = x * y2, xz = x * z2, yz = y * z2;
  const float wx = w * x2, wy = w * y2, wz = w * z2;
  return {Vec4(Vec3(1 - (yy + zz), xy + wz, xz - wy) * scale.x, 0),
          Vec4(Vec3(xy - wz, 1 - (xx + zz), yz + wx) * scale.y, 0),
          Vec4(Vec3(xz + wy, yz - wx, 1 - (xx + yy)) * scale.z, 0), Vec4(position, 1)};
}

/// Whether each column is nearly the same.
bool nearly(const Mat4& a, const Mat4& b, float tolerance = 1e-5f);

struct Decomposed {
  Vec3 position;
  Quat rotation;
  Vec3 scale;
};
/// The reverse of `compose`. A mirror comes back as a negative x scale.
Decomposed decompose(const Mat4& matrix);

inline Vec3 transform_point(const Mat4& matrix, Vec3 point) {
  const Vec4 result = matrix * Vec4(point, 1);
  return Vec3(result) / result.w;
}
inline Vec3 transform_direction(const Mat4& matrix, Vec3 v) { return matrix * Vec4(v, 0); }
/// The view matrix of a camera at `eye`, which looks along its own -z.
Mat4 look_at(Vec3 eye, Vec3 target, Vec3 up = {0, 1, 0});
Mat4 perspective(float vertical_fov_radians, float aspect, float near_plane, float far_plane);
Mat4 orthographic(float left, float right, float bottom, float top, float near_plane, float far_plane);

/// A box on the xy plane, from its lowest corner to its highest.
struct Rect {
  Vec2 min{};
  Vec2 max{};

  static Rect around(Vec2 center, Vec2 size) { return {center - size / 2.f, center + size / 2.f}; }
  static Rect at(Vec2 corner, Vec2 size) { return {corner, corner + size}; }

  [[nodiscard]] Vec2 center() const { return (min + max) / 2.f; }
  [[nodiscard]] Vec2 size() const { return max - min; }
  [[nodiscard]] Rect grown(float margin) const { return {min - margin, max + margin}; }
  [[nodiscard]] bool contains(Vec2 p) const { return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y; }
  /// Boxes that only touch don't overlap.
  [[nodiscard]] bool overlaps(const Rect& other) const {
    return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
  }
  bool operator==(const Rect&) const = default;
};

}  // namespace reprise
