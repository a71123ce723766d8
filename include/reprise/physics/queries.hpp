#pragma once

#include <reprise/physics/detail/calls.hpp>
#include <reprise/physics/layers.hpp>

namespace reprise {

struct QueryFilter {
  u32 mask = every_layer;
  /// A collider, or a body with all of its colliders.
  Entity exclude;
  bool sensors = false;
};

/// Lets queries see what has been spawned, changed or teleported since the last step, without waiting for the next.
inline void refresh_colliders(World& world) { detail::physics_of(world, "refresh_colliders").refresh_colliders(world); }

}  // namespace reprise
