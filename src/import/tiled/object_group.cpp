#include "import/tiled/reading.hpp"

namespace reprise::importing::tiled {
namespace {

/// An object, and what it inherits from.
struct Heir {
  Node node;
  const MapObject* base;
  Cell tile;
};

std::size_t bytes_in(const Properties& properties) {
  std::size_t bytes = 0;
  for (const Property& each : properties.all) {
    bytes += sizeof(Property) + each.name.size() + each.type.size() + each.json.size();
  }
  return bytes;
}

std::size_t bytes_in(const MapObject& object) {
  return object.name.size() + object.type.size() + object.lettering.text.size() + object.points.size() * sizeof(Vec2) +
         bytes_in(object.properties);
}

Template* template_of(Reading& reading, const Node& node) {
  const Document* document = node.has("template") ? reading.open(node, "template", "template") : nullptr;
  if (!document) return nullptr;
  const auto [entry, is_new] = reading.templates.try_emplace(document);
  if (!is_new) return &entry->second;
  const Node root = document->root();
  const std::optional<Node> object = root.child("object");
  if (!object) root.problem("It holds no object. Save the template again from Tiled.");
  if (object && object->has("template")) root.problem("A template can't be made from a template. Detach it in Tiled.");
  if (object) entry->second = {read_object(*object, {}), root.child("tileset"), {}};
  if (entry->second.object.tile && !entry->second.tileset) {
    root.warn("It shows a tile but names no tileset, so none is drawn. Save the template again from Tiled.");
  }
  return &entry->second;
}

Cell shown_tile(Reading& reading, const Node& node, Template* from) {
  const Cell own = read_gid(node);
  const Cell tile = own || !from ? own : tile_in_map(reading, *from);
  if (!tile) return {};
  if (reading.has_tile(tile) && !(own && reading.map.tileset_of(own)->from_template)) return tile;
  node.warn(fmt::format("No tileset has its tile, {}, so none is drawn. Choose the tile again in Tiled.", tile.id()));
  return {};
}

/// None when they would inherit too much.
std::vector<Heir> find_heirs(Reading& reading, const Node& group, bool with_tiles) {
  static const MapObject blank;
  std::vector<Heir> heirs;
  for (const Node& each : group.children("object", "objects")) {
    const Node node = each.named("object", each.text("id", each.text("name", fmt::format("#{}", heirs.size() + 1))));
    Template* from = template_of(reading, node);
    const Heir heir{node, from ? &from->object : &blank, with_tiles ? shown_tile(reading, node, from) : Cell()};
    const Tile* tile = reading.map.tile(heir.tile);
    if (reading.copied_bytes > most_copied_bytes) return {};
    if (!reading.may_copy(group, bytes_in(*heir.base) + (tile ? tile->type.size() + bytes_in(tile->properties) : 0))) {
      return {};
    }
    heirs.push_back(heir);
  }
  return heirs;
}

void dress_as_tile(const Reading& reading, MapObject& object, const TileLayout& layout) {
  const Tileset& tileset = *reading.map.tileset_of(object.tile);
  const u32 index = object.tile.id() - tileset.first_id;
  const Vec2 size = tileset.source(index).size();
  object.size = {object.size.x != 0 ? object.size.x : size.x, object.size.y != 0 ? object.size.y : size.y};
  const auto pivot = reading.pivots.find(tileset.first_id);
  const Vec2 usual(layout.kind == TileLayout::Kind::isometric ? 0.5f : 0, 1);
  object.pivot = pivot == reading.pivots.end() ? usual : pivot->second;
  if (const Tile* tile = tileset.find(index)) {
    if (object.type.empty()) object.type = tile->type;
    inherit(object.properties, tile->properties);
  }
}

std::vector<MapObject> read_group(Reading& reading, const Node& group, const TileLayout& layout, bool with_tiles) {
  const std::vector<Heir> heirs = find_heirs(reading, group, with_tiles);
  const std::optional<Color> color = group.color("color");
  std::vector<MapObject> objects;
  objects.reserve(heirs.size());
  for (const Heir& heir : heirs) {
    MapObject& object = objects.emplace_back(read_object(heir.node, *heir.base));
    object.color = color.value_or(object.color);
    object.tile = heir.tile;
    if (object.tile) dress_as_tile(reading, object, layout);
    project(object, layout);
  }
  return objects;
}

}  // namespace

std::vector<MapObject> read_layer_objects(Reading& reading, const Node& group, const TileLayout& layout) {
  return read_group(reading, group, layout, true);
}

std::vector<MapObject> read_shapes(Reading& reading, const Node& group, const TileLayout& layout) {
  return read_group(reading, group, layout, false);
}

}  // namespace reprise::importing::tiled
