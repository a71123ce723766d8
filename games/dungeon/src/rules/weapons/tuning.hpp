#pragma once

namespace dungeon {

/// Its values are in tuning/pistol.json.
struct PistolTuning {
  int cooldown = 0;
  int damage = 0;
  float shot_radius = 0;
  float shot_speed = 0;
  int shot_life = 0;
  /// How long a struck enemy is safe from the knife. Shots can always hit.
  int hit_timer = 0;
};

/// Its values are in tuning/knife.json.
struct KnifeTuning {
  int cooldown = 0;
  int damage = 0;
  /// The side of the square that it cuts, and how far from the hero's centre that begins.
  float size = 0;
  float gap = 0;
  int life = 0;
  /// No shorter than `life`, so that a swing cuts each enemy once.
  int hit_timer = 0;
  float knockback = 0;
};

}  // namespace dungeon
