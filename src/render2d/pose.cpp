#include <reprise/core/detail/world_access.hpp>
#include <reprise/core/game.hpp>
#include <reprise/render2d/third_dimension.hpp>

#include "render2d/blending.hpp"

namespace reprise {
namespace {

struct DrawSerials {
  u64 last = 0;
};
void describe(Schema<DrawSerials>& schema) { schema.look(); }

Affine flattened(const Mat4& matrix) { return {matrix[0], matrix[1], matrix[3]}; }

/// From the Transforms themselves, since GlobalTransform lags until the end of a step.
Affine present_pose(const World& world, Entity entity) {
  Mat4 matrix = world.get<Transform>(entity).matrix();
  for (Entity above = world.parent(entity); world.has<Transform>(above); above = world.parent(above)) {
    matrix = world.get<Transform>(above).matrix() * matrix;
  }
  return flattened(matrix);
}

/// Keeps the length, which a plain lerp would shrink in a quick turn.
Vec2 blend_axis(Vec2 from, Vec2 to, float alpha) {
  return from == to ? to : direction(lerp(from, to, alpha)) * lerp(length(from), length(to), alpha);
}

}  // namespace

const detail::ThirdDimension* detail::third_dimension_of(const World& holder) {
  if (subject_of(holder).space() != Space::world3d) return nullptr;
  const Game& game = game_of(holder);
  return game.provides<ThirdDimension>() ? &game.service<const ThirdDimension>() : nullptr;
}

void Interpolated::on_add(World& world, Entity entity) {
  if (const auto* third = detail::third_dimension_of(world)) return third->interpolate(world, entity);
  u64& serial = world.get<Interpolated>(entity).serial;
  if (serial == 0) serial = ++world.resource<DrawSerials>().last;
}

void detail::record_poses(Query<Interpolated, const GlobalTransform, Maybe<const NoInterpolation>> entities) {
  entities.each([](Interpolated& poses, const GlobalTransform& global, const NoInterpolation* opted_out) {
    const Affine now = flattened(global.matrix);
    poses.previous = poses.placed && opted_out == nullptr ? poses.current : now;
    poses.current = now;
    poses.placed = true;
  });
}

void detail::record_frozen_poses(Query<Interpolated, const GlobalTransform> entities, const Time& time) {
  if (time.scale != 0) return;
  entities.each([](Interpolated& poses, const GlobalTransform& global) {
    const Affine now = flattened(global.matrix);
    if (poses.placed && now != poses.current) poses.previous = poses.current = now;
  });
}

Affine detail::blended_pose(const World& world, Entity entity, const Interpolated* poses, float alpha) {
  if (poses == nullptr || !poses->placed) return present_pose(world, entity);
  return blended_pose(*poses, alpha);
}

Affine detail::blended_pose(const Interpolated& poses, float alpha) {
  const Affine &from = poses.previous, &to = poses.current;
  const Vec2 origin = lerp(from.origin, to.origin, alpha);
  // A flip, or a turn of over a right angle in one step, is a change of facing and not a movement.
  if (dot(from.x, to.x) < 0 || dot(from.y, to.y) < 0) return {to.x, to.y, origin};
  return {blend_axis(from.x, to.x, alpha), blend_axis(from.y, to.y, alpha), origin};
}

Placement drawn_pose(const World& world, Entity entity) {
  const float alpha = world.time().alpha;
  const Affine blended = detail::blended_pose(world, entity, world.find<Interpolated>(entity), alpha);
  const auto [pose, opacity, flash] = detail::with_offsets(world, entity, blended, alpha);
  const float mirror = cross(pose.x, pose.y) < 0 ? -1.f : 1.f;
  return {.at = pose.origin,
          .angle = angle_of(pose.x * mirror),
          .stretch = {length(pose.x) * mirror, length(pose.y)},
          .opacity = opacity};
}

void detail::stop_blending(World& world, Entity entity) {
  if (auto* poses = world.find<Interpolated>(entity)) poses->placed = false;
  if (const auto* third = third_dimension_of(world)) third->teleport(world, entity);
  for (const Entity child : world.children(entity)) stop_blending(world, child);
}

void describe(Schema<Interpolated>& schema) { schema.look().needs<Transform>(); }
void describe(Schema<NoInterpolation>& schema) { schema.look(); }

template const Type& type_of<Interpolated>();
template const Type& type_of<NoInterpolation>();

}  // namespace reprise
