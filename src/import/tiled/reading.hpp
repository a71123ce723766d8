#pragma once

// The parts of the importer, and what they share while one map is read.

#include <reprise/content/tile_map.hpp>

#include "import/references.hpp"
#include "import/tiled/document.hpp"

namespace reprise::importing::tiled {

/// What objects may inherit from templates and tiles, and tilesets that are listed twice may take, in all.
inline constexpr std::size_t most_copied_bytes = std::size_t{1} << 28;
/// Of a tile, a margin or a picture, in pixels.
inline constexpr int longest_length = 1 << 16;

struct Template {
  /// As it is written: not projected, and with the template's own tile id.
  MapObject object;
  /// The element that names its tileset's file.
  std::optional<Node> tileset;
  /// Its tile among the map's ids, once an object has needed it.
  std::optional<Cell> tile;
};

struct Reading {
  explicit Reading(Loading& from) : loading(from), pictures(from) {}

  /// The file of that kind that `key` names, read once. Null after a problem.
  const Document* open(const Node& node, const char* key, std::string_view kind);
  /// Counts a copy before it is made. False after a problem.
  bool may_copy(const Node& node, std::size_t bytes);
  /// Whether there is something to draw for it.
  [[nodiscard]] bool has_tile(Cell cell) const;

  Loading& loading;
  Pictures pictures;
  TileMap map;
  std::map<std::string, std::unique_ptr<Document>> documents;
  std::map<const Document*, Template> templates;
  /// Of the tilesets that have their own files.
  std::map<const Document*, u32> first_ids;
  /// No tileset or cell has this id, or a later one.
  u32 free_id = 1;
  /// Where each tileset's tile objects have their pivot, by its first id, if it says.
  std::map<u32, Vec2> pivots;
  std::size_t copied_bytes = 0;
  std::size_t embedded_pixels = 0;
};

/// A layer whose cells or objects are yet to be read.
struct Unfilled {
  Node node;
  std::size_t index;
};

/// A map's size, in cells.
struct Extent {
  IVec2 size{};
  bool infinite = false;
};

struct SizedPicture {
  Picture picture;
  /// What the file says, when the picture is missing. That may be 0.
  IVec2 size{};
};

/// The picture of a tileset, a tile or an image layer, if it names one.
std::optional<SizedPicture> read_picture(Reading& reading, const Node& owner);

/// In the order of their names.
Properties read_properties(const Node& owner);
/// Adds those that `own` has no value for.
void inherit(Properties& own, const Properties& base);
/// An object's or a tile's. Tiled 1.9 calls it "class", and the others "type".
inline std::string read_class(const Node& node, std::string_view fallback = {}) {
  return node.text("type", node.text("class", fallback));
}

void read_tilesets(Reading& reading, const Node& map);
/// Adds the template's tileset to the map if need be.
Cell tile_in_map(Reading& reading, Template& from);

/// Adds the layers in a map, without their cells and objects.
std::vector<Unfilled> read_layers(Reading& reading, const Node& map, const TileLayout& layout, MapLevel& level);
/// Fills all of the tile layers, once it is known that they fit.
void read_cells(Reading& reading, const Extent& map, std::span<const Unfilled> layers, MapLevel& level);

/// One object as it is written, over what its template gives.
MapObject read_object(const Node& node, const MapObject& base);
std::vector<MapObject> read_layer_objects(Reading& reading, const Node& group, const TileLayout& layout);
/// A tile's collision shapes. They show no tiles, so no file can lead back to itself.
std::vector<MapObject> read_shapes(Reading& reading, const Node& group, const TileLayout& layout);
/// From an isometric map's own axes to where it is drawn. Other layouts change nothing.
void project(MapObject& object, const TileLayout& layout);

/// Some exporters write an id with its top flag as a negative number.
inline Cell read_gid(const Node& node) { return {static_cast<u32>(node.whole("gid", 0, INT32_MIN, UINT32_MAX))}; }

}  // namespace reprise::importing::tiled
