#pragma once

// Queries see the colliders as the last run of "physics2d" left them. Results come nearest first, then by entity.
// A `shape` is a box, circle, capsule or convex collider; of its surface, only the offset and angle count.

#include <optional>

#include <reprise/physics/queries.hpp>
#include <reprise/physics2d/collider.hpp>

namespace reprise {

struct Hit2D {
  /// The collider's entity, and its body's: the same for a collider with no body.
  Entity entity, body;
  Vec2 point{};
  /// Away from the collider.
  Vec2 normal{};
  float distance = 0;
  bool one_way = false;
};

struct Separation2D {
  Entity entity, body;
  Vec2 point{};
  /// Away from the collider.
  Vec2 normal{};
  /// Below 0 when they overlap.
  float distance = 0;
  bool one_way = false;
};

/// `direction` may have any length. A ray doesn't hit a shape that it starts inside.
std::optional<Hit2D> raycast(const World& world, Vec2 origin, Vec2 direction, float reach,
                             const QueryFilter& filter = {});
/// A cast that starts touching or overlapping hits at distance 0, unless it moves away or along.
std::optional<Hit2D> shapecast(const World& world, const Collider2D& shape, Vec2 position, Vec2 direction, float reach,
                               const QueryFilter& filter = {});
/// One hit for each collider, segment or tile edge.
std::vector<Hit2D> raycast_all(const World& world, Vec2 origin, Vec2 direction, float reach,
                               const QueryFilter& filter = {});
std::vector<Hit2D> shapecast_all(const World& world, const Collider2D& shape, Vec2 position, Vec2 direction,
                                 float reach, const QueryFilter& filter = {});
/// Each collider's entity once, in the order of their ids.
std::vector<Entity> overlap(const World& world, const Collider2D& shape, Vec2 position, const QueryFilter& filter = {});
/// Every piece within `margin` of the shape, with the seams between tiles or segments hidden.
std::vector<Separation2D> separations(const World& world, const Collider2D& shape, Vec2 position, float margin,
                                      const QueryFilter& filter = {});

}  // namespace reprise
