#pragma once

// The palette, and the few strokes that everything is drawn with. In the look, times are seconds.

#include <reprise/core/easing.hpp>
#include <reprise/render2d.hpp>

#include "rules/basics.hpp"

namespace dungeon {

namespace palette {
inline constexpr Color ink = "#1b1330";
inline constexpr Color night = "#140f24";
inline constexpr Color panel = "#231a3d";
inline constexpr Color trim = "#54467f";
inline constexpr Color muted = "#b3a8d6";
inline constexpr Color paper = "#fff4dc";
inline constexpr Color white = "#ffffff";
inline constexpr Color gold = "#ffc93f";
inline constexpr Color flame = "#ff8a2e";
inline constexpr Color blood = "#f2415a";
inline constexpr Color mint = "#62e39b";
inline constexpr Color sky = "#72dcff";
inline constexpr Color steel = "#cfd9ee";
inline constexpr Color iron = "#59577a";
inline constexpr Color wood = "#a35d36";
inline constexpr Color bone = "#f1e3c4";
inline constexpr Color moss = "#6fae55";
}  // namespace palette

/// How each seat's hero is known.
struct Livery {
  std::string_view name;
  Color cloak;
  Color scarf;
};
inline constexpr std::array liveries{Livery{"Wren", "#2fb5d9", palette::blood}, Livery{"Moth", "#8fd14f", "#ffe27a"}};

namespace layer {
inline constexpr int scenery = 0;
inline constexpr int marks = 1;
inline constexpr int cast = 2;
inline constexpr int air = 3;
inline constexpr int particles = 4;
}  // namespace layer

/// Toward warm light above 0, and toward the cool ink below it, which keeps shadows from going grey.
constexpr Color shade(Color color, float amount) {
  return amount > 0 ? lerp(color, palette::paper, amount) : lerp(color, palette::ink, -amount);
}

inline Paint outlined(Color fill, float width = 2) {
  return {.fill = fill, .stroke = palette::ink, .stroke_width = width};
}
/// Outlined, and lit from above.
inline Paint modeled(Color fill, float width = 2) {
  Paint paint = outlined(shade(fill, 0.16f), width);
  paint.gradient = Gradient::along({0.25f, 1}, shade(fill, -0.26f));
  return paint;
}
inline Paint fading(Color from, Vec2 heading) {
  return {.fill = from, .gradient = Gradient::along(heading, from.faded(0))};
}

inline void draw_glow(Canvas& canvas, Vec2 at, float radius, Color color) {
  canvas.circle(at, radius / 2, {.fill = color, .softness = radius / 2, .blend = Blend::add});
}
inline void draw_shadow(Canvas& canvas, Vec2 at, float radius) {
  canvas.ellipse(at, {radius, radius * 0.42f}, {.fill = palette::ink.faded(0.5f), .softness = 2.5f});
}
/// A star with four points.
inline void draw_sparkle(Canvas& canvas, Vec2 at, float radius, Color color) {
  std::array<Vec2, 8> points{};
  for (int point = 0; point < 8; ++point) {
    points[point] = at + from_angle(point * pi / 4) * (point % 2 == 0 ? radius : radius * 0.3f);
  }
  canvas.polygon(points, color);
}
inline void draw_rays(Canvas& canvas, Vec2 at, float radius, float turn, Color color) {
  for (int ray = 0; ray < 10; ++ray) {
    const auto turned = canvas.scope({.at = at, .angle = turn + ray * tau / 10});
    Paint paint = fading(color, {1, 0});
    paint.blend = Blend::add;
    canvas.triangle({}, {radius, -radius * 0.13f}, {radius, radius * 0.13f}, paint);
  }
}

/// Draws a character's parts, whitened by a hit.
struct Brush {
  Canvas& canvas;
  float flash = 0;

  [[nodiscard]] Color tint(Color color) const { return lerp(color, palette::white, flash); }
  [[nodiscard]] Paint body(Color color, float width = 2) const { return modeled(tint(color), width); }
};

/// Up to 1 and back to 0, as `t` goes from 0 to 1.
constexpr float hump(float t) { return 4 * clamp01(t) * (1 - clamp01(t)); }
/// 1 as something happens, and 0 once `lasting` has passed.
constexpr float afterglow(float since, float lasting) { return clamp01(1 - since / lasting); }

/// Grows one way and thins the other.
inline Vec2 squashed(float amount) { return {1 + amount, 1 - amount}; }

inline constexpr float long_ago = 1000;

}  // namespace dungeon
