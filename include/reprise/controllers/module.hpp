#pragma once

#include <reprise/core/game.hpp>

namespace reprise {

/// Needs Physics2D. Adds four fixed systems to each 2D world: "controllers.intents" early, "controllers" and
/// "controllers.commit" after the game's own rules and before "physics2d", and "controllers.ride" straight after
/// "physics2d".
struct Controllers {
  static constexpr auto name = "controllers";

  static void install(Game&) {}
  static void world(World& world);
  static void start(Game& game);
};

}  // namespace reprise
