#include <algorithm>
#include <utility>

#include <reprise/grid/paths.hpp>

#include "rules/army/ways.hpp"

namespace commander {
namespace {

template <class Visit>
void each_cell_between(const Grid& grid, IVec2 low, IVec2 high, Visit visit) {
  low = max(low, IVec2(0));
  high = min(high, grid.size - 1);
  for (int z = low.y; z <= high.y; ++z) {
    for (int x = low.x; x <= high.x; ++x) visit(IVec2(x, z));
  }
}

void block_footprint(Grid& grid, const Piece& piece) {
  const PieceShape shape = shape_of(piece.kind);
  const Vec2 half = shape.footprint * piece.scale / 2.f, across = right_of(piece.yaw);
  const float reach = length(half);
  each_cell_between(grid, grid.cell_at(piece.at - reach), grid.cell_at(piece.at + reach), [&](IVec2 cell) {
    const Vec2 offset = grid.center_of(cell) - piece.at;
    const bool inside = shape.round ? length(offset) <= half.x
                                    : abs(dot(offset, across)) <= half.x && abs(cross(offset, across)) <= half.y;
    if (inside) grid.block(cell);
  });
}

/// Cells near an obstacle cost more, so that routes take the middle of a gap.
void weigh_margins(Grid& grid) {
  constexpr int margin = 3;
  each_cell_between(grid, {}, grid.size, [&](IVec2 blocked) {
    if (grid.is_open(blocked)) return;
    each_cell_between(grid, blocked - margin, blocked + margin, [&](IVec2 cell) {
      const IVec2 gap = abs(cell - blocked);
      const int cost = std::max(gap.x, gap.y) == 1 ? 3 : 2;
      if (grid.is_open(cell) && grid.cost(cell) < cost) grid.set_cost(cell, cost);
    });
  });
}

Ways survey_field(const Field& field) {
  constexpr float side = Field::height_spacing;
  const IVec2 half(ceil(field.plan().size / (2 * side)));
  Grid grid{.size = 2 * half, .shape = GridShape::diagonal, .cell_size = Vec2(side), .origin = -Vec2(half) * side};
  each_cell_between(grid, {}, grid.size, [&](IVec2 cell) {
    // A point in each of its two triangles.
    const Vec2 middle = grid.center_of(cell), aside = Vec2(0.1f, -0.1f) * side;
    if (!field.walkable(middle + aside, 0.3f) || !field.walkable(middle - aside, 0.3f)) grid.block(cell);
  });
  for (const Piece& piece : field.plan().pieces) block_footprint(grid, piece);
  weigh_margins(grid);

  Blob<u16> regions(static_cast<std::size_t>(grid.size.x) * grid.size.y);
  std::vector<u16>& numbers = regions.edit();
  u16 count = 0;
  each_cell_between(grid, {}, grid.size, [&](IVec2 cell) {
    if (!grid.is_open(cell) || numbers[grid.index_of(cell)] != 0) return;
    ++count;
    for (const IVec2 joined : flood_fill(grid, cell)) numbers[grid.index_of(joined)] = count;
  });
  return {field.digest(), std::move(grid), std::move(regions)};
}

}  // namespace

const Ways& ways_of(World& world) {
  auto& ways = world.resource<Ways>();
  if (const Field& field = field_of(world); ways.field_digest != field.digest()) ways = survey_field(field);
  return ways;
}

}  // namespace commander
