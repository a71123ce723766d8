#include <algorithm>

#include "import/tiled/reading.hpp"

namespace reprise::importing::tiled {
namespace {

int read_length(const Node& node, const char* key, int fallback = 0, int least = 0) {
  return static_cast<int>(node.whole(key, fallback, least, longest_length));
}

/// As Tiled does, by the picture as it is now, which may have grown since the file was saved.
void cut_picture(const Node& node, IVec2 size, Tileset& tileset) {
  if (!node.require("tilewidth") || !node.require("tileheight")) return;
  tileset.tile_size = {read_length(node, "tilewidth", 1, 1), read_length(node, "tileheight", 1, 1)};
  tileset.margin = read_length(node, "margin");
  tileset.spacing = read_length(node, "spacing");
  const IVec2 fitting = max((size - tileset.margin + tileset.spacing) / (tileset.tile_size + tileset.spacing), 0);
  tileset.columns = std::max(size.x > 0 ? fitting.x : read_length(node, "columns"), 1);
  // When nothing tells how many there are, every likely id draws the placeholder.
  const i64 stated = node.whole("tilecount", size.x > 0 ? 0 : longest_length, 0, Cell::id_bits);
  tileset.count = static_cast<u32>(std::clamp<i64>(i64{fitting.x} * fitting.y, stated, Cell::id_bits));
}

/// The plane that collision shapes were drawn on.
TileLayout shape_layout(const Node& tileset) {
  const std::optional<Node> grid = tileset.child("grid");
  if (!grid || grid->text("orientation") != "isometric") return {};
  const IVec2 size = max(IVec2(read_length(*grid, "width"), read_length(*grid, "height")), 1);
  return {.kind = TileLayout::Kind::isometric, .cell_size = size, .apex = size.x / 2.f};
}

Tile read_tile(Reading& reading, const Node& node, const Tileset& tileset, const TileLayout& layout) {
  Tile tile{.type = read_class(node), .properties = read_properties(node)};
  if (node.require("id")) tile.index = static_cast<u32>(node.whole("id", 0, 0, Cell::id_bits - 1));
  Vec2 size = tileset.tile_size;
  if (const auto own = tileset.columns == 0 ? read_picture(reading, node) : std::nullopt) {
    const IVec2 whole = own->size.x > 0 ? own->size : tileset.tile_size;
    size = Vec2(read_length(node, "width", whole.x), read_length(node, "height", whole.y));
    tile.picture = own->picture;
    tile.source = Rect::at(Vec2(read_length(node, "x"), read_length(node, "y")), size);
  }
  const Node animation = node.xml() ? node.with(node.xml().child("animation")) : node;
  for (const Node& frame : animation.children("frame", "animation")) {
    tile.animation.push_back({static_cast<u32>(frame.whole("tileid", 0, 0, Cell::id_bits)),
                              static_cast<float>(frame.whole("duration", 0, 0, INT32_MAX)) / 1000});
  }
  if (const auto group = node.child("objectgroup")) tile.shapes = read_shapes(reading, *group, layout);
  if (layout.kind == TileLayout::Kind::isometric) {
    for (MapObject& shape : tile.shapes) shape.position.y += size.y - layout.cell_size.y;
  }
  return tile;
}

void read_tiles(Reading& reading, const Node& node, Tileset& tileset) {
  const TileLayout layout = shape_layout(node);
  std::map<u32, Tile> tiles;
  for (const Node& each : node.children("tile", "tiles")) {
    Tile tile = read_tile(reading, each.named("tile", each.text("id")), tileset, layout);
    tileset.count = std::max(tileset.count, tile.index + 1);
    tiles[tile.index] = std::move(tile);
  }
  const auto is_missing = [&](const TileFrame& frame) {
    return tileset.columns > 0 ? frame.index >= tileset.count : !tiles.contains(frame.index);
  };
  for (auto& [index, tile] : tiles) {
    if (std::erase_if(tile.animation, is_missing) > 0) {
      node.named("tile", fmt::format("{}", index))
          .warn("Frames that show tiles which the tileset lacks are left out. Remove them in Tiled.");
    }
    const bool plain =
        tile.type.empty() && tile.animation.empty() && tile.shapes.empty() && tile.properties.all.empty();
    if (!plain || tileset.columns == 0) tileset.tiles.push_back(std::move(tile));
  }
}

void add_tileset(Reading& reading, const Node& unnamed, u32 first_id) {
  Tileset tileset{.name = unnamed.text("name"), .first_id = first_id};
  const Node node = unnamed.named("tileset", tileset.name);
  if (const auto sheet = read_picture(reading, node)) {
    tileset.picture = sheet->picture;
    cut_picture(node, sheet->size, tileset);
  } else {
    tileset.tile_size = max(IVec2(read_length(node, "tilewidth"), read_length(node, "tileheight")), 1);
  }
  if (const auto offset = node.child("tileoffset")) tileset.offset = {offset->real("x"), offset->real("y")};
  tileset.fills_cell = node.choice("tilerendersize", {"tile", "grid"}) == 1;
  tileset.keeps_proportions = node.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
  const int alignment = node.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center",
                                                        "right", "bottomleft", "bottom", "bottomright"});
  // An empty tileset can share its first id with the next.
  reading.pivots.erase(first_id);
  if (alignment > 0) reading.pivots[first_id] = Vec2(IVec2((alignment - 1) % 3, (alignment - 1) / 3)) / 2.f;
  tileset.properties = read_properties(node);
  read_tiles(reading, node, tileset);
  if (tileset.count > Cell::id_bits + 1 - first_id) {
    node.problem(fmt::format("Its tiles' ids go past {}. Use fewer tiles, or a lower \"firstgid\".", Cell::id_bits));
    return;
  }
  reading.free_id = std::max(reading.free_id, first_id + std::max(tileset.count, 1U));
  reading.map.tilesets.push_back(std::move(tileset));
}

