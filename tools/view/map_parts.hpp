#pragma once

#include "document.hpp"
#include "view/easel.hpp"

namespace reprise::tool {

/// Hides all but the visible tile layers, and takes away backgrounds and parallax.
void keep_tiles_only(TileMap& map);
/// Where Tiled's hexagons drift from their grid, by a pixel every two columns, places the layer's tiles as it does.
void drift_hexagons(const TileMap& map, MapLayer& layer);
/// The first world's tile layers, at the size that Tiled exports. Throws BadInput when that is too large.
Image export_tiles(const Document& document, const std::string& path);

/// Draws the outlines and names of a level's objects, and the values of IntGrids that have no tiles.
void mark_level(Easel& easel, const MapLevel& level);

/// Whether so many cells are in view that an overview should stand in for them.
bool too_many_cells(const TileMap& map, const Rect& seen);
/// A small picture of an area, in which each tile is its average colour.
Image overview_of(const TileMap& map, const Rect& area);

}  // namespace reprise::tool
