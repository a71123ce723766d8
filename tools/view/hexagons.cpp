// Where Tiled 1.8.2 draws hexagons in shifted columns, when their width less their side is odd.

#include <algorithm>

#include "view/map_parts.hpp"

namespace reprise::tool {
namespace {

/// The column where Tiled starts to draw: left of the layer's 16 by 16 squares by as much as a tile can overhang.
int starting_column(const TileMap& map, const MapLayer& layer) {
  const TileLayout& layout = layer.layout;
  float overhang = -static_cast<float>(layout.cell_size.x);
  layer.cells.each([&](IVec2, Cell cell) {
    const Tileset* tileset = map.tileset_of(cell);
    if (!tileset) return;
    const int longest = std::max(tileset->tile_size.x, tileset->tile_size.y);
    overhang = std::max(overhang, static_cast<float>(longest - layout.cell_size.x) + std::max(tileset->offset.x, 0.f));
  });
  const IVec2 first = layer.cells.bounds().min & -16;
  const Vec2 corner = layout.box(CellRange{first, first + 1}).min - Vec2(overhang, 0);
  const auto distance_to = [&](IVec2 cell) { return length(layout.box(cell).center() - corner); };
  const CellRange near = layout.cells_in({corner, corner});
  IVec2 nearest = near.min;
  for (int y = near.min.y; y < near.max.y; ++y) {
    for (int x = near.min.x; x < near.max.x; ++x) {
      if (distance_to({x, y}) < distance_to(nearest)) nearest = {x, y};
    }
  }
  const int point = ((layout.cell_size.x & ~1) - layout.hex_side) / 2;
  const int column = nearest.x - static_cast<int>(corner.x - layout.box(nearest).min.x < static_cast<float>(point));
  const bool shifted = ((column & 1) != 0) != layout.staggers_even;
  return shifted ? column - 1 : column;
}

}  // namespace

void drift_hexagons(const TileMap& map, MapLayer& layer) {
  const TileLayout& layout = layer.layout;
  if (layout.kind != TileLayout::Kind::hexagonal || !layout.staggers_columns || layout.hex_side % 2 == 0) return;
  const int start = starting_column(map, layer);
  std::vector<IVec2> places;
  layer.cells.each([&](IVec2 place, Cell) { places.push_back(place); });
  std::ranges::sort(places, {}, [&](IVec2 place) { return std::pair(layout.box(place).min.y, place.x); });
  for (const IVec2 place : places) {
    const Cell cell = layer.cells.at(place);
    const Tileset* tileset = map.tileset_of(cell);
    const bool fills = !tileset || tileset->fills_cell;
    const Vec2 size = fills ? Vec2(layout.cell_size) : tileset->source(cell.id() - tileset->first_id).size();
    const Rect box = layout.box(place);
    const int drift = (place.x - start) / 2;
    layer.placed.push_back({{box.min.x + static_cast<float>(drift), box.max.y - size.y}, cell});
  }
}

}  // namespace reprise::tool
