#pragma once

#include <reprise/app/program.hpp>

#include "rules/basics.hpp"

namespace slingshot {

/// The whole simulation.
struct Rules {
  static constexpr auto name = "slingshot.rules";
  static constexpr u32 version = 3;

  static void install(Game& game);
};

/// An effect: the player pressed the mute button.
struct MuteToggled {};

/// Of the level that the settings name, or else of the whole voyage.
Outcome outcome_of(const World& world);

}  // namespace slingshot
