#pragma once

namespace dungeon {

struct FloorTuning {
  int fewest_rooms = 8;
  int most_rooms = 12;
  /// How many cells the map may spread from the first room.
  int reach = 3;
  float boss_chance = 0.2f;
  int rooms_before_boss = 3;
  float treasure_chance = 0.12f;
  int rooms_before_treasure = 2;
};

}  // namespace dungeon
