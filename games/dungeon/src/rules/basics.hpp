#pragma once

// What every feature shares. Throughout the game, lengths are pixels, and times are steps of 1/60 s.

#include <array>

#include <reprise/core.hpp>
#include <reprise/render2d/pose.hpp>

namespace dungeon {

using namespace reprise;

/// In the order that wins when several attack keys are held.
enum class Side : u8 { up, down, left, right };
inline constexpr std::array sides{Side::up, Side::down, Side::left, Side::right};

constexpr Side opposite(Side side) {
  constexpr std::array opposites{Side::down, Side::up, Side::right, Side::left};
  return opposites[static_cast<int>(side)];
}

inline Vec2 heading_of(Side side) {
  constexpr std::array headings{Vec2(0, -1), Vec2(0, 1), Vec2(-1, 0), Vec2(1, 0)};
  return headings[static_cast<int>(side)];
}

/// An exact diagonal counts as sideways.
inline Side side_toward(Vec2 heading) {
  if (std::abs(heading.x) >= std::abs(heading.y)) return heading.x < 0 ? Side::left : Side::right;
  return heading.y < 0 ? Side::up : Side::down;
}

inline void count_down(int& steps) {
  if (steps > 0) --steps;
}

/// A square against walls and the knife, and a circle against everything else.
struct Body {
  float width = 0;
};

struct Health {
  int points = 0;
  int most = 0;

  [[nodiscard]] float share() const { return static_cast<float>(points) / most; }
};

inline Vec2 place_of(const World& world, Entity entity) { return world.get<Transform>(entity).xy(); }

}  // namespace dungeon
