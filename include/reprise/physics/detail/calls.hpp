#pragma once

// Some calls take nothing that tells 2D from 3D. They go to the module that steps the world, so a game links only that.

#include <reprise/core/detail/world_access.hpp>
#include <reprise/core/game.hpp>

namespace reprise {

struct DebugLine;

namespace detail {

struct PhysicsCalls {
  float (*mass_of)(const World&, Entity);
  Vec3 (*center_of_mass)(const World&, Entity);
  void (*refresh_colliders)(World&);
  std::vector<DebugLine> (*lines)(const World&);
};
/// Each module provides its own as a service.
struct PhysicsCalls2D : PhysicsCalls {};
struct PhysicsCalls3D : PhysicsCalls {};

inline const PhysicsCalls& physics_of(const World& world, std::string_view call) {
  const Game& game = game_of(world);
  const bool is_3d = world.space() == Space::world3d;
  if (is_3d && game.provides<PhysicsCalls3D>()) return game.service<const PhysicsCalls3D>();
  if (!is_3d && game.provides<PhysicsCalls2D>()) return game.service<const PhysicsCalls2D>();
  fail("{} needs physics in the world '{}'. Add game.use(Physics{}D{{}}).", call, world.name(), is_3d ? 3 : 2);
}

/// For the calls that their vectors tell apart. The other dimension's would find nothing, and say nothing.
inline void require_dimensions(const World& world, std::string_view call, int given) {
  const int own = world.space() == Space::world3d ? 3 : 2;
  if (given == own) return;
  fail("{0} was given a Vec{1}, but the world '{2}' is {3}D. Give it a Vec{3}.", call, given, world.name(), own);
}

}  // namespace detail
}  // namespace reprise
