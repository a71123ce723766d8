#pragma once

// The figures are in tuning/enemies.json.

#include <array>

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
  /// How far above or below itself it will attack, if that is more than its own height.
  float sight_height = 0;
  /// How long it takes to choose again, once it can.
  int decision_steps = 0;
  /// The windup is its telegraph. With a `shot_speed` it fires, and otherwise swings its box.
  AbilityTuning attack;
  float shot_speed = 0;
  /// Above 0, its attack is a move: a lunge, a charge or a dive at this speed, or a leap at about it.
  float rush_speed = 0;
  /// What touching it does. No guard stops that, and no tether holds such a thing.
  Force aura;
};

struct ShellTuning {
  float gravity = 0;
  /// In the air, where no roof is in the way.
  float seconds = 0;
  Vec2 blast{};
  float blast_seconds = 0;
};

/// The Warden's four, the Dredger's, and the Herald's.
enum class BossAttack : u8 {
  volley,
  sweep,
  slam,
  deploy,
  surge,
  bucket,
  sludge,
  geysers,
  fan,
  live_floor,
  beams,
  live_wall
};

struct BossAttackTuning {
  AbilityTimeline timeline;
  Force force;
  /// How many it makes, in each phase; how far apart they are (degrees, in a fan); and how long.
  std::array<int, 3> counts{1, 1, 1};
  float spacing = 0;
  float interval = 0;
  /// Of each.
  Vec2 size{};
  float speed = 0;
  float seconds = 0;
};

struct BossTuning {
  /// For each phase: its attacks, which it goes round, and the rest before each.
  std::array<List<BossAttack, 8>, 3> patterns;
  std::array<float, 3> pauses{};
  /// How much longer it will spend on getting to its place.
  float patience = 0;
  /// After this many it opens; or, being the Warden, the tether can take hold of it.
  int attacks_between = 0;
  float open_seconds = 0;
  /// Of its feet above the floor.
  float height = 0;
  /// No shot hurts it, even when it is open.
  bool needs_blade = false;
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
  float leap_seconds = 0;
  /// What a wall does to a charging lancer.
  Force crash;
  ShellTuning shell;

  float roar_seconds = 0;
  float dying_seconds = 0;
  struct Fights {
    BossTuning warden, dredger, herald;
  } fights;
  struct BossAttacks {
    BossAttackTuning volley, sweep, slam, deploy;
    BossAttackTuning surge, bucket, sludge, geysers;
    BossAttackTuning fan, live_floor, beams, live_wall;
  } boss_attacks;
};

}  // namespace metroidvania