void add_external(Reading& reading, const Document& document, u32 first_id) {
  if (document.root().has("source")) {
    return document.root().problem("A tileset's file can't stand for another. Name that one in the map.");
  }
  // About the most that a byte of the file can become.
  constexpr std::size_t growth = 16;
  const bool is_new = reading.first_ids.try_emplace(&document, first_id).second;
  if (is_new || reading.may_copy(document.root(), document.size() * growth)) {
    add_tileset(reading, document.root(), first_id);
  }
}

/// It is part of the editor, so it has no picture here. A map goes on listing it once any of its tiles was used.
void add_automapping_tileset(Reading& reading, u32 first_id) {
  constexpr u32 count = 5;
  reading.map.tilesets.push_back(
      {.name = "Automapping Rules", .tile_size = {32, 32}, .columns = count, .first_id = first_id, .count = count});
  reading.free_id = std::max(reading.free_id, first_id + count);
}

/// Some scripts write 0, and Tiled opens their maps: a cell then holds its tile's own id.
u32 read_first_id(const Node& node) { return static_cast<u32>(node.whole("firstgid", 1, 0, Cell::id_bits)); }

}  // namespace

void read_tilesets(Reading& reading, const Node& map) {
  std::multimap<u32, Node> listed;
  for (const Node& node : map.children("tileset", "tilesets")) {
    listed.emplace(read_first_id(node.named("tileset", node.text("source", node.text("name")))), node);
  }
  for (const auto& [first_id, node] : listed) {
    if (!node.has("source")) {
      add_tileset(reading, node, first_id);
    } else if (node.text("source").ends_with(":/automap-tiles.tsx")) {
      add_automapping_tileset(reading, first_id);
    } else if (const Document* document = reading.open(node, "source", "tileset")) {
      add_external(reading, *document, first_id);
    }
  }
  std::vector<Tileset>& all = reading.map.tilesets;
  for (std::size_t next = 1; next < all.size(); ++next) {
    all[next - 1].count = std::min(all[next - 1].count, all[next].first_id - all[next - 1].first_id);
  }
}

Cell tile_in_map(Reading& reading, Template& from) {
  if (from.tile) return *from.tile;
  from.tile = Cell();
  if (!from.object.tile || !from.tileset || !from.tileset->require("source")) return {};
  const Document* document = reading.open(*from.tileset, "source", "tileset");
  if (!document) return {};
  if (!reading.first_ids.contains(document)) {
    const std::size_t before = reading.map.tilesets.size();
    add_external(reading, *document, reading.free_id);
    if (reading.map.tilesets.size() == before) return {};
    reading.map.tilesets.back().from_template = true;
  }
  const u32 first_id = reading.first_ids[document];
  const u32 index = from.object.tile.id() - read_first_id(*from.tileset);
  const Tileset* tileset = reading.map.tileset_of({first_id});
  if (tileset && index < tileset->count) {
    from.tile = Cell{(from.object.tile.bits & ~Cell::id_bits) | (first_id + index)};
  } else {
    from.tileset->warn("Its tileset lacks its tile, so none is drawn. Choose the tile again in Tiled.");
  }
  return *from.tile;
}

}  // namespace reprise::importing::tiled
