#pragma once

// The shape that every room has, and what it stops.

#include "rules/floor/floor.hpp"
#include "rules/room/tuning.hpp"

namespace dungeon {

inline constexpr Rect room_bounds{room_corner,
                                  {room_corner.x + room_tiles.x * tile_size, room_corner.y + room_tiles.y* tile_size}};
/// What the walls enclose.
inline constexpr Rect room_inside{{room_bounds.min.x + tile_size, room_bounds.min.y + tile_size},
                                  {room_bounds.max.x - tile_size, room_bounds.max.y - tile_size}};

/// The three tiles of wall that a side's door takes.
Rect doorway(Side side);
/// The middle of the tile just inside a side's door.
Vec2 doorstep(Side side);

inline bool is_open(const Room& room, Side side) { return room.cleared && room.has_door(side); }

/// Where a square ends up when it tries to move by `motion`, sliding along walls and shut doors.
Vec2 slide(const Room& room, Vec2 from, float width, Vec2 motion);
bool in_wall(const Room& room, Vec2 point);

}  // namespace dungeon
