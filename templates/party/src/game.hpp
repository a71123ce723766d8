#pragma once

#include <reprise/app.hpp>

constexpr int floor_width = 16, floor_height = 9;

/// The host paints it, and only the tiles that change are sent.
struct Floor {
  static reprise::Vec2 center_of(int tile) { return reprise::Vec2(tile % floor_width, tile / floor_width) + 0.5f; }

  /// One more than the seat that painted it last, or 0.
  std::array<reprise::u8, floor_width * floor_height> tiles{};
};

struct Roller {
  reprise::Vec2 velocity{};
};
inline void describe(reprise::Schema<Roller>& schema) { schema.field(&Roller::velocity).range(-10, 10).step(0.1); }

void present(reprise::Game& game);
reprise::Program program();
