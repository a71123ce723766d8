#pragma once

#include <reprise/render2d/detail/painting.hpp>
#include <reprise/render3d/pose.hpp>

namespace reprise::render3d {

/// The fixed system that keeps Interpolated3D up to date. It writes only what has changed, so that the renderer can
/// tell what stands still.
void record_poses(World& world);
/// The every-tick system that shows what is moved while its world is frozen.
void record_frozen_poses(World& world, const Time& time);

/// From the Transforms themselves, since GlobalTransform lags until the end of a step.
Decomposed present_pose(const World& holder, Entity entity);
Decomposed blended_pose(const World& holder, Entity entity, float alpha);

struct Drawn {
  Decomposed pose;
  float opacity = 1;
  Color flash = transparent;
};
/// Its blended pose, with its own offsets and its ancestors'.
Drawn drawn_with_offsets(const World& holder, Entity entity, float alpha);

inline Mat4 matrix_of(const Decomposed& pose) { return compose(pose.position, pose.rotation, pose.scale); }

}  // namespace reprise::render3d
