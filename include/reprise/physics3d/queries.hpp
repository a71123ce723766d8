#pragma once

// Queries see the colliders as the last run of "physics3d" left them. Results come nearest first, then by entity.
// A `shape` is any collider but a mesh or a heightfield; of its surface, only the offset and rotation count.

#include <optional>

#include <reprise/physics/queries.hpp>
#include <reprise/physics3d/collider.hpp>

namespace reprise {

struct Hit3D {
  /// The collider's entity, and its body's: the same for a collider with no body.
  Entity entity, body;
  Vec3 point{};
  /// Away from the collider.
  Vec3 normal{};
  float distance = 0;
};

struct Separation3D {
  Entity entity, body;
  Vec3 point{};
  /// Away from the collider.
  Vec3 normal{};
  /// Below 0 when they overlap.
  float distance = 0;
};

/// `direction` may have any length. A ray doesn't hit a shape that it starts inside.
std::optional<Hit3D> raycast(const World& world, Vec3 origin, Vec3 direction, float reach,
                             const QueryFilter& filter = {});
/// A cast that starts touching or overlapping hits at distance 0, unless it moves away or along.
std::optional<Hit3D> shapecast(const World& world, const Collider3D& shape, Vec3 position, Vec3 direction, float reach,
                               const QueryFilter& filter = {});
/// The first hit on each collider.
std::vector<Hit3D> raycast_all(const World& world, Vec3 origin, Vec3 direction, float reach,
                               const QueryFilter& filter = {});
std::vector<Hit3D> shapecast_all(const World& world, const Collider3D& shape, Vec3 position, Vec3 direction,
                                 float reach, const QueryFilter& filter = {});
/// Each collider's entity once, in the order of their ids.
std::vector<Entity> overlap(const World& world, const Collider3D& shape, Vec3 position, const QueryFilter& filter = {});
/// Every collider, or triangle of one, within `margin` of the shape.
std::vector<Separation3D> separations(const World& world, const Collider3D& shape, Vec3 position, float margin,
                                      const QueryFilter& filter = {});

}  // namespace reprise
