#include "rules/room/walls.hpp"

namespace dungeon {
namespace {

/// How far a square can go along one axis, given where it is on the other.
float slide_axis(const Room& room, Vec2 at, float half, int axis, float motion) {
  const int across = 1 - axis;
  const Vec2 middle = room_inside.center();
  const float aside = std::abs(at[across] - middle[across]) + half;
  const float wanted = at[axis] + motion;

  const bool between_doorposts = aside > room_inside.size()[across] / 2;
  if (between_doorposts) {
    return clamp(wanted, middle[axis] - door_width / 2 + half, middle[axis] + door_width / 2 - half);
  }
  const bool fits_door = aside <= door_width / 2;
  const bool low_open = fits_door && is_open(room, axis == 0 ? Side::left : Side::up);
  const bool high_open = fits_door && is_open(room, axis == 0 ? Side::right : Side::down);
  return clamp(wanted, (low_open ? room_bounds : room_inside).min[axis] + half,
               (high_open ? room_bounds : room_inside).max[axis] - half);
}

}  // namespace

Rect doorway(Side side) {
  const Vec2 out = heading_of(side);
  const Vec2 center = room_bounds.center() + out * (room_bounds.size() - tile_size) / 2.f;
  return Rect::around(center, out.x == 0 ? Vec2(door_width, tile_size) : Vec2(tile_size, door_width));
}

Vec2 doorstep(Side side) { return doorway(side).center() - heading_of(side) * tile_size; }

Vec2 slide(const Room& room, Vec2 from, float width, Vec2 motion) {
  from.x = slide_axis(room, from, width / 2, 0, motion.x);
  from.y = slide_axis(room, from, width / 2, 1, motion.y);
  return from;
}

bool in_wall(const Room& room, Vec2 point) {
  if (room_inside.contains(point)) return false;
  for (const Side side : sides) {
    if (is_open(room, side) && doorway(side).contains(point)) return false;
  }
  return true;
}

}  // namespace dungeon
