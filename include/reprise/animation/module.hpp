#pragma once

#include <vector>

#include <reprise/animation/machine.hpp>
#include <reprise/core/game.hpp>

namespace reprise {

/// Adds to every world the fixed system "animation", which steps Animators and then places Sockets, and the update
/// system "animation.view", which does the same in its View. It checks the machines at once, and again, against the
/// models that rules may read, when the game starts.
struct Animation {
  static constexpr auto name = "animation";

  std::vector<AnimatorMachine> machines;

  void install(Game& game) const;
  static void world(World& each);
  static void start(Game& game);
};

}  // namespace reprise
