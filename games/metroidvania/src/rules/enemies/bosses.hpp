#pragma once

#include "rules/enemies/enemies.hpp"

namespace metroidvania {

enum class BossState : u8 {
  /// As it wakes, and between phases.
  roaring,
  /// Taking up its place for the next attack.
  stalking,
  attacking,
  open,
  /// It has no health, and is defeated when this ends.
  dying,
};

struct Boss {
  /// From 1 to 3.
  int phase = 1;
  /// Blows can hurt it now.
  bool exposed = false;
  BossState state{};
  /// Since the state began.
  int steps = 0;
  /// The one under way, or else the next.
  BossAttack attack{};
  /// Attacks made in this phase, and since it was last open.
  int turn = 0;
  int spent = 0;
  int openings = 0;
  /// Between its walls, and from its arena's top to the floor.
  Rect room{};
};

/// One of the Warden's drones.
struct Minion {
  /// It is on the tether, or still flying from it.
  bool slung = false;
};

inline bool is_boss(EnemyKind kind) { return kind >= EnemyKind::warden; }
const BossTuning& boss_tuning(const World& world, EnemyKind kind);
const BossAttackTuning& tuning_of(const World& world, BossAttack attack);
/// The way that one of the shots of the Herald's fan goes.
Vec2 fan_way(Vec2 aim, const BossAttackTuning& fan, int number, int count);

/// Whether a boss's shield or armour stops a blow that has reached a part with this multiplier.
bool turns_aside(World& world, Entity enemy, const Blow& blow, float multiplier, Vec2 at);
/// Whether it has no health left, but has yet to finish falling apart.
bool is_dying(const World& world, Entity enemy);

}  // namespace metroidvania
