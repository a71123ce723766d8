#pragma once

#include "rules/enemies/tuning.hpp"
#include "rules/floor/floor.hpp"

namespace dungeon {

struct Enemy {
  EnemyKind kind = EnemyKind::normal;
  /// While either of these runs, it neither chases nor wounds.
  int waking = 0;
  int waiting = 0;
  /// While this runs, the knife can't cut it.
  int hit_timer = 0;

  [[nodiscard]] bool active() const { return waking == 0 && waiting == 0; }
};

/// On an enemy that is being thrown, and so neither chases nor wounds.
struct Knockback {
  Vec2 heading{};
  float strength = 0;
};

/// Busy with an attack of its own: it doesn't chase, and blows glance off it.
struct Warded {};
/// Above heroes and their weapons.
struct Airborne {};

struct Blow {
  int damage = 0;
  int hit_timer = 0;
  Vec2 heading{};
  float knockback = 0;
  /// Whose it is.
  int seat = 0;
};

struct EnemyHurt {
  Entity enemy;
  Vec2 at{};
  Blow blow;
};
struct BlowGlanced {
  Entity enemy;
  Vec2 at{};
  Vec2 heading{};
};
struct EnemyDied {
  EnemyKind kind = EnemyKind::normal;
  Vec2 at{};
  Vec2 heading{};
};

/// False if the blow glanced off.
bool strike(World& world, Entity target, const Blow& blow);
/// The warning before a touch: it rises from 0 to 1 as the enemy closes on a hero.
float wind_up(const World& world, Entity entity);

void recover_enemies(Query<Enemy> enemies);
void knock_back(World& world, const EnemyTuning& tuning, const Floor& floor);
void chase(World& world, const EnemyTuning& tuning, const Floor& floor);
void touch(World& world, const EnemyTuning& tuning);

}  // namespace dungeon
