#pragma once

#include <reprise/app/program.hpp>

#include "rules/basics.hpp"

namespace dungeon {

/// The whole simulation, with nothing to see. It needs a world in Space::pixels2d.
struct Rules {
  static constexpr auto name = "dungeon.rules";
  /// See Program::rules_version.
  static constexpr u32 version = 3;

  static void install(Game& game);
};

Outcome outcome_of(const World& world);

}  // namespace dungeon
