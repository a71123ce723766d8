#pragma once

#include "rules/basics.hpp"

namespace metroidvania {

/// All that the player sees and hears.
struct Look {
  static constexpr auto name = "metroidvania.look";

  static void install(Game& game);
};

}  // namespace metroidvania
