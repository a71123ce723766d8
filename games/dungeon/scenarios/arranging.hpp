#pragma once

// Ways to arrange a world before it is played, for the scenarios and the tests alike.

#include "rules/enemies/enemies.hpp"
#include "rules/enemies/spawns.hpp"

namespace dungeon {

/// Makes the current room a cleared one with a door that leads, away from the start, to a room of this kind. Returns
/// the door's side.
inline Side go_next_to(World& world, RoomKind kind) {
  Floor& floor = world.resource<Floor>();
  for (int from = 0; from < floor.rooms.size(); ++from) {
    for (const Side side : sides) {
      const int to = floor.rooms[from].beyond(side);
      if (to < from || floor.rooms[to].kind != kind) continue;
      floor.current = from;
      floor.here().cleared = floor.here().visited = true;
      return side;
    }
  }
  fail("This seed's floor has no such room. Use another seed.");
}

/// An enemy that is awake. It shuts the doors.
inline Entity place_enemy(World& world, EnemyKind kind, Vec2 place) {
  world.resource<Floor>().here().cleared = false;
  const Entity enemy = spawn_enemy(world, kind, place);
  world.get<Enemy>(enemy).waking = 0;
  return enemy;
}

/// One that stands still, and has plenty of health.
inline Entity place_dummy(World& world, Vec2 place) {
  const Entity dummy = place_enemy(world, EnemyKind::normal, place);
  world.get<Enemy>(dummy).waiting = 1'000'000;
  world.add(dummy, Health{100, 100});
  return dummy;
}

}  // namespace dungeon
