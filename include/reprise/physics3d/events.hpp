#pragma once

// `a` and `b` are the entities that have the colliders, and the normal points from `a` to `b`. `speed` is how fast
// they were closing along it, and `impulse` what it takes to stop the two and bounce them, were nothing else touching.

#include <reprise/core/math.hpp>
#include <reprise/physics/events.hpp>

namespace reprise {

struct CollisionStart3D {
  Entity a, b;
  Vec3 point{}, normal{};
  float impulse = 0, speed = 0;
};

/// Once for each knock of `Physics3D::hit_speed` or more, even between two that already touched.
struct CollisionHit3D {
  Entity a, b;
  Vec3 point{}, normal{};
  float impulse = 0, speed = 0;
};

}  // namespace reprise
