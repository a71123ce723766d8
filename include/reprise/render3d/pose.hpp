#pragma once

#include <reprise/core/transform.hpp>
#include <reprise/render2d/pose.hpp>

namespace reprise {

/// Keeps a 3D entity's place in the world at the last two steps, so that it can be drawn between them. Drawables bring
/// it along. `teleport(world, entity)` and NoInterpolation work as they do in 2D.
struct Interpolated3D {
  Decomposed previous{Vec3(0), no_rotation, Vec3(1)};
  Decomposed current{Vec3(0), no_rotation, Vec3(1)};
  /// False until the end of the entity's first step, and after a teleport.
  bool placed = false;
};

/// Where an entity of a world or a View is drawn this frame, in the world's space. One without Interpolated3D isn't
/// blended. Throws when it has no Transform.
Transform drawn_transform(const World& holder, Entity entity);

/// At `position`, with its -z toward `target`: for a camera, a spot light or a character.
Transform looking_at(Vec3 position, Vec3 target, Vec3 up = {0, 1, 0});

void describe(Schema<Interpolated3D>& schema);
extern template const Type& type_of<Interpolated3D>();

}  // namespace reprise
