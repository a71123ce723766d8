#pragma once

// What blows, throws and collisions do to an enemy.

#include "rules/combat/combatant.hpp"

namespace metroidvania {

/// An episode runs from a first hit until the enemy can act again. Counts are of steps.
struct Pressure {
  [[nodiscard]] bool reeling() const { return flying || stun > 0 || landing > 0; }

  bool in_episode = false;
  int hits = 0;
  /// How often the tether has taken hold. Past the second, it has to wait for the next episode.
  int latches = 0;
  /// So that a swing over two parts counts once.
  HitReceipt last_blow;
  int stun = 0;
  bool flying = false;
  /// What is left of a throw's straight first segment, after which it falls.
  int straight = 0;
  int landing = 0;
  /// Each is given once an episode.
  bool launch_awarded = false;
  bool wall_awarded = false;
  bool enemy_awarded = false;
  /// While it lasts, blows wound but don't move or stun, and no tether holds.
  int armour = 0;
};

struct Posture {
  float strain = 0;
  /// With 0 it never breaks.
  float limit = 0;
  /// Steps left.
  int broken = 0;
  int calm = 0;
};

/// Part multiplier, pressure, damage, then the reaction. False if a boss turns it aside.
bool press(World& world, Entity enemy, const Blow& blow, float multiplier, Vec2 at);
/// Damage that comes by no blow.
void wound(World& world, Entity enemy, const Force& force, Vec2 at, Vec2 heading);
void launch(World& world, Entity enemy, Vec2 velocity, float straight_seconds = 0);

/// In the combat stage: wall impacts, landings, posture and recovery.
void bear_pressure(World& world);
/// In the enemy stage.
void collide_enemies(World& world);

}  // namespace metroidvania
