#pragma once

// The figures are in tuning/enemies.json.

#include "rules/combat/combatant.hpp"

namespace metroidvania {

/// Light and medium enemies can be launched, pulled and thrown. Heavier ones stand their ground, and the tether reels
/// the hero to them. A heavy one whose posture is broken is `staggered`, and moves like the first two.
enum class Heft : u8 { light, medium, staggered, heavy, fixed };

struct EnemyKindTuning {
  Vec2 size{};
  /// Left empty, its whole box.
  List<Part, 3> parts;
  float health = 0;
  float posture = 0;
  Heft heft{};
  bool hovers = false;
  float speed = 0;
  /// How far it sees, and how near it comes before it attacks.
  float sight = 0;
  float reach = 0;
  /// How long it takes to choose again, once it can.
  int decision_steps = 0;
  /// The windup is its telegraph. With a `shot_speed` it fires, and otherwise swings its box.
  AbilityTuning attack;
  float shot_speed = 0;
  /// What touching it does. No guard stops that, and no tether holds such a thing.
  Force aura;
};

struct EnemyTuning {
  EnemyKindTuning dummy, walker, drone, turret, loader, coil;
  EnemyKindTuning crawler, leaper, lancer, wisp, mortar;
  EnemyKindTuning warden, dredger, herald;
  float gravity = 0;
  float top_fall_speed = 0;
  float friction = 0;
  /// How far from home it patrols.
  float beat = 0;
  float respawn_seconds = 0;
};

}  // namespace metroidvania
