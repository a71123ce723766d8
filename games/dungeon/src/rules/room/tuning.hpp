#pragma once

#include "rules/basics.hpp"

namespace dungeon {

inline constexpr Vec2 screen_size{880, 660};
inline constexpr float tile_size = 44;
/// Counting the walls, which are one tile thick.
inline constexpr IVec2 room_tiles{15, 11};
inline constexpr Vec2 room_corner{110, 80};
inline constexpr float door_width = 3 * tile_size;

/// How far to each side of a doorstep two heroes stand.
inline constexpr float party_spread = 22;

struct RoomTuning {
  /// How long a hero who has just come in can't be hurt, and can't leave.
  int entry_invulnerability = 20;
  int door_lock = 15;
};

}  // namespace dungeon
