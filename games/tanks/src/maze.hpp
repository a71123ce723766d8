#pragma once

#include <optional>

#include <reprise/core.hpp>

#include "tuning.hpp"

namespace tanks {

constexpr int cell_count = maze_size.x * maze_size.y;

struct Impact {
  float distance = 0;
  Vec2 normal{};
};

/// Where a ray first enters a box, within `reach`.
std::optional<Impact> ray_into(const Rect& box, Vec2 from, Vec2 heading, float reach);

/// Every peer makes the same one from the round's seed.
struct Maze {
  static Maze make(Random& random);
  static Vec2 center_of(int cell) { return Vec2(cell % maze_size.x, cell / maze_size.x) + 0.5f; }
  static int cell_at(Vec2 point);

  /// For each cell: how many cells away it is, by the corridors.
  [[nodiscard]] std::array<int, cell_count> steps_from(int cell) const;
  /// The first wall that a shell meets.
  [[nodiscard]] std::optional<Impact> cast(Vec2 from, Vec2 heading, float reach) const;
  [[nodiscard]] Vec2 clear_of_walls(Vec2 tank) const;

  std::vector<Rect> walls;
  std::array<List<int, 4>, cell_count> neighbours;
  /// Each is as far as it can be from those before it.
  std::vector<int> starts;
};

}  // namespace tanks
