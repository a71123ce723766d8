#pragma once

#include <array>

#include <reprise/grid/grid.hpp>

namespace reprise::detail {

/// Costs are summed as whole thousandths, so that ties are exact.
inline constexpr int straight_step = 1000;
inline constexpr int diagonal_step = 1414;

/// Throws for a negative or NaN `max_cost`.
i64 in_thousandths(float max_cost);
inline float from_thousandths(i64 cost) { return static_cast<float>(static_cast<double>(cost) / straight_step); }

/// Throws unless the grid's fields make sense together.
void check_grid(const Grid& grid);

/// Every neighbour is within one cell along each axis, so a step fits in a byte.
inline u8 step_code(IVec2 step) { return static_cast<u8>(step.x + 1 + (step.y + 1) * 3); }
inline IVec2 step_of(u8 code) { return {code % 3 - 1, code / 3 - 1}; }

inline bool is_hex(const Grid& grid) { return grid.shape >= GridShape::hex_rows; }
/// Swaps the axes of a grid of hexagonal columns, so that rows are what is shifted.
template <class Vector>
Vector as_rows(const Grid& grid, Vector v) {
  return grid.shape == GridShape::hex_columns ? Vector(v.y, v.x) : v;
}
inline bool is_shifted(const Grid& grid, int row) { return ((row & 1) != 0) != grid.shifts_even; }

/// Calls `visit(cell, length)` for the cells around one, open or not, that no blocked corner hides.
template <class Visit>
void each_adjacent(const Grid& grid, IVec2 cell, Visit visit) {
  constexpr std::array<IVec2, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  for (const IVec2 side : sides) visit(cell + side, straight_step);
  if (is_hex(grid)) {
    const int lean = is_shifted(grid, as_rows(grid, cell).y) ? 1 : -1;
    for (const int row : {1, -1}) visit(cell + as_rows(grid, IVec2(lean, row)), straight_step);
  } else if (grid.shape == GridShape::diagonal) {
    std::array<bool, 4> open{};
    for (std::size_t at = 0; at < 4; ++at) open[at] = grid.is_open(cell + sides[at]);
    for (std::size_t at = 0; at < 4; ++at) {
      if (open[at] && open[(at + 1) % 4]) visit(cell + sides[at] + sides[(at + 1) % 4], diagonal_step);
    }
  }
}

/// In thousandths, or 0 when the step can't be taken.
inline int cost_of_step(const Grid& grid, IVec2 from, IVec2 to) {
  int cost = 0;
  each_adjacent(grid, from, [&](IVec2 cell, int length) {
    if (cell == to) cost = length * grid.cost(to);
  });
  return cost;
}

}  // namespace reprise::detail
