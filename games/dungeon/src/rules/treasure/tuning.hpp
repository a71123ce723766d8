#pragma once

namespace dungeon {

struct TreasureTuning {
  /// How near a hero's centre must come to a chest's.
  float reach = 44;
  /// Every chest heals, so that even a relic that doesn't suit the player repays the detour.
  int heal = 2;

  int heart_health = 2;
  float boots_speed = 4;
  int trigger_cooldown = 6;
  float fan_radians = 0.2f;
  float blade_size = 80;
};

}  // namespace dungeon
