#pragma once

#include "rules/basics.hpp"

namespace metroidvania {

/// The whole simulation.
struct Rules {
  static constexpr auto name = "metroidvania.rules";
  static constexpr u32 version = 1;

  static void install(Game& game);
};

}  // namespace metroidvania
