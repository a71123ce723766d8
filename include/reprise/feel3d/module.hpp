#pragma once

#include <reprise/core/game.hpp>

namespace reprise {

/// Adds to each 3D world the render system "feel.draw". It brings Feel, unless that was used
/// first, as it is for presets of your own. A game plays the same without it.
struct Feel3D {
  static constexpr auto name = "feel3d";

  /// Multiplies the light of particles that add it, such as sparks, so that they bloom.
  float glow = 2.5f;

  void install(Game& game) const;
  static void world(World& each);
};

}  // namespace reprise
