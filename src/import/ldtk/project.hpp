#pragma once

#include <array>
#include <set>

#include <reprise/content/tile_map.hpp>

#include "import/json.hpp"
#include "import/references.hpp"

namespace reprise::importing::ldtk {

/// Of any length or position. A float holds every whole number up to here.
inline constexpr int furthest_pixel = 1 << 24;
/// What levels, layers, tiles and entities may copy from the definitions, in all.
inline constexpr std::size_t most_copied_bytes = std::size_t{1} << 28;
/// Stands for a tile that no tileset has.
inline constexpr Cell unknown_tile{Cell::id_bits};

struct LayerDefinition {
  std::vector<MapLayer::Meaning> meanings;
  /// 0 moves with the level, and 1 stays still on the screen.
  Vec2 parallax_factor{};
  bool parallax_scales = true;
  /// Where a tile sits in a cell of another size.
  Vec2 tile_pivot{};
};

struct EntityDefinition {
  Vec2 size{16, 16};
  Color color = MapObject().color;
  MapObject::Form form = MapObject::Form::rect;
  std::string tile_fit;
  float tile_opacity = 1;
  std::vector<std::string> tags;
};

/// The map so far, and the definitions by their uids.
struct Project {
  explicit Project(Loading& from) : loading(from), pictures(from) {}

  /// Null when there is none.
  [[nodiscard]] const Tileset* tileset(i64 uid) const;
  /// These throw, with the problems so far, past their limits.
  void count_cells(const Members& place, std::size_t count);
  void count_copy(const Members& place, std::size_t bytes);

  Loading& loading;
  Pictures pictures;
  TileMap map;
  std::map<i64, std::size_t> tileset_indices;
  std::map<i64, LayerDefinition> layers;
  std::map<i64, EntityDefinition> entities;
  std::set<std::string> level_files;
  std::set<std::string> entity_ids;
  /// Each iid that a field refers to, and the place of the first such field.
  std::map<std::string, std::string> references;
  std::size_t cells = 0;
  std::size_t copied_bytes = 0;
};

/// A layer's cells, in the level's pixels.
struct Grid {
  int cell_size = 16;
  Vec2 offset{};
  IVec2 count{};
};

/// A part of a tileset's picture, and the tile at its top left.
struct TileRect {
  const Tileset* tileset = nullptr;
  Cell tile;
  Rect source{};
};

/// An item of a list in `parent`, whose place is such as "layer 'Walls'".
Members named(const Members& parent, const Json& item, std::string_view kind, const char* name_key);
/// Whether it is a whole number from 0 up to, but not including, `count`.
bool is_index(const Json& value, u32 count);
/// -1 when it is absent.
i64 uid_at(const Members& members, std::string_view key);
int length_at(const Members& members, std::string_view key, int fallback, int least = 0);
Vec2 vector_at(const Members& members, std::string_view x_key, std::string_view y_key);
/// Of a list of up to four numbers. They are 0 when it is absent.
std::array<float, 4> numbers_at(const Members& members, std::string_view key, std::size_t count);
Vec2 pair_at(const Members& members, std::string_view key);
Color color_at(const Members& members, std::string_view key, Color fallback);

void read_definitions(Project& project, const Members& definitions);
/// The tile that holds a point of the tileset's picture.
Cell tile_at(const Tileset& tileset, Vec2 point);
TileRect read_tile_rect(const Project& project, const Members& rect);
Properties read_fields(Project& project, const Members& owner, const Grid& grid);
MapObject read_entity(Project& project, const Members& entity, const Grid& grid);
MapLayer read_layer(Project& project, const Members& instance, const MapLevel& level);
/// From the project's entry for it, and the file that the entry may name.
MapLevel read_level(Project& project, const Members& entry, int default_cell_size);

}  // namespace reprise::importing::ldtk
