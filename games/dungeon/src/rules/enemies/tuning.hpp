#pragma once

#include "rules/room/tuning.hpp"

namespace dungeon {

enum class EnemyKind : u8 { normal, fast, boss };

struct Breed {
  float width = 0;
  int health = 0;
  float speed = 0;
  int damage = 0;
  /// How long it takes to rise, still and harmless, while the player reads the room.
  int waking = 0;
};

struct EnemyTuning {
  Breed normal{.width = 32, .health = 3, .speed = 1.15f, .damage = 1, .waking = 40};
  Breed fast{.width = 26, .health = 2, .speed = 1.9f, .damage = 1, .waking = 40};
  Breed boss{.width = 46, .health = 10, .speed = 0.9f, .damage = 2, .waking = 110};
  float sight = 500;
  /// How deep it presses into a hero. Any deeper and it would be hidden, and too close for the knife.
  float deepest_overlap = 5;
  /// How long one that has wounded a hero stands back.
  int wait_after_touch = 30;
  /// How long before it could touch a hero it begins to rear up.
  int wind_up = 30;
  /// Pixels a step for each unit of a knockback's strength.
  float knockback_speed = 3;
  float knockback_decay = 0.85f;
  float weakest_knockback = 0.1f;

  [[nodiscard]] const Breed& of(EnemyKind kind) const {
    if (kind == EnemyKind::boss) return boss;
    return kind == EnemyKind::fast ? fast : normal;
  }
};

struct SpawnTuning {
  int fewest = 2;
  int most = 4;
  float fast_chance = 0.3f;
  /// The least distances, so that nobody walks into an ambush.
  float from_edge = 2 * tile_size;
  float from_door = 180;
  float from_hero = 150;
  float from_each_other = 60;
  int tries = 100;
};

}  // namespace dungeon
