#include "look/scenery/scenery.hpp"

namespace dungeon {
namespace {

/// About 1, never repeating visibly.
float flicker(float clock) { return 1 + 0.07f * sin(clock * 11) + 0.05f * sin(clock * 17.3f + 1); }

void draw_torch(Canvas& canvas, Vec2 at, Color fire, float clock) {
  canvas.line(at + Vec2(0, 3), at + Vec2(0, 15), 5, outlined(palette::wood, 1.6f));
  canvas.polygon({at + Vec2(-8, 0), at + Vec2(8, 0), at + Vec2(4, 7), at + Vec2(-4, 7)}, modeled(palette::iron, 1.6f));
  draw_flame(canvas, at - Vec2(0, 5), 1, fire, clock);
  for (int spark = 0; spark < 2; ++spark) {
    const float rise = repeat(clock * 0.8f + spark * 0.5f, 1);
    canvas.circle(at + Vec2(5 * sin(clock * 3 + spark * 2), -16 - rise * 22), 1.6f * (1 - rise), palette::gold);
  }
}

}  // namespace

void draw_flame(Canvas& canvas, Vec2 base, float size, Color color, float clock) {
  const std::array tongues{std::pair(1.f, color), std::pair(0.66f, lerp(color, palette::gold, 0.85f)),
                           std::pair(0.34f, palette::paper)};
  for (const auto& [share, tongue] : tongues) {
    const auto placed = canvas.scope({.at = base + Vec2(0, 3 * size * (1 - share)), .scale = size * share});
    canvas.circle({}, 6.5f, tongue);
    canvas.triangle({-6, -2.4f}, {6, -2.4f}, {2.6f * sin(clock * 9), -17 * flicker(clock) * flicker(clock)}, tongue);
  }
}

void draw_lighting(Canvas& canvas, const Decor& room) {
  for (const Side side : sides) {
    const auto placed = canvas.scope(along_wall(side));
    const float half = wall_half_length(side);
    canvas.rect({{-half, 0}, {half, side == Side::up ? 30 : 18}}, fading(palette::ink.faded(0.5f), {0, 1}));
    canvas.rect({{-half, -1}, {-door_width / 2, 1.5f}}, palette::ink);
    canvas.rect({{door_width / 2, -1}, {half, 1.5f}}, palette::ink);
  }

  List<Vec2, 8> torches;
  for (const Side side : sides) {
    const Placement wall = along_wall(side);
    for (const float x : {-140.f, 140.f}) torches.push_back(wall.at + rotated({x, -25}, wall.angle));
  }
  // Light with no blue in it stays amber on cool stone.
  const Color light{room.theme.fire.r, room.theme.fire.g, 0};
  const auto clock_of = [&](Vec2 torch) { return room.clock + torch.x * 0.37f + torch.y * 0.11f; };
  for (const Vec2 torch : torches) {
    const Vec2 spill = torch + direction(room_inside.center() - torch) * 10.f;
    draw_glow(canvas, spill, 76, light.faded(0.34f * flicker(clock_of(torch))));
  }
  for (const Vec2 torch : torches) draw_torch(canvas, torch, room.theme.fire, clock_of(torch));
}

}  // namespace dungeon
