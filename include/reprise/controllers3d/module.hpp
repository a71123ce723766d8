#pragma once

#include <reprise/core/game.hpp>

namespace reprise {

/// Needs Physics3D. Adds two fixed systems to each 3D world: "controllers3d.intents" early, and "controllers3d" after
/// the game's own rules and before "physics3d".
struct Controllers3D {
  static constexpr auto name = "controllers3d";

  static void install(Game&) {}
  static void world(World& world);
  static void start(Game& game);
};

}  // namespace reprise
