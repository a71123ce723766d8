#pragma once

#include <reprise/app/poster.hpp>

#include "rules/basics.hpp"

namespace slingshot {

/// All that the player sees and hears. It only reads the rules' world, and keeps what it remembers in the View.
struct Look {
  static constexpr auto name = "slingshot.look";

  static void install(Game& game);
};

std::vector<Poster> posters();

}  // namespace slingshot
