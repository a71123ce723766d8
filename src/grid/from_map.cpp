#include <reprise/grid/from_map.hpp>

#include "grid/steps.hpp"

namespace reprise {
namespace {

/// In the map's pixels, with y down.
Grid grid_like(const MapLayer& layer, bool diagonals) {
  const TileLayout& layout = layer.layout;
  if (layer.kind != MapLayer::Kind::tiles || layout.kind == TileLayout::Kind::staggered) {
    fail("The layer '{}' can't be a Grid. Name a tile layer of an orthogonal, isometric or hexagonal map.", layer.name);
  }
  Grid grid{.shape = diagonals ? GridShape::diagonal : GridShape::square,
            .cell_size = layout.cell_size,
            .isometric = layout.kind == TileLayout::Kind::isometric};
  const Vec2 middle = layout.box(IVec2(0)).center();
  if (layout.kind == TileLayout::Kind::hexagonal) {
    grid.shape = layout.staggers_columns ? GridShape::hex_columns : GridShape::hex_rows;
    grid.shifts_even = layout.staggers_even;
    grid.cell_size = (layout.box(IVec2(2)).center() - middle) / 2.f;
  }
  grid.origin = layer.offset + middle - grid.center_of({0, 0});
  return grid;
}

/// The cells that the level's bounds were drawn around.
CellRange cells_of(const MapLevel& level, const MapLayer& layer) {
  const TileLayout& layout = layer.layout;
  const Rect& bounds = level.bounds;
  const Vec2 size = layout.cell_size;
  if (layout.kind == TileLayout::Kind::orthogonal) return {floor(bounds.min / size), ceil(bounds.max / size)};
  if (layout.kind == TileLayout::Kind::isometric) {
    // The box gives x + y at its top and bottom, and x - y at its sides. That leaves one unknown: take x to start at 0.
    const Vec2 low = (bounds.min - Vec2(layout.apex, 0)) * 2.f / size, high = low + bounds.size() * 2.f / size;
    return {round(Vec2(0, low.y)), round(Vec2(high.x + low.y, -low.x))};
  }
  const Vec2 pitch = (layout.box(IVec2(2)).min - layout.box(IVec2(0)).min) / 2.f;
  return {round(bounds.min / pitch), floor((bounds.max - size) / pitch + 1.01f)};
}

}  // namespace

Grid grid_from_map(const World& world, const TileMap& map, std::string_view layer, const MapGridOptions& options) {
  const MapLevel& level = map.level(options.level);
  const MapLayer& source = level.layer(layer);
  const bool has_values = !source.values.bounds().empty() || !source.meanings.empty();
  const TileGrid& cells = has_values ? source.values : source.cells;
  Grid grid = grid_like(source, options.diagonals);

  CellRange range = level.bounds.size() == Vec2(0) ? CellRange{} : cells_of(level, source);
  const CellRange used = cells.bounds();
  if (!used.empty()) range = range.empty() ? used : CellRange{min(range.min, used.min), max(range.max, used.max)};
  grid.first = range.min;
  grid.size = max(range.max - range.min, 0);
  if (world.space() != Space::pixels2d) {
    if (!(options.pixels_per_metre > 0))
      fail("A map's pixels_per_metre is {}. Set it above 0.", options.pixels_per_metre);
    grid.cell_size *= Vec2(1, -1) / options.pixels_per_metre;
    grid.origin *= Vec2(1, -1) / options.pixels_per_metre;
  }
  detail::check_grid(grid);

  const auto cost_of = [&](Cell cell) {
    const Tile* tile = has_values ? nullptr : map.tile(cell);
    if (options.cost) return options.cost(cell, tile);
    if (!cell) return 1;
    return tile != nullptr ? tile->properties.get<int>("cost", Grid::blocked) : Grid::blocked;
  };
  for (int y = range.min.y; y < range.max.y; ++y) {
    for (int x = range.min.x; x < range.max.x; ++x) grid.set_cost({x, y}, cost_of(cells.at({x, y})));
  }
  return grid;
}

}  // namespace reprise
