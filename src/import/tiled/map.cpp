#include <reprise/import/importers.hpp>

#include "import/tiled/reading.hpp"

namespace reprise::importing::tiled {
namespace {

TileLayout::Kind read_orientation(const Node& map) {
  const std::string name = map.text("orientation", "orthogonal");
  if (name == "isometric") return TileLayout::Kind::isometric;
  if (name == "staggered") return TileLayout::Kind::staggered;
  if (name == "hexagonal") return TileLayout::Kind::hexagonal;
  const bool unskewed = name == "oblique" && map.real("skewx") == 0 && map.real("skewy") == 0;
  if (name != "orthogonal" && !unskewed) {
    map.problem(
        fmt::format("Its orientation is '{:.80}'. Make it orthogonal, isometric, staggered or hexagonal.", name));
  }
  return TileLayout::Kind::orthogonal;
}

TileLayout read_layout(const Node& map, IVec2 size) {
  TileLayout layout{.kind = read_orientation(map)};
  if (map.require("tilewidth")) layout.cell_size.x = static_cast<int>(map.whole("tilewidth", 1, 1, longest_length));
  if (map.require("tileheight")) layout.cell_size.y = static_cast<int>(map.whole("tileheight", 1, 1, longest_length));
  if (layout.kind == TileLayout::Kind::orthogonal) {
    const int order = map.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"});
    layout.upward = order % 2 == 1;
    layout.leftward = order >= 2;
  } else if (layout.kind == TileLayout::Kind::isometric) {
    layout.apex = std::floor(static_cast<float>(size.y) * layout.cell_size.x / 2);
  } else {
    layout.staggers_columns = map.choice("staggeraxis", {"y", "x"}) == 1;
    layout.staggers_even = map.choice("staggerindex", {"odd", "even"}) == 1;
  }
  if (layout.kind == TileLayout::Kind::hexagonal) {
    layout.hex_side = static_cast<int>(map.whole("hexsidelength", 0, -longest_length, longest_length));
  }
  return layout;
}

/// Tiled keeps an infinite map's tiles in squares of 16 cells, and exports each square that has one.
CellRange used_squares(const MapLevel& level) {
  constexpr int side = 16;
  CellRange all;
  for (const MapLayer& layer : level.layers) {
    const CellRange used = layer.cells.bounds();
    if (!used.empty()) all = all.empty() ? used : CellRange{min(all.min, used.min), max(all.max, used.max)};
  }
  return all.empty() ? CellRange{{0, 0}, {1, 1}} : CellRange{all.min & -side, (all.max + side - 1) & -side};
}

std::string name_without_folder_or_ending(const std::string& path) {
  const std::string name = path.substr(path.find_last_of("/\\") + 1);
  return name.substr(0, name.rfind('.'));
}

MapLevel read_level(Reading& reading, const Node& map) {
  MapLevel level{.name = name_without_folder_or_ending(map.file())};
  const IVec2 size(map.whole("width", 0, 0, TileGrid::furthest), map.whole("height", 0, 0, TileGrid::furthest));
  const Extent extent{size, map.flag("infinite")};
  const TileLayout layout = read_layout(map, size);
  level.background = map.color("backgroundcolor").value_or(transparent);
  level.parallax_origin = {map.real("parallaxoriginx"), map.real("parallaxoriginy")};
  level.properties = read_properties(map);
  read_tilesets(reading, map);

  const std::vector<Unfilled> layers = read_layers(reading, map, layout, level);
  // Cells come first, so that a tileset which a template brings takes no id that one of them has.
  read_cells(reading, extent, layers, level);
  for (const Unfilled& each : layers) {
    MapLayer& layer = level.layers[each.index];
    if (layer.kind == MapLayer::Kind::objects) layer.objects = read_layer_objects(reading, each.node, layout);
  }
  // On an isometric map with odd lengths, Tiled drops the half pixels.
  const Rect box = layout.box(extent.infinite ? used_squares(level) : CellRange{{0, 0}, size});
  level.bounds = Rect::at(ceil(box.min), floor(box.size()));
  return level;
}

Document open_map(Loading& loading) {
  std::string text;
  try {
    text = loading.read_text(loading.path());
  } catch (const Error& error) {
    throw BadInput(fmt::format("{}: {}", loading.path(), error.what()));
  }
  return {loading, loading.path(), text};
}

}  // namespace
}  // namespace reprise::importing::tiled

namespace reprise {

TileMap import_tiled(Loading& loading) {
  const importing::tiled::Document document = importing::tiled::open_map(loading);
  importing::tiled::Reading reading(loading);
  if (document.require_kind("map"))
    reading.map.levels.push_back(importing::tiled::read_level(reading, document.root()));
  loading.require_no_problems();
  return std::move(reading.map);
}

}  // namespace reprise
