#pragma once

// As in the plane, whose CollisionEnd, SensorEnter and SensorExit serve here too. `impulse` is what the knock takes to
// stop the two, and to bounce them, as if nothing else touched them.

#include <reprise/physics2d/events.hpp>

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
