#pragma once

// A step costs what the cell that it enters does, or 1.414 times that on a diagonal. A search may start on a blocked
// cell. Equal grids give equal answers, ties and order included.

#include <limits>
#include <optional>

#include <reprise/grid/grid.hpp>

namespace reprise {

inline constexpr float any_cost = std::numeric_limits<float>::infinity();

struct GridPath {
  /// Each cell entered, so the goal is last and the start is left out.
  std::vector<IVec2> cells;
  float cost = 0;
};

/// A cheapest way, by A*. Nothing when there is none for `max_cost` or less.
std::optional<GridPath> find_path(const Grid& grid, IVec2 from, IVec2 to, float max_cost = any_cost);

struct ReachedCell {
  IVec2 cell{};
  float cost = 0;
};

/// A unit's range: `from` and then the cheapest first, with ties by row and column.
std::vector<ReachedCell> reachable_cells(const Grid& grid, IVec2 from, float max_cost);

/// The cells joined to `from` that are open as it is, or blocked as it is, from the fewest steps to the most.
std::vector<IVec2> flood_fill(const Grid& grid, IVec2 from);

/// The way from everywhere to the nearest of some sources, as the grid stood when it was made. It can be a resource.
struct DistanceField {
  /// Nothing where no source can be reached.
  [[nodiscard]] std::optional<float> cost(IVec2 cell) const;
  /// The next cell on a cheapest way. At a source, or where there is no way, it is `cell` itself.
  [[nodiscard]] IVec2 downhill(IVec2 cell) const;

  IVec2 first{};
  IVec2 size{};
  /// Row by row: each cost, or -1, and each step's direction.
  Blob<float> costs;
  Blob<u8> steps;
};

/// A blocked source, such as a door or a taken cell, costs 1 to enter. Those outside are left out.
DistanceField distance_field(const Grid& grid, const std::vector<IVec2>& sources, float max_cost = any_cost);

}  // namespace reprise
