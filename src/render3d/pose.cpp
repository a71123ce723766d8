#include <glm/gtc/quaternion.hpp>

#include <algorithm>

#include <reprise/core/detail/world_access.hpp>

#include "render3d/blending.hpp"

namespace reprise {
namespace render3d {
namespace {

bool same_pose(const Decomposed& a, const Decomposed& b) {
  return a.position == b.position && a.rotation == b.rotation && a.scale == b.scale;
}

Decomposed settled_pose(const Transform& own, const GlobalTransform& global, const Parent* parent) {
  return parent != nullptr ? decompose(global.matrix) : Decomposed{own.position, own.rotation, own.scale};
}

}  // namespace

void record_poses(World& world) {
  world.each([&](Entity entity, const Interpolated3D& poses, const Transform& own, const GlobalTransform& global,
                 const Parent* parent, const NoInterpolation* opted_out) {
    const Decomposed now = settled_pose(own, global, parent);
    if (poses.placed && same_pose(now, poses.current) && same_pose(now, poses.previous)) return;
    Decomposed before = poses.placed && opted_out == nullptr ? poses.current : now;
    // A flip is a change of facing and not a movement.
    const Vec3 flips = before.scale * now.scale;
    if (flips.x < 0 || flips.y < 0 || flips.z < 0) before = {before.position, now.rotation, now.scale};
    world.get<Interpolated3D>(entity) = {before, now, true};
  });
}

void record_frozen_poses(World& world, const Time& time) {
  if (time.scale != 0) return;
  world.each([&](Entity entity, const Interpolated3D& poses, const Transform& own, const GlobalTransform& global,
                 const Parent* parent) {
    const Decomposed now = settled_pose(own, global, parent);
    if (poses.placed && !same_pose(now, poses.current)) world.get<Interpolated3D>(entity) = {now, now, true};
  });
}

Decomposed present_pose(const World& holder, Entity entity) {
  const auto& own = holder.get<Transform>(entity);
  Entity above = holder.parent(entity);
  if (!holder.has<Transform>(above)) return {own.position, own.rotation, own.scale};
  Mat4 matrix = own.matrix();
  for (; holder.has<Transform>(above); above = holder.parent(above))
    matrix = holder.get<Transform>(above).matrix() * matrix;
  return decompose(matrix);
}

Decomposed blended_pose(const World& holder, Entity entity, float alpha) {
  const auto* poses = holder.find<Interpolated3D>(entity);
  if (poses == nullptr || !poses->placed) return present_pose(holder, entity);
  const Decomposed &from = poses->previous, &to = poses->current;
  return {lerp(from.position, to.position, alpha), nlerp(from.rotation, to.rotation, alpha),
          lerp(from.scale, to.scale, alpha)};
}

Drawn drawn_with_offsets(const World& holder, Entity entity, float alpha) {
  Drawn drawn{blended_pose(holder, entity, alpha)};
  const std::vector<detail::EntityOffset>& offsets = detail::cosmetics_of(holder).offsets;
  for (Entity above = entity; !offsets.empty() && holder.has<Transform>(above); above = holder.parent(above)) {
    const auto own =
        std::ranges::equal_range(offsets, detail::cosmetic_key(holder, above), {}, &detail::EntityOffset::key);
    if (own.empty()) continue;
    Vec3 shift{0}, scale{1};
    float angle = 0;
    for (const auto& [key, offset] : own) {
      shift += Vec3(offset.position);
      scale *= Vec3(offset.scale.x, offset.scale.y, offset.scale.x);
      angle += offset.angle;
      drawn.opacity *= clamp01(offset.opacity);
      if (offset.flash.a > drawn.flash.a) drawn.flash = offset.flash;
    }
    Decomposed& pose = drawn.pose;
    if (above == entity) {
      pose = {pose.position, pose.rotation * rotation_z(angle), pose.scale * scale};
    } else if (angle != 0 || scale != Vec3(1)) {
      const Mat4 parent = matrix_of(blended_pose(holder, above, alpha));
      pose = decompose(parent * compose(Vec3(0), rotation_z(angle), scale) * inverse(parent) * matrix_of(pose));
    }
    pose.position += shift;
  }
  return drawn;
}

}  // namespace render3d

Transform drawn_transform(const World& holder, Entity entity) {
  const Decomposed pose = render3d::drawn_with_offsets(holder, entity, detail::subject_of(holder).time().alpha).pose;
  return {pose.position, pose.rotation, pose.scale};
}

Transform looking_at(Vec3 position, Vec3 target, Vec3 up) {
  const Vec3 back = direction(position - target);
  if (back == Vec3(0)) return {position};
  Vec3 right = cross(up, back);
  // Straight down, it has -z at the top, as a map has.
  if (length_squared(right) < 1e-10f)
    right = cross(back.z * back.z < 0.5f ? Vec3(0, 0, -back.y - back.x) : Vec3(0, 1, 0), back);
  right = direction(right);
  return {position, normalize(quat_cast(glm::mat3(right, cross(back, right), back)))};
}

}  // namespace reprise
