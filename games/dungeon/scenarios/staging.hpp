#pragma once

// What the scenarios' scenes and drives share.

#include "arranging.hpp"
#include "lab.hpp"
#include "rules/actions.hpp"
#include "rules/floor/floor.hpp"
#include "rules/hero/hero.hpp"
#include "rules/room/walls.hpp"
#include "rules/run/run.hpp"

namespace dungeon {

inline Vec2 middle() { return room_inside.center(); }

/// Skips the title, and returns the hero.
inline Entity begin_at(World& world, Vec2 place) {
  world.resource<Run>().phase = Phase::playing;
  world.emit(PhaseChanged{Phase::playing});
  return spawn_hero(world, 0, place);
}

/// Begins on the step of a door that leads, away from the start, to a room of this kind.
inline void begin_outside(World& world, RoomKind kind) { begin_at(world, doorstep(go_next_to(world, kind))); }

inline Vec2 hero_place(const Drive& drive) {
  return place_of(drive.world(), drive.world().query<const Hero>().first());
}
inline Side nearest_door(const Drive& drive) { return side_toward(hero_place(drive) - middle()); }

inline Phase phase_of(const Drive& drive) { return drive.world().resource<Run>().phase; }

/// Waits for the world's own steps, which a hit-stop holds back.
inline Script steps(Drive& drive, u64 count) {
  const u64 last = drive.world().time().step + count;
  while (drive.world().time().step < last) co_await drive.ticks(1);
}

/// From in line with a door, into the room beyond it.
inline Script walk_through(Drive& drive, Side side) {
  const double room = drive.value("room").value;
  drive.steer("move", heading_of(side));
  co_await drive.until("the hero is through the door", [&] { return drive.value("room").value != room; }, 5);
  drive.steer("move", {});
}

}  // namespace dungeon
