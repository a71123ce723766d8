#pragma once

#include "rules/basics.hpp"
#include "rules/floor/tuning.hpp"

namespace dungeon {

enum class RoomKind : u8 { start, normal, treasure, boss };

inline constexpr int no_room = -1;

struct Room {
  IVec2 cell{};
  RoomKind kind = RoomKind::normal;
  /// The room behind each side's door.
  std::array<int, 4> neighbors{no_room, no_room, no_room, no_room};
  bool visited = false;
  /// Its doors are open for good.
  bool cleared = false;
  bool looted = false;

  [[nodiscard]] int beyond(Side side) const { return neighbors[static_cast<int>(side)]; }
  [[nodiscard]] bool has_door(Side side) const { return beyond(side) != no_room; }
};

/// A tree of rooms, with the start first. Only the current room has entities in the world.
struct Floor {
  List<Room, 16> rooms;
  int current = 0;

  Room& here() { return rooms[current]; }
  [[nodiscard]] const Room& here() const { return rooms[current]; }
};

/// It has exactly one boss, at a dead end, and at least one treasure room.
Floor generate_floor(const FloorTuning& tuning, Random& random);

}  // namespace dungeon
