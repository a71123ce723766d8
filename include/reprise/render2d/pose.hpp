#pragma once

#include <reprise/content/teleport.hpp>
#include <reprise/core/world.hpp>
#include <reprise/draw/affine.hpp>
#include <reprise/draw/style.hpp>

namespace reprise {

/// Keeps an entity's place at the last two steps, so that it can be drawn between them. Drawables and cameras bring it
/// along. Add `Interpolated{}` yourself to an entity that only your own code draws.
struct Interpolated {
  Affine previous;
  Affine current;
  /// False until the end of the entity's first step, and after a teleport.
  bool placed = false;
  /// Counts up as a world's entities are first given this or a drawable. It settles ties in the drawing order.
  u64 serial = 0;

  static void on_add(World& world, Entity entity);
};

/// Draws the entity where the last step left it.
struct NoInterpolation {};

/// Where an entity is drawn this frame, for `Canvas::scope` or its `.at`. One without Interpolated isn't blended.
/// Throws when it has no Transform.
Placement drawn_pose(const World& world, Entity entity);

void describe(Schema<Interpolated>& schema);
void describe(Schema<NoInterpolation>& schema);

extern template const Type& type_of<Interpolated>();
extern template const Type& type_of<NoInterpolation>();

}  // namespace reprise
