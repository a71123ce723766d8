#pragma once

// `a` and `b` are the entities that have the colliders, and the normal points from `a` to `b`. `speed` is how fast
// they were closing along it, and `impulse` how hard they pushed on each other in that step.

#include <reprise/core/math.hpp>
#include <reprise/physics/events.hpp>

namespace reprise {

struct CollisionStart2D {
  Entity a, b;
  Vec2 point{}, normal{};
  float impulse = 0, speed = 0;
};

/// Once for each knock of `Physics2D::hit_speed` or more, even between two that already touched.
struct CollisionHit2D {
  Entity a, b;
  Vec2 point{}, normal{};
  float impulse = 0, speed = 0;
};

}  // namespace reprise
