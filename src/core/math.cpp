#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

#include <reprise/core/math.hpp>

namespace reprise {

float angle_between(Vec3 a, Vec3 b) { return atan2(length(glm::cross(a, b)), dot(a, b)); }

Quat rotation_about(Vec3 axis, float radians) { return {cos(radians / 2), direction(axis) * sin(radians / 2)}; }

Quat rotation_z(float radians) { return {cos(radians / 2), 0, 0, sin(radians / 2)}; }

Quat rotation_from_euler(float pitch, float yaw, float roll) {
  return rotation_about({0, 1, 0}, yaw) * rotation_about({1, 0, 0}, pitch) * rotation_z(roll);
}

Quat rotation_between(Vec3 from, Vec3 to) {
  from = direction(from);
  to = direction(to);
  const float along = dot(from, to);
  if (along > -0.999999f) return normalize(Quat(1 + along, glm::cross(from, to)));
  // Opposite directions: any axis across them will do.
  return rotation_about(glm::cross(from, std::abs(from.x) < 0.9f ? Vec3(1, 0, 0) : Vec3(0, 1, 0)), pi);
}

float angle_z(Quat rotation) { return angle_of(Vec2(rotation * Vec3(1, 0, 0))); }

Quat inverted(Quat rotation) { return glm::inverse(rotation); }

Quat nlerp(Quat from, Quat to, float t) { return normalize(from * (1 - t) + to * (dot(from, to) < 0 ? -t : t)); }

Quat slerp(Quat from, Quat to, float t) {
  const float along = dot(from, to);
  if (std::abs(along) > 0.9995f) return nlerp(from, to, t);
  const float angle = acos(std::abs(along));
  return (from * sin((1 - t) * angle) + (along < 0 ? -to : to) * sin(t * angle)) / sin(angle);
}

bool nearly(Quat a, Quat b, float tolerance) { return length(a - b) <= tolerance || length(a + b) <= tolerance; }

bool nearly(const Mat4& a, const Mat4& b, float tolerance) {
  for (int column = 0; column < 4; ++column) {
    if (!nearly(a[column], b[column], tolerance)) return false;
  }
  return true;
}

Decomposed decompose(const Mat4& matrix) {
  const glm::mat3 axes(matrix);
  const float mirror = determinant(axes) < 0 ? -1 : 1;
  const glm::mat3 turn(direction(axes[0]) * mirror, direction(axes[1]), direction(axes[2]));
  return {Vec3(matrix[3]), normalize(quat_cast(turn)), {length(axes[0]) * mirror, length(axes[1]), length(axes[2])}};
}

Mat4 look_at(Vec3 eye, Vec3 target, Vec3 up) { return glm::lookAtRH(eye, target, up); }

Mat4 perspective(float vertical_fov_radians, float aspect, float near_plane, float far_plane) {
  const float top = near_plane * tan(vertical_fov_radians / 2);
  return glm::frustumRH_NO(-top * aspect, top * aspect, -top, top, near_plane, far_plane);
}

Mat4 orthographic(float left, float right, float bottom, float top, float near_plane, float far_plane) {
  return glm::orthoRH_NO(left, right, bottom, top, near_plane, far_plane);
}

}  // namespace reprise
