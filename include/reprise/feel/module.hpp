#pragma once

#include <string>
#include <vector>

#include <reprise/core/game.hpp>
#include <reprise/feel/particles.hpp>

namespace reprise {

struct ParticlePreset {
  std::string name;
  /// They burst together.
  std::vector<ParticleSpec> parts;
};

/// Adds to each world the update system "feel.tweens", the late system "feel" and, in 2D, the render system
/// "feel.draw". 3D worlds need Feel3D too. None is a fixed system, so a game plays the same without it.
struct Feel {
  static constexpr auto name = "feel";

  /// Beside dust, sparks, smoke, confetti and explosion, or in place of one with the same name.
  std::vector<ParticlePreset> presets;
  /// For particles and floating text that name no layer.
  int layer = 16;
  /// Sizes effects in worlds that are measured in pixels.
  float pixels_per_metre = 32;
  /// At full trauma: how far the picture moves, as a share of its height, and how far it turns.
  float shake_reach = 0.05f;
  float shake_radians = 0.06f;
  float trauma_lost_per_second = 1.4f;

  void install(Game& game) const;
  static void world(World& each);
  static void start(Game& game);
};

}  // namespace reprise
