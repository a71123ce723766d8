#pragma once

#include <reprise/core/game.hpp>

namespace reprise {

/// Adds to each 2D world the late system "camera", which moves its View's rigs. A game plays the same without it.
struct Cameras {
  static constexpr auto name = "camera";

  static void install(Game&) {}
  static void world(World& each);
  static void start(Game& game);
};

/// An event, for a world or its View: every rig jumps to where it is heading, as it should after a respawn.
struct CameraCut {};

}  // namespace reprise
