#pragma once

#include <reprise/render2d/detail/painting.hpp>

namespace reprise::detail {

/// The fixed system that keeps Interpolated up to date.
void record_poses(Query<Interpolated, const GlobalTransform, Maybe<const NoInterpolation>> entities);

/// For one that has been placed.
Affine blended_pose(const Interpolated& poses, float alpha);
/// `poses` may be null.
Affine blended_pose(const World& world, Entity entity, const Interpolated* poses, float alpha);

/// The every-tick system that shows what is moved while its world is frozen.
void record_frozen_poses(Query<Interpolated, const GlobalTransform> entities, const Time& time);

/// Draws an entity and its children where they are, until their next step has ended.
void stop_blending(World& world, Entity entity);

struct Drawn {
  Affine pose;
  float opacity = 1;
  Color flash = transparent;
};
/// Adds the entity's offsets, and its ancestors', to its blended pose.
Drawn with_offsets(const World& holder, Entity entity, const Affine& pose, float alpha);
/// The serials of the entities that offsets reach, in order, and then the highest that there can be.
void list_offset_serials(const World& holder, std::vector<u64>& serials);

}  // namespace reprise::detail
