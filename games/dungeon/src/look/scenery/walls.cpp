#include "look/hud/icons.hpp"
#include "look/scenery/scenery.hpp"

namespace dungeon {
namespace {

/// The light comes from the bottom of the screen, so the far wall is the brightest.
float wall_light(Side side) { return side == Side::up ? 0.04f : side == Side::down ? -0.24f : -0.12f; }

void draw_brick_courses(Canvas& canvas, float half_length, Color color, Random& random) {
  constexpr int courses = 4;
  constexpr float height = wall_face / courses;
  for (int course = 0; course < courses; ++course) {
    const float top = -(course + 1) * height;
    const float reach = half_length - top - height / 2;
    for (float x = -reach - (course % 2) * 17; x < reach;) {
      const float length = random.between(28, 42);
      const Color brick = shade(color, random.between(-0.1f, 0.07f) - 0.26f + course * 0.085f);
      const Rect face{{std::max(x, -reach) + 1, top + 1}, {std::min(x + length, reach) - 1, top + height - 1}};
      canvas.tile(face, brick);
      canvas.tile({face.min, {face.max.x, face.min.y + 2}}, shade(brick, 0.13f));
      x += length;
    }
  }
}

void draw_cap_stones(Canvas& canvas, float half_length, Color color, Random& random) {
  const float reach = half_length + wall_face;
  const int stones = static_cast<int>(reach / 24);
  for (int stone = 0; stone < stones; ++stone) {
    const Rect top =
        Rect::at({lerp(-reach, reach, 1.f * stone / stones), -wall_face - wall_cap}, {2 * reach / stones, wall_cap})
            .grown(-1);
    const Color face = shade(color, random.between(0.2f, 0.32f));
    canvas.tile(top, face);
    canvas.tile({{top.min.x, top.max.y - 2.5f}, top.max}, shade(face, 0.3f));
  }
}

void draw_corner_tower(Canvas& canvas, Vec2 out, Color color) {
  const Vec2 foot = room_inside.center() + out * room_inside.size() / 2.f;
  const Vec2 top = foot + out * (wall_face + 5);
  canvas.line(foot, top, 15, outlined(shade(color, -0.14f)));
  canvas.line(foot + out * 4.f, top, 3, shade(color, 0.12f));
  canvas.rounded_rect(Rect::around(top, {34, 34}), 4, modeled(shade(color, 0.24f), 2.5f));
  canvas.rounded_rect(Rect::around(top, {17, 17}), 2, outlined(shade(color, -0.12f), 1.5f));
}

void draw_banner(Canvas& canvas, float x, const Decor& room) {
  const float sway = 1.3f * sin(room.clock * 1.6f + x);
  const auto hung = canvas.scope({.at = {x, -wall_face}});
  canvas.polygon({{-13, 0}, {13, 0}, {13 + sway, 40}, {sway, 32}, {-13 + sway, 40}}, modeled(room.theme.banner));
  canvas.polygon({{0, 9}, {6, 17}, {0, 25}, {-6, 17}}, palette::gold);
  canvas.line({-16, 1}, {16, 1}, 4, outlined(palette::gold, 1.5f));
}

void draw_gate(Canvas& canvas, float open) {
  const float foot = lerp(0, -wall_face + 11, smoothstep(0, 1, open));
  for (int bar = -3; bar <= 3; ++bar) {
    const float x = bar * 17.f;
    canvas.polygon({{x - 3, -wall_face}, {x + 3, -wall_face}, {x + 3, foot - 6}, {x, foot + 1}, {x - 3, foot - 6}},
                   outlined("#a7abc9", 1.5f));
  }
  for (const float up : {13.f, 29.f}) {
    if (foot - up < -wall_face + 4) continue;
    canvas.rect(Rect::around({0, foot - up}, {door_width, 6}), modeled(palette::iron, 1.5f));
    for (int bar = -3; bar <= 3; ++bar) canvas.circle({bar * 17.f, foot - up}, 1.4f, palette::steel);
  }
}

void draw_doorframe(Canvas& canvas, Color stone) {
  constexpr float half = door_width / 2;
  for (const float side : {-1.f, 1.f}) {
    for (int block = 0; block < 3; ++block) {
      const float width = block == 1 ? 15 : 19;
      canvas.rounded_rect(Rect::around({side * (half + width / 2 - 2), -8 - block * 15.f}, {width, 15}), 2,
                          modeled(shade(stone, block * 0.07f - 0.12f)));
    }
  }
  for (const int block : {-3, 3, -2, 2, -1, 1, 0}) {
    const auto set =
        canvas.scope({.at = {block * 23.5f, -wall_face - 9 + block * block * 0.85f}, .angle = block * 0.075f});
    canvas.rounded_rect(Rect::around({}, {25, 19}), 2.5f, modeled(shade(stone, 0.1f)));
  }
}

/// Its colour and its emblem tell the player what lies behind, so going there is a choice.
void draw_door(Canvas& canvas, Side side, RoomKind beyond, const Decor& room) {
  const bool special = beyond == RoomKind::boss || beyond == RoomKind::treasure;
  const Color accent = beyond == RoomKind::boss ? palette::blood : palette::gold;
  const Color depths = special ? shade(accent, -0.35f + 0.08f * sin(room.clock * 3)) : palette::night;
  const Placement wall = along_wall(side);
  const auto placed = canvas.scope(wall);

  canvas.rect({{-door_width / 2, -wall_face - 4}, {door_width / 2, 0}},
              {.fill = depths, .gradient = Gradient::along({0, 1}, shade(room.theme.floor, -0.3f))});
  for (const float y : {-11.f, -21.f, -29.f}) {
    canvas.rect(Rect::around({0, y}, {door_width, 2}), palette::ink.faded(0.35f));
  }
  draw_gate(canvas, room.gates_open);
  draw_doorframe(canvas, special ? shade(accent, -0.2f) : shade(room.theme.wall, 0.4f));
  if (!special) return;

  const auto upright = canvas.scope({.at = {0, -wall_face - 7}, .angle = -wall.angle});
  canvas.circle({}, 15, {.fill = palette::panel, .stroke = accent, .stroke_width = 2.5f});
  beyond == RoomKind::boss ? draw_skull(canvas, {}, 1) : draw_gem(canvas, {}, 1);
}

}  // namespace

void draw_walls(Canvas& canvas, const Decor& room) {
  Random random = room.random.fork("walls");
  for (const Side side : sides) {
    const auto placed = canvas.scope(along_wall(side));
    const float reach = wall_half_length(side) + wall_face + wall_cap + 1;
    canvas.tile({{-reach, -wall_face - wall_cap - 1}, {reach, 0}}, shade(room.theme.wall, -0.72f));
  }
  for (const Side side : sides) {
    const auto placed = canvas.scope(along_wall(side));
    draw_brick_courses(canvas, wall_half_length(side), shade(room.theme.wall, wall_light(side)), random);
    draw_cap_stones(canvas, wall_half_length(side), room.theme.wall, random);
  }
  for (const Vec2 out : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)}) {
    draw_corner_tower(canvas, out, room.theme.wall);
  }
  for (const Side side : sides) {
    const auto placed = canvas.scope(along_wall(side));
    if (!room.doors[static_cast<int>(side)]) draw_banner(canvas, 0, room);
    if (heading_of(side).x != 0) continue;
    for (const float x : {-225.f, 225.f}) draw_banner(canvas, x, room);
  }
}

void draw_doors(Canvas& canvas, const Decor& room) {
  for (const Side side : sides) {
    if (const auto beyond = room.doors[static_cast<int>(side)]) draw_door(canvas, side, *beyond, room);
  }
}

}  // namespace dungeon
