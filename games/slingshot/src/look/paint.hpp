#pragma once

// The palette, and the few strokes that everything is drawn with.

#include <reprise/draw/noise.hpp>
#include <reprise/render2d.hpp>
#include <reprise/render2d/clock.hpp>

#include "rules/basics.hpp"

namespace slingshot {

namespace palette {
inline constexpr Color ink = "#1d2140";
inline constexpr Color navy = "#24406b";
inline constexpr Color white = "#ffffff";
inline constexpr Color paper = "#fff6e0";
inline constexpr Color gold = "#ffcb3d";
inline constexpr Color orange = "#ff8a2b";
inline constexpr Color coral = "#f6563f";
inline constexpr Color grass = "#79c94f";
inline constexpr Color rock = "#9b7a72";
inline constexpr Color wood = "#dc9a4e";
inline constexpr Color bark = "#8f5433";
inline constexpr Color glass = "#9ff0ee";
inline constexpr Color stone = "#9aa3bd";
inline constexpr Color foam = "#e9fdff";
}  // namespace palette

namespace layer {
inline constexpr int sky = 0;
inline constexpr int land = 1;
inline constexpr int pieces = 2;
inline constexpr int surf = 3;
inline constexpr int particles = 4;
}  // namespace layer

/// In metres.
inline constexpr float line_width = 0.075f;

/// Toward warm light above 0, and toward the cool ink below it, which keeps shadows from going grey.
constexpr Color shade(Color color, float amount) {
  return amount > 0 ? lerp(color, palette::paper, amount) : lerp(color, palette::ink, -amount);
}
inline Paint outlined(Color fill, float width = line_width) {
  return {.fill = fill, .stroke = palette::ink, .stroke_width = width};
}
/// Outlined, and lit from above where y is up.
inline Paint modeled(Color fill, float width = line_width) {
  Paint paint = outlined(shade(fill, 0.14f), width);
  paint.gradient = Gradient::along({0, -1}, shade(fill, -0.2f));
  return paint;
}
inline Paint blending(Color from, Color to, Vec2 heading) {
  return {.fill = from, .gradient = Gradient::along(heading, to)};
}

inline int seed_of(Vec2 place) { return static_cast<int>(place.x * 31 + place.y * 7); }
inline int seed_of(Entity entity) { return static_cast<int>(entity.index()); }

inline float seconds_since(const World& world, u64 step) {
  return smooth_now(world.time()) - static_cast<float>(step) / steps_per_second;
}

/// Points up where y is down, as in menus.
inline void draw_star(Canvas& canvas, Vec2 at, float radius, bool won) {
  std::array<Vec2, 10> points{};
  for (int point = 0; point < 10; ++point) {
    points[point] = at + from_angle(static_cast<float>(point) * pi / 5 - pi / 2) * radius * (point % 2 ? 0.54f : 1);
  }
  Paint paint = outlined(won ? palette::gold : "#6f8fb8", radius * 0.16f);
  if (won) paint.gradient = Gradient::along({0, 1}, lerp(palette::gold, palette::orange, 0.6f));
  canvas.polygon(points, paint);
  if (won) canvas.circle(at - radius * 0.18f, radius * 0.13f, palette::paper);
}

}  // namespace slingshot
