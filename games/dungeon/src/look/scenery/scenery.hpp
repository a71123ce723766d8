#pragma once

#include <optional>

#include "look/hud/prompts.hpp"
#include "look/staging.hpp"

namespace dungeon {

/// Each wall leans out from the floor, so that all four show their faces, and has a flat cap beyond that.
inline constexpr float wall_face = 48;
inline constexpr float wall_cap = 15;
/// From one room's middle to the next.
inline constexpr Vec2 room_pitch{room_inside.max.x - room_inside.min.x + 2 * (wall_face + wall_cap),
                                 room_inside.max.y - room_inside.min.y + 2 * (wall_face + wall_cap)};

struct Theme {
  Color floor;
  Color wall;
  Color fire;
  Color banner;
  /// How many of each lie about.
  int moss = 0;
  int cracks = 0;
  int bones = 0;
};

/// A room, as its scenery needs it.
struct Decor {
  RoomKind kind = RoomKind::normal;
  Theme theme;
  /// What lies behind each side's door.
  std::array<std::optional<RoomKind>, 4> doors;
  /// Each part forks its own stream from this, so a room is the same in every frame and on every visit.
  Random random;
  float gates_open = 1;
  float clock = 0;
};

Theme theme_of(RoomKind kind, int variant);
/// Puts the origin at the middle of a wall's foot, with x along the wall and y into the room.
Placement along_wall(Side side);
float wall_half_length(Side side);

/// In the order they are drawn.
void draw_walls(Canvas& canvas, const Decor& room);
void draw_doors(Canvas& canvas, const Decor& room);
void draw_flagstones(Canvas& canvas, const Decor& room);
void draw_centerpiece(Canvas& canvas, const Decor& room);
void draw_clutter(Canvas& canvas, const Decor& room);
void draw_lighting(Canvas& canvas, const Decor& room);
/// All of those.
void draw_room(Canvas& canvas, const Decor& room);

void draw_flame(Canvas& canvas, Vec2 base, float size, Color color, float clock);
void draw_chest(Canvas& canvas, const Staging& staging, bool looted);

void draw_rooms(Canvas& canvas, const World& world, const View& view, const Prompts& prompts);

}  // namespace dungeon
