#pragma once

#include <functional>

#include <reprise/content/tile_map.hpp>
#include <reprise/grid/grid.hpp>

namespace reprise {

struct MapGridOptions {
  /// With none, the first.
  std::string level;
  /// On a map of squares.
  bool diagonals = false;
  /// The same as Render2D's. It has no effect in Space::pixels2d.
  float pixels_per_metre = 32;
  /// What a cell costs, or Grid::blocked. It is given the tile, or an IntGrid's value, and `TileMap::tile` of a tile.
  /// Without it, the layer is walls: a tile blocks its cell, unless it has an int property "cost".
  std::function<int(Cell cell, const Tile* tile)> cost;
};

/// A grid over a level, with the map's own cell numbers, lying where a Tilemap of that level at the origin draws them.
/// It takes orthogonal, isometric and hexagonal maps.
Grid grid_from_map(const World& world, const TileMap& map, std::string_view layer, const MapGridOptions& options = {});

}  // namespace reprise
