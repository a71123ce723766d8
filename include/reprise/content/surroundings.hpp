#pragma once

#include <functional>

#include <reprise/core/world.hpp>

namespace reprise {

/// What a 3D camera asks of the world around it. Physics3D provides one, unless the game already has:
/// `game.provide<const Surroundings>(Surroundings{...})`. Either function may be left out.
struct Surroundings {
  struct Sweep {
    Vec3 from{};
    /// Of length 1.
    Vec3 direction{};
    float reach = 0;
    float radius = 0;
    /// Whom the camera watches, which is never in its way.
    Entity subject;
  };

  /// How far a ball gets before it touches a solid: `reach` when nothing is in the way, and 0 when it starts in one.
  std::function<float(const World&, const Sweep&)> clear_distance;
  /// Against gravity, with a length of 1.
  std::function<Vec3(const World&, Vec3 position)> up_at;
};

}  // namespace reprise
