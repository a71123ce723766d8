#pragma once

#include <string_view>
#include <vector>

#include <reprise/core/world.hpp>

namespace reprise {

enum class GridShape : u8 {
  square,       ///< Four neighbours
  diagonal,     ///< Eight, but never past the corner of a blocked cell
  hex_rows,     ///< Six. Odd rows are shifted half a cell along x
  hex_columns,  ///< Six. Odd columns are shifted half a cell along y
};

/// The `cell_size` of regular hexagons in rows, one unit across. For columns, swap x and y.
inline constexpr Vec2 hex_cell_size{1, 0.8660254f};

/// A board, as a resource: `world.set_resource(Grid{.size = {20, 12}})`. Every cell costs 1 to enter until it is
/// changed. Copies and snapshots share the cells until one is edited.
struct Grid {
  static constexpr int blocked = 0;
  static constexpr int highest_cost = 255;
  static constexpr int most_cells = 1 << 24;

  /// A row for each y from the first: '#' is blocked, '1' to '9' are costs, and any other byte costs 1. `like` gives
  /// the shape and the place.
  static Grid from_rows(const std::vector<std::string_view>& rows, Grid like);
  static Grid from_rows(const std::vector<std::string_view>& rows);

  [[nodiscard]] bool contains(IVec2 cell) const {
    return static_cast<u64>(i64{cell.x} - first.x) < static_cast<u64>(size.x) &&
           static_cast<u64>(i64{cell.y} - first.y) < static_cast<u64>(size.y);
  }
  /// Of entering a cell. Those outside are blocked.
  [[nodiscard]] int cost(IVec2 cell) const {
    if (!contains(cell)) return blocked;
    return index_of(cell) < costs.size() ? costs[index_of(cell)] : 1;
  }
  [[nodiscard]] bool is_open(IVec2 cell) const { return cost(cell) != blocked; }
  /// These throw for a cell outside.
  void set_cost(IVec2 cell, int to);
  void block(IVec2 cell) { set_cost(cell, blocked); }
  void open(IVec2 cell) { set_cost(cell, 1); }

  /// The cells that one step from here can enter.
  [[nodiscard]] List<IVec2, 8> neighbours(IVec2 cell) const;
  /// The fewest steps between two cells, were nothing blocked.
  [[nodiscard]] int steps_between(IVec2 from, IVec2 to) const;

  [[nodiscard]] Vec2 center_of(IVec2 cell) const;
  /// It may be outside the grid.
  [[nodiscard]] IVec2 cell_at(Vec2 point) const;
  /// Counts along the rows, for data of your own. The cell must be inside.
  [[nodiscard]] std::size_t index_of(IVec2 cell) const {
    return static_cast<std::size_t>(cell.y - first.y) * size.x + (cell.x - first.x);
  }

  IVec2 size{};
  GridShape shape = GridShape::square;
  /// From one cell's middle to the next, along each axis. A negative y makes rows run the other way.
  Vec2 cell_size{1, 1};
  /// The corner of cell 0, 0 in the world.
  Vec2 origin{};
  /// The lowest cell.
  IVec2 first{};
  /// Hexagons: the even lines are the shifted ones.
  bool shifts_even = false;
  /// Squares: they lie as diamonds of `cell_size`, with the tip of cell 0, 0 at the origin.
  bool isometric = false;
  /// Row by row, or empty while all are 1.
  Blob<u8> costs;
};

/// For a world with several grids. The empty name is its Grid resource; any other is made, empty, when first asked for.
/// The reference is good until another is made.
Grid& grid_named(World& world, std::string_view name);
/// Throws when there is none.
const Grid& grid_named(const World& world, std::string_view name);

extern template const Type& type_of<Grid>();

}  // namespace reprise
