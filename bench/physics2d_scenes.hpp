#pragma once

// The scenes of the group physics2d as plain data, so that every engine is given the same.

#include <vector>

#include <reprise/core/math.hpp>

namespace reprise::bench {

struct PhysicsScene {
  static constexpr float gravity = 10, friction = 0.6f, steps_per_second = 60;

  std::vector<Rect> walls;
  /// Of the dynamic bodies, whose density is 1.
  std::vector<Vec2> places;
  /// They are discs a metre across, or else unit boxes.
  bool round = false;
  bool can_sleep = false;
};

inline PhysicsScene pyramid_scene() {
  constexpr int rows = 40;
  PhysicsScene scene{.walls = {{{-100, -2}, {100, 0}}}};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < rows - row; ++column) {
      scene.places.emplace_back(column + (row + 1 - rows) / 2.0, row + 0.5);
    }
  }
  return scene;
}

/// Rows that are out of line with each other, above a bin that is open at the top.
inline PhysicsScene bin_scene(int columns, int rows, bool round) {
  constexpr float spacing = 1.2f;
  const float half = spacing * static_cast<float>(columns + 1) / 2, top = spacing * static_cast<float>(rows + 10);
  PhysicsScene scene{
      .walls = {{{-half - 1, -2}, {half + 1, 0}}, {{-half - 1, 0}, {-half, top}}, {{half, 0}, {half + 1, top}}},
      .round = round};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      scene.places.emplace_back(spacing * (column + 0.8 + row * 7 % 5 * 0.1) - half, 1 + spacing * row * 1.0);
    }
  }
  return scene;
}

}  // namespace reprise::bench
