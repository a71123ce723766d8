#pragma once

#include "rules/basics.hpp"

namespace dungeon {

/// All that the player sees and hears. It only reads the rules' world, and keeps what it remembers in the View.
struct Look {
  static constexpr auto name = "dungeon.look";

  static void install(Game& game);
};

}  // namespace dungeon
