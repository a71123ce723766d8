#include <algorithm>
#include <climits>

#include "import/ldtk/project.hpp"

namespace reprise::importing::ldtk {
namespace {

using Filling = std::vector<std::pair<IVec2, Cell>>;

/// Counts the chunks that the cells need before making any. Gives false when one cell lies on another.
bool fill(Project& project, const Members& instance, TileGrid& grid, const Filling& cells) {
  constexpr int side = TileGrid::chunk_side;
  std::set<std::pair<int, int>> chunks;
  for (const auto& [place, cell] : cells) chunks.insert({place.y / side, place.x / side});
  project.count_cells(instance, chunks.size() * side * side);
  bool apart = true;
  for (const auto& [place, cell] : cells) {
    apart = apart && !grid.at(place);
    grid.set(place, cell);
  }
  return apart;
}

void read_values(Project& project, const Members& instance, const Grid& grid, MapLayer& layer) {
  const std::span<const Json> values = instance.list("intGridCsv");
  if (std::ssize(values) != i64{grid.count.x} * grid.count.y) {
    return instance.problem(fmt::format("\"intGridCsv\" has {} values for {} by {} cells. Save it again from LDtk.",
                                        values.size(), grid.count.x, grid.count.y));
  }
  Filling cells;
  for (int index = 0; index < std::ssize(values); ++index) {
    const Json& value = values[index];
    const IVec2 place(index % grid.count.x, index / grid.count.x);
    if (!is_index(value, Cell::id_bits + 1)) {
      instance.problem(fmt::format("The cell {}, {} is {:.60}. Make it a whole number from 0 to {}.", place.x, place.y,
                                   json_text(value), Cell::id_bits));
    } else if (value.get<u32>() != 0) {
      cells.emplace_back(place, Cell{value.get<u32>()});
    }
  }
  fill(project, instance, layer.values, cells);
}

/// With its flips.
Cell read_cell(const Members& instance, const Members& tile, const Tileset* tileset) {
  Cell cell = unknown_tile;
  if (tileset && tile.has("t")) {
    const i64 index = tile.whole("t", 0, INT_MIN, INT_MAX);
    if (index >= 0 && index < tileset->count) cell.bits = tileset->first_id + static_cast<u32>(index);
  } else if (tileset && tile.require("src")) {
    cell = tile_at(*tileset, pair_at(tile, "src"));
  }
  if (tileset && cell == unknown_tile) {
    instance.warn(
        fmt::format("Some of its tiles are outside the tileset '{:.100}'. Paint over them in LDtk.", tileset->name));
  }
  const i64 flips = tile.whole("f", 0, 0, 3);
  return {cell.bits | ((flips & 1) != 0 ? Cell::flip_x : 0) | ((flips & 2) != 0 ? Cell::flip_y : 0)};
}

const Tileset* tileset_of(const Project& project, const Members& instance) {
  const Tileset* tileset = project.tileset(uid_at(instance, "overrideTilesetUid"));
  if (!tileset) tileset = project.tileset(uid_at(instance, "__tilesetDefUid"));
  if (!tileset) {
    instance.warn("It has tiles, but its tileset isn't in the project. Choose one for it in LDtk.");
  } else if (tileset->picture.name.empty()) {
    instance.warn(fmt::format("Its tileset '{:.100}' has no picture file, so a placeholder is drawn. Give it one.",
                              tileset->name));
  }
  return tileset;
}

void read_tiles(Project& project, const Members& instance, const Grid& grid, Vec2 tile_pivot, MapLayer& layer) {
  const std::span<const Json> automatic = instance.list("autoLayerTiles"), painted = instance.list("gridTiles");
  if (automatic.empty() && painted.empty()) return;
  const Tileset* tileset = tileset_of(project, instance);
  const Vec2 cell_size(grid.cell_size), spare = tileset ? cell_size - Vec2(tileset->tile_size) : Vec2(0);
  bool cells_say_all = spare == Vec2(0);
  Filling cells;

  const auto add = [&](const Json& each, Vec2 pivot) {
    const Members tile = instance.within(each, fmt::format("tile {}", layer.placed.size()));
    tile.require("px");
    const Vec2 corner = pair_at(tile, "px");
    const Cell cell = read_cell(instance, tile, tileset);
    const float opacity = std::clamp(tile.real("a", 1), 0.f, 1.f);
    // A flip mirrors the tile about the middle of its cell.
    if (cell.has(Cell::flip_x)) pivot.x = 1 - pivot.x;
    if (cell.has(Cell::flip_y)) pivot.y = 1 - pivot.y;
    layer.placed.push_back({corner + pivot * spare, cell, opacity});

    const Vec2 place = floor(corner / cell_size + 0.5f);
    const bool inside = Rect{{}, grid.count}.contains(place);
    cells_say_all = cells_say_all && inside && place * cell_size == corner && opacity == 1;
    if (inside) cells.emplace_back(place, cell);
  };
  for (const Json& each : automatic) add(each, {});
  for (const Json& each : painted) add(each, tile_pivot);
  if (fill(project, instance, layer.cells, cells) && cells_say_all) layer.placed = std::vector<PlacedTile>();
}

/// The editor shrinks a far layer about the middle of the level, which is the parallax's origin.
void set_parallax(const LayerDefinition& definition, const MapLevel& level, MapLayer& layer) {
  const Vec2 factor = definition.parallax_factor;
  layer.parallax = 1.f - factor;
  if (!definition.parallax_scales || factor.x == 0 || layer.kind != MapLayer::Kind::tiles) return;
  layer.scale = Vec2(std::max(1 - factor.x, 0.01f));
  layer.offset = layer.offset * layer.scale + level.parallax_origin * factor;
}

}  // namespace

MapLayer read_layer(Project& project, const Members& instance, const MapLevel& level) {
  static const LayerDefinition undefined;
  const auto found = project.layers.find(uid_at(instance, "layerDefUid"));
  const LayerDefinition& definition = found == project.layers.end() ? undefined : found->second;
  for (const char* key : {"__type", "__gridSize", "__cWid", "__cHei"}) instance.require(key);
  const Grid grid{.cell_size = length_at(instance, "__gridSize", 16, 1),
                  .offset = vector_at(instance, "__pxTotalOffsetX", "__pxTotalOffsetY"),
                  .count = IVec2{instance.whole("__cWid", 0, 0, TileGrid::furthest),
                                 instance.whole("__cHei", 0, 0, TileGrid::furthest)}};

  MapLayer layer{.name = instance.text("__identifier"),
                 .layout = {.cell_size = IVec2(grid.cell_size)},
                 .type = instance.text("__type"),
                 .visible = instance.flag("visible", true),
                 .opacity = std::clamp(instance.real("__opacity", 1), 0.f, 1.f),
                 .offset = grid.offset};
  if (layer.type == "Entities") {
    layer.kind = MapLayer::Kind::objects;
    for (const Json& each : instance.list("entityInstances")) {
      const Members entity = named(instance, each, fmt::format("entity {}", layer.objects.size()), "__identifier");
      layer.objects.push_back(read_entity(project, entity, grid));
    }
  } else if (i64{grid.count.x} * grid.count.y > i64{TileMap::most_cells}) {
    instance.problem(fmt::format("It is {} by {} cells, and the limit is {} in all. Make the level smaller.",
                                 grid.count.x, grid.count.y, TileMap::most_cells));
  } else {
    if (layer.type == "IntGrid") {
      for (const auto& meaning : definition.meanings)
        project.count_copy(instance, sizeof meaning + meaning.name.size());
      layer.meanings = definition.meanings;
      read_values(project, instance, grid, layer);
    } else if (layer.type != "Tiles" && layer.type != "AutoLayer") {
      instance.warn(fmt::format("The type '{:.60}' is unknown, so only its tiles are read.", layer.type));
    }
    read_tiles(project, instance, grid, definition.tile_pivot, layer);
  }
  set_parallax(definition, level, layer);
  return layer;
}

}  // namespace reprise::importing::ldtk
