#include "look/scenery/scenery.hpp"

#include "rules/party/party.hpp"

namespace dungeon {
namespace {

Decor decor_of(const Floor& floor, int index, const Staging& staging) {
  const Room& room = floor.rooms[index];
  Decor decor{.kind = room.kind,
              .theme = theme_of(room.kind, index),
              .random = Random(staging.floor_seed * floor.rooms.capacity() + index),
              .gates_open = index == floor.current ? staging.gates_open : 1,
              .clock = staging.clock};
  for (const Side side : sides) {
    if (room.has_door(side)) decor.doors[static_cast<int>(side)] = floor.rooms[room.beyond(side)].kind;
  }
  return decor;
}

/// The rock that the keep is cut into, which fills whatever the window shows beyond the room.
void draw_bedrock(Canvas& canvas, Vec2 room_shift) {
  constexpr Vec2 block{room_pitch.x / 12, room_pitch.y / 16};
  // Past this it has faded into the night, however oddly shaped the window is.
  const Rect most = Rect::around(room_inside.center(), room_pitch * 5.f);
  const Rect seen{max(canvas.visible().min, most.min), min(canvas.visible().max, most.max)};
  const IVec2 first = floor(seen.min / block), last = ceil(seen.max / block);
  const Rect hidden = Rect::around(room_inside.center(), room_pitch - 2.f * block);
  for (int row = first.y; row <= last.y; ++row) {
    for (int column = first.x - 1; column <= last.x; ++column) {
      const Vec2 corner = Vec2(column + (row & 1) / 2.f, row) * block;
      // The pattern repeats with the rooms, so nothing jumps when the camera changes room.
      Random random((row + 1600) % 16 * 12 + (column + 1200) % 12);
      const Vec2 center = corner + block / 2.f;
      if (random.chance(0.35f) || hidden.contains(center) || hidden.contains(center - room_shift)) continue;
      const float light = afterglow(length((center - seen.center()) / seen.size()), 0.72f);
      canvas.tile(Rect::at(corner, block - 4.f),
                  lerp(palette::night, palette::trim, light * random.between(0.2f, 0.6f)));
    }
  }
}

/// The first room teaches the controls on its floor.
void draw_floor_lessons(Canvas& canvas, const Prompts& prompts, bool party) {
  const auto faint = canvas.scope({.at = room_inside.center(), .opacity = 0.85f});
  draw_lesson(canvas, {-180, -8}, prompts.of("move"), "MOVE");
  draw_lesson(canvas, {180, -8}, prompts.attacks(), "ATTACK");
  draw_lesson(canvas, {0, 128}, prompts.of("swap"), "SWAP WEAPON");
  if (!party) draw_lesson(canvas, {0, -144}, prompts.invitation(), "SECOND PLAYER JOINS");
}

}  // namespace

Theme theme_of(RoomKind kind, int variant) {
  constexpr std::array<Theme, 3> halls{{{"#6a74a8", "#4c4a82", palette::flame, "#c23a52", 4, 5, 2},
                                        {"#5a82a6", "#3f527f", palette::flame, "#d98a2b", 8, 4, 1},
                                        {"#7c6ea6", "#56437e", palette::flame, "#2f9c8b", 2, 6, 4}}};
  switch (kind) {
    case RoomKind::start:
      return {"#608f8e", "#40667a", palette::flame, "#2f8fb5", 11, 4};
    case RoomKind::treasure:
      return {"#bf9666", "#8a5c4e", "#ffa838", "#1f9a94", 0, 3};
    case RoomKind::boss:
      return {"#6b4f7a", "#4f2f58", "#ff6a2a", "#b8243f", 0, 7, 5};
    case RoomKind::normal:
      break;
  }
  return halls[variant % halls.size()];
}

Placement along_wall(Side side) {
  const Vec2 out = heading_of(side);
  return {.at = room_inside.center() + out * room_inside.size() / 2.f, .angle = angle_of(out) + pi / 2};
}

float wall_half_length(Side side) {
  return (heading_of(side).x == 0 ? room_inside.size().x : room_inside.size().y) / 2;
}

void draw_room(Canvas& canvas, const Decor& room) {
  draw_walls(canvas, room);
  draw_doors(canvas, room);
  draw_flagstones(canvas, room);
  draw_centerpiece(canvas, room);
  draw_clutter(canvas, room);
  draw_lighting(canvas, room);
}

void draw_rooms(Canvas& canvas, const World& world, const View& view, const Prompts& prompts) {
  if (world.resource<Run>().phase == Phase::title) return;
  const Floor& floor = world.resource<Floor>();
  const Staging& staging = staging_of(view);
  const auto draw_one = [&](int index, Vec2 shift) {
    const auto shifted = canvas.scope({.at = shift});
    const Room& room = floor.rooms[index];
    draw_room(canvas, decor_of(floor, index, staging));
    if (room.kind == RoomKind::start) draw_floor_lessons(canvas, prompts, is_party(world));
    if (room.kind == RoomKind::treasure) draw_chest(canvas, staging, room.looted);
  };

  const bool sliding = staging.slide_left() > 0;
  const Vec2 behind = sliding ? -heading_of(staging.entry.heading) * room_pitch : Vec2(0);
  draw_bedrock(canvas, behind);
  if (sliding) draw_one(staging.entry.from, behind);
  draw_one(floor.current, {});
}

}  // namespace dungeon
