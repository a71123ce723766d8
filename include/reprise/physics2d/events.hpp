#pragma once

// `a` and `b` are the entities that have the colliders, and the normal points from `a` to `b`. `speed` is how fast
// they were closing along it, and `impulse` how hard they pushed on each other in that step.

#include <reprise/core/entity.hpp>
#include <reprise/core/math.hpp>

namespace reprise {

struct CollisionStart {
  Entity a, b;
  Vec2 point{}, normal{};
  float impulse = 0, speed = 0;
};

/// Either may have been despawned.
struct CollisionEnd {
  Entity a, b;
};

/// Once for each knock of `Physics2D::hit_speed` or more, even between two that already touched.
struct CollisionHit {
  Entity a, b;
  Vec2 point{}, normal{};
  float impulse = 0, speed = 0;
};

struct SensorEnter {
  Entity sensor, other;
};

/// Either may have been despawned.
struct SensorExit {
  Entity sensor, other;
};

}  // namespace reprise
