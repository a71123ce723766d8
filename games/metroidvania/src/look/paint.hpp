#pragma once

#include <reprise/draw/noise.hpp>
#include <reprise/render2d.hpp>
#include <reprise/render2d/clock.hpp>
#include <reprise/render2d/offsets.hpp>

#include "rules/basics.hpp"

namespace metroidvania {

namespace palette {
inline constexpr Color ink = "#0b0818", night = "#171433", slate = "#3d4785", mist = "#aab2e0", white = "#f6fbff";
inline constexpr Color cyan = "#35e3f2", blue = "#1b7fd1", pink = "#ff4fc3", violet = "#a879ff", lime = "#66f58c";
inline constexpr Color amber = "#f7a928", gold = "#ffe27a", crimson = "#f02d5e", alarm = "#ff3b30";
}  // namespace palette

namespace layer {
inline constexpr int skyline = 0, props = 1, terrain = 2;
/// From here on nothing is dimmed, so that the action always reads.
inline constexpr int signs = 3, fixtures = 4, enemies = 5, hero = 6, effects = 7, marks = 8;
}  // namespace layer

inline TextStyle lettering(float size, Color color, Align align = Align::center) {
  return {.size = size,
          .color = color,
          .align = align,
          .weight = Weight::bold,
          .outline = palette::ink,
          .outline_width = size / 8};
}

/// The part of a bar between two shares of its width.
inline Rect span_of(const Rect& bar, float from, float to) {
  const auto x_of = [&](float share) { return std::round(lerp(bar.min.x, bar.max.x, clamp01(share))); };
  return {{x_of(from), bar.min.y}, {x_of(to), bar.max.y}};
}

}  // namespace metroidvania
