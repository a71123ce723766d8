#pragma once

namespace dungeon {

struct PistolTuning {
  int cooldown = 10;
  int damage = 1;
  float shot_radius = 5;
  float shot_speed = 7;
  int shot_life = 80;
  /// How long a struck enemy is safe from the knife. Shots can always hit.
  int hit_timer = 8;
};

struct KnifeTuning {
  int cooldown = 22;
  int damage = 2;
  /// The side of the square that it cuts, and how far from the hero's centre that begins.
  float size = 50;
  float gap = 22;
  int life = 10;
  /// No shorter than `life`, so that a swing cuts each enemy once.
  int hit_timer = 10;
  float knockback = 10;
};

}  // namespace dungeon
