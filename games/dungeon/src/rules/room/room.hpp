#pragma once

#include "rules/room/walls.hpp"

namespace dungeon {

/// On everything that is left behind when the heroes go through a door.
struct InRoom {};

struct DoorLock {
  int steps = 0;
};

struct RoomEntered {
  int from = 0;
  int to = 0;
  /// The way that the heroes walked.
  Side heading = Side::up;
};
struct DoorsShut {};
struct DoorsOpened {};

/// Takes every hero through the current room's door on that side.
void go_through(World& world, Side side);

void clear_room(World& world, Floor& floor);
void use_doors(World& world, const Floor& floor, DoorLock& lock);

}  // namespace dungeon
