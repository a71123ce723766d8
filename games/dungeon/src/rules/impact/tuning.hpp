#pragma once

namespace dungeon {

/// In the player's seconds, which go on while the world is held.
struct ImpactTuning {
  /// A shot must not break the stride of someone who fires on the run, so this is two ticks.
  float stop_per_damage = 0.03f;
  float kill_stop = 0.08f;
  float wound_stop = 0.12f;
  /// The blow that ends a run plays out slowly.
  float finale_speed = 0.35f;
  float finale_seconds = 0.6f;
};

}  // namespace dungeon
