#pragma once

// Each names the entities that have the colliders.

#include <reprise/core/entity.hpp>

namespace reprise {

/// Either may have been despawned.
struct CollisionEnd {
  Entity a, b;
};

struct SensorEnter {
  Entity sensor, other;
};

/// Either may have been despawned.
struct SensorExit {
  Entity sensor, other;
};

}  // namespace reprise
