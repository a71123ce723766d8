// Nothing here blocks anyone, so it all lies flat or keeps to the corners.

#include "look/hud/icons.hpp"
#include "look/scenery/scenery.hpp"

namespace dungeon {
namespace {

void draw_rug(Canvas& canvas, Vec2 size, Color cloth) {
  const Rect rug = Rect::around({}, size);
  const Color thread = lerp(cloth, palette::gold, 0.6f);
  for (int tassel = 1; tassel < size.y / 7; ++tassel) {
    for (const float x : {rug.min.x - 4, rug.max.x + 4}) {
      canvas.tile(Rect::around({x, rug.min.y + tassel * 7}, {8, 3}), shade(palette::bone, -0.2f));
    }
  }
  canvas.tile(rug.grown(2), shade(cloth, -0.6f));
  canvas.tile(rug, shade(cloth, -0.2f));
  canvas.tile(rug.grown(-7), thread);
  canvas.tile(rug.grown(-10), cloth);
  const auto diamond = [&](Vec2 at, float radius, Color color) {
    const auto turned = canvas.scope({.at = at, .angle = pi / 4});
    canvas.rect(Rect::around({}, Vec2(radius * 1.41f)), color);
  };
  for (int stitch = -4; stitch <= 4; ++stitch) {
    for (const float edge : {-1.f, 1.f}) diamond({stitch * (size.x - 42) / 8, edge * (size.y / 2 - 20)}, 4, thread);
  }
  const float radius = size.y / 2 - 32;
  for (const float side : {-1.f, 1.f}) diamond({side * (radius + 16), 0}, radius / 2, shade(cloth, -0.2f));
  diamond({}, radius, thread);
  diamond({}, radius - 3.5f, shade(cloth, -0.2f));
  diamond({}, radius / 3, thread);
}

void draw_compass(Canvas& canvas, Color stone) {
  canvas.circle({}, 74, {.fill = shade(stone, -0.1f), .stroke = shade(stone, -0.42f), .stroke_width = 3});
  canvas.circle({}, 62, {.fill = shade(stone, 0.1f), .stroke = shade(stone, -0.3f), .stroke_width = 2});
  for (const int point : {1, 3, 5, 7, 0, 2, 4, 6}) {
    const auto turned = canvas.scope({.angle = point * pi / 4});
    const float reach = point % 2 == 0 ? 60 : 40;
    canvas.triangle({}, {reach, 0}, {12, -12}, shade(stone, 0.4f));
    canvas.triangle({}, {reach, 0}, {12, 12}, shade(stone, -0.26f));
    canvas.circle({68, 0}, 2.2f, palette::gold.faded(0.8f));
  }
}

void draw_drain(Canvas& canvas, Color stone) {
  canvas.circle({}, 46, {.fill = shade(stone, -0.06f), .stroke = shade(stone, -0.42f), .stroke_width = 2.5f});
  for (int joint = 0; joint < 10; ++joint) {
    canvas.line({}, from_angle(joint * tau / 10) * 45.f, 2, shade(stone, -0.4f));
  }
  canvas.circle({}, 29, {.fill = shade(stone, -0.72f), .stroke = shade(stone, 0.1f), .stroke_width = 3});
  for (int bar = -2; bar <= 2; ++bar) {
    const float half = std::sqrt(27 * 27 - bar * bar * 100.f);
    canvas.line({bar * 10, -half}, {bar * 10, half}, 3.5f, shade(stone, -0.12f));
  }
}

void draw_sigil(Canvas& canvas, const Decor& room) {
  const Color groove = shade(room.theme.floor, -0.45f);
  const Color heat = lerp(groove, "#ff7a5c", 0.42f + 0.08f * sin(room.clock * 2));
  canvas.circle({}, 106, groove);
  canvas.circle({}, 102, shade(room.theme.floor, -0.12f));
  canvas.circle({}, 85, heat);
  canvas.circle({}, 82.5f, shade(room.theme.floor, 0.04f));
  for (int point = 0; point < 8; ++point) {
    const auto turned = canvas.scope({.angle = point * tau / 8});
    canvas.line({83, 0}, from_angle(3 * tau / 8) * 83.f, 2.2f, heat);
    canvas.triangle({100, 0}, {88, -6}, {88, 6}, heat);
    canvas.circle(from_angle(tau / 16) * 94.f, 2.5f, heat);
  }
  canvas.ring({}, 22, 2.5f, heat);
}

void draw_urn(Canvas& canvas, Vec2 at, float size, Color glaze) {
  const auto placed = canvas.scope({.at = at, .scale = size});
  draw_shadow(canvas, {1, 9}, 12);
  canvas.ellipse({}, {11, 11.5f}, modeled(glaze));
  canvas.arc({0, -12}, 14, 0.95f, pi - 0.95f, 2, shade(glaze, 0.35f));
  canvas.ellipse({0, -10}, {7.5f, 4}, outlined(shade(glaze, 0.2f)));
  canvas.ellipse({0, -10}, {4.2f, 1.8f}, palette::ink);
}

void draw_candles(Canvas& canvas, Vec2 at, const Decor& room) {
  canvas.ellipse(at + Vec2(0, 4), {15, 6}, shade(palette::bone, -0.35f));
  for (const Vec3 candle : {Vec3(0, -1, 16), Vec3(-8, 4, 10), Vec3(8, 5, 7)}) {
    const Vec2 foot = at + Vec2(candle);
    canvas.rounded_rect({foot - Vec2(3, candle.z), foot + Vec2(3, 0)}, 1.5f, outlined(palette::bone, 1.4f));
    draw_flame(canvas, foot - Vec2(0, candle.z + 2), 0.32f, room.theme.fire, room.clock + candle.z);
  }
  draw_glow(canvas, at - Vec2(0, 10), 42, room.theme.fire.faded(0.22f));
}

void draw_mushrooms(Canvas& canvas, Vec2 at, float clock) {
  draw_glow(canvas, at, 38, palette::sky.faded(0.2f + 0.05f * sin(clock * 2 + at.x)));
  for (const Vec3 growth : {Vec3(0, 0, 1), Vec3(-10, 6, 0.65f), Vec3(9, 8, 0.75f)}) {
    const auto placed = canvas.scope({.at = at + Vec2(growth), .scale = growth.z});
    canvas.line({}, {0, -8}, 5, outlined(palette::bone, 1.5f));
    canvas.pie({0, -6}, 9, pi, tau, modeled(palette::sky, 1.8f));
    canvas.circle({-3, -10}, 1.5f, palette::white);
  }
}

void draw_hoard(Canvas& canvas, Vec2 at, float clock, Random& random) {
  draw_shadow(canvas, at + Vec2(0, 11), 27);
  for (int row = 0; row < 5; ++row) {
    for (int coin = 0; coin < 5 - row; ++coin) {
      const Vec2 place = at + Vec2((coin - (4 - row) / 2.f) * 10 + random.between(-2, 2), 9 - row * 5);
      canvas.ellipse(place, {6.5f, 4},
                     {.fill = shade(palette::gold, row * 0.08f), .stroke = "#96591c", .stroke_width = 1.4f});
    }
  }
  draw_sparkle(canvas, at + Vec2(8, -7), 8 * hump(repeat(clock + at.x + at.y * 0.3f, 1.9f) * 2), palette::white);
}

void draw_old_bone(Canvas& canvas, Vec2 at, float angle, Color color) {
  const auto placed = canvas.scope({.at = at, .angle = angle});
  for (const auto& [grown, paint] : {std::pair(1.3f, palette::ink.faded(0.55f)), {0.f, color}}) {
    canvas.line({-7, 0}, {7, 0}, 2.8f + 2 * grown, paint);
    for (const Vec2 knob : {Vec2(-8, -1.6f), Vec2(-8, 1.6f), Vec2(8, -1.6f), Vec2(8, 1.6f)}) {
      canvas.circle(knob, 2 + grown, paint);
    }
  }
}

void draw_corner_prop(Canvas& canvas, Vec2 out, const Decor& room, Random& random) {
  const Vec2 at = room_inside.center() + out * (room_inside.size() / 2.f - Vec2(22, 17));
  const int choice = random.below(3);
  if (room.kind == RoomKind::treasure) {
    draw_hoard(canvas, at - out * Vec2(10, 4), room.clock, random);
  } else if (room.kind == RoomKind::boss) {
    draw_candles(canvas, at, room);
    draw_skull(canvas, at - Vec2(out.x * 27, -2), 0.85f);
  } else if (choice == 0) {
    draw_urn(canvas, at - Vec2(out.x * 21, 0), 0.8f, "#6d8fb0");
    draw_urn(canvas, at, 1.1f, "#a9705c");
  } else if (choice == 1) {
    draw_candles(canvas, at, room);
  } else {
    draw_mushrooms(canvas, at, room.clock);
  }
}

}  // namespace

void draw_centerpiece(Canvas& canvas, const Decor& room) {
  const auto centered = canvas.scope({.at = room_inside.center()});
  const int choice = room.random.fork("centerpiece").below(4);
  if (room.kind == RoomKind::start) {
    draw_compass(canvas, room.theme.floor);
  } else if (room.kind == RoomKind::boss) {
    draw_sigil(canvas, room);
  } else if (room.kind == RoomKind::treasure) {
    draw_rug(canvas, {300, 190}, shade(room.theme.banner, -0.15f));
  } else if (choice < 2) {
    draw_rug(canvas, {230, 140}, choice == 0 ? Color("#6d3a62") : Color("#35557f"));
  } else {
    draw_drain(canvas, room.theme.floor);
  }
}

void draw_clutter(Canvas& canvas, const Decor& room) {
  Random random = room.random.fork("clutter");
  for (int piece = 0; piece < 9; ++piece) {
    const Vec2 around = from_angle(random.between(0, tau));
    const Vec2 at = room_inside.center() + around * room_inside.size() * random.between(0.36f, 0.45f);
    if (piece < room.theme.bones) {
      draw_old_bone(canvas, at, random.between(0, pi), lerp(room.theme.floor, palette::bone, 0.6f));
    } else {
      for (const Vec3 pebble : {Vec3(0, 0, 4), Vec3(7, 3, 2.4f)}) {
        canvas.ellipse(at + Vec2(pebble) + Vec2(0.5f, 1.5f), Vec2(1.1f, 0.8f) * pebble.z,
                       shade(room.theme.floor, -0.45f));
        canvas.ellipse(at + Vec2(pebble), Vec2(1, 0.75f) * pebble.z, shade(room.theme.floor, 0.14f));
      }
    }
  }
  for (const Vec2 out : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)})
    draw_corner_prop(canvas, out, room, random);
}

}  // namespace dungeon
