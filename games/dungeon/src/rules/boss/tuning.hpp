#pragma once

namespace dungeon {

/// His size, health, pace and touch are in EnemyTuning, with the other breeds'.
struct BossTuning {
  int wind_up = 54;
  int enraged_wind_up = 42;
  /// His aim is fixed for the end of a wind-up, which is time enough to walk out of any attack.
  int aim_locked = 26;
  /// He is enraged at this share of his health.
  float enraged_below = 0.5f;
  /// He strings one more attack together for each this many points lost.
  int damage_per_extra_attack = 3;

  /// After a string of attacks his ward drops: he reels, then stalks, until the time or the damage is used up.
  int reel = 70;
  int opening = 200;
  int damage_per_opening = 3;

  float charge_speed = 10;

  int leap_flight = 30;
  float leap_radius = 74;

  int burst_waves = 3;
  int burst_interval = 22;
  int embers_per_wave = 12;
  float ember_speed = 2.8f;
  float ember_radius = 6;
  int ember_damage = 1;
};

}  // namespace dungeon
