#pragma once

#include <reprise/core/game.hpp>

namespace reprise {

/// Once a game with Net has reached a server, its Save resources and slots are kept there, with the player's badges.
/// Until then, and offline, they are the device's. Kept services always are.
struct ServerSaves {
  static constexpr auto name = "server_saves";

  static void install(Game& game);
  static void start(Game& game);
};

/// An event, once a run and before the room is joined: the resources that the server had have replaced the device's.
struct ServerSavesLoaded {};

}  // namespace reprise
