#pragma once

// A Tiled map, an LDtk project, or one made in code, as plain data. Lengths are in pixels, with y down.

#include <reprise/content/tileset.hpp>

namespace reprise {

/// How a layer's cells lie on the plane.
struct TileLayout {
  enum class Kind : u8 { orthogonal, isometric, staggered, hexagonal };

  /// The upright box around a cell. A tile is drawn from its bottom left corner.
  [[nodiscard]] Rect box(IVec2 cell) const;
  [[nodiscard]] IVec2 cell_at(Vec2 point) const;
  /// The box around a range of cells, as an editor exports it.
  [[nodiscard]] Rect box(CellRange cells) const;
  /// At least the cells whose boxes meet an area.
  [[nodiscard]] CellRange cells_in(const Rect& area) const;

  Kind kind = Kind::orthogonal;
  IVec2 cell_size{16, 16};
  /// Isometric: the x of the top corner of cell 0, 0.
  float apex = 0;
  /// Staggered and hexagonal: whether columns are shifted, and not rows; and the even ones, not the odd.
  bool staggers_columns = false;
  bool staggers_even = false;
  /// Hexagonal: the length of the sides that neighbours in a line share.
  int hex_side = 0;
  /// Orthogonal: which way the cells are drawn, which matters where tall tiles overlap.
  bool leftward = false;
  bool upward = false;
};

/// A tile that needn't keep to the grid, and may lie on another.
struct PlacedTile {
  /// Of its top left.
  Vec2 position{};
  Cell tile;
  float opacity = 1;
};

/// The look of the groups that a layer is in is already part of its own.
struct MapLayer {
  enum class Kind : u8 { tiles, objects, image, group };

  /// The name of one of an IntGrid's values.
  struct Meaning {
    u32 value = 0;
    std::string name;
    Color color;
  };

  std::string name;
  Kind kind = Kind::tiles;
  TileLayout layout;
  /// Tiled's class.
  std::string type;
  /// The index of the group that it is in, or -1.
  int group = -1;
  bool visible = true;
  float opacity = 1;
  Color tint;
  Vec2 offset{};
  /// How much of the camera's movement it shows: 0 stays still on the screen.
  Vec2 parallax{1, 1};
  /// Tiled's name for it, such as "add", "multiply" or "screen". Empty is normal.
  std::string blend;
  Properties properties;

  TileGrid cells;
  /// When there are any, these are drawn in order, in place of `cells`, which holds the topmost in each cell.
  std::vector<PlacedTile> placed;
  /// LDtk's IntGrid: each Cell's id is the value.
  TileGrid values;
  std::vector<Meaning> meanings;

  std::vector<MapObject> objects;
  /// Objects lower on the screen are drawn in front, whatever their order.
  bool y_sort = false;

  /// Drawn from the offset: this part, or all of it when that is empty.
  Picture picture;
  Rect source{};
  /// Of the picture or the tiles, about the offset.
  Vec2 scale{1, 1};
  bool repeat_x = false;
  bool repeat_y = false;
  /// The picture is cut off at the edges of its level's bounds.
  bool within_level = false;
};

struct MapLevel {
  /// The first of that name. Throws, listing the layers, when there is none.
  [[nodiscard]] const MapLayer& layer(std::string_view wanted) const;

  std::string name;
  /// From the back to the front. A group comes before what it holds.
  std::vector<MapLayer> layers;
  /// What the editor shows of it, from its own origin. That of an endless map holds its tiles.
  Rect bounds{};
  /// LDtk's iid, the name of the world that it is in, and where its origin lies there.
  std::string id;
  std::string world;
  Vec2 place{};
  /// Where levels overlap, a higher one is in front.
  int depth = 0;
  Color background = transparent;
  /// With the camera here, parallax moves nothing.
  Vec2 parallax_origin{};
  Properties properties;
};

struct TileMap {
  /// What an importer takes, over all levels and layers.
  static constexpr std::size_t most_cells = std::size_t{1} << 28;
  static constexpr int deepest_nesting = 64;

  /// With no name, the first. Throws, listing the levels, when there is none.
  [[nodiscard]] const MapLevel& level(std::string_view wanted = {}) const;
  /// Of the first level.
  [[nodiscard]] const MapLayer& layer(std::string_view wanted) const { return level().layer(wanted); }
  /// Null for an empty cell, or an id that no tileset has.
  [[nodiscard]] const Tileset* tileset_of(Cell cell) const;
  /// Its type, shapes and properties. Null for a plain tile.
  [[nodiscard]] const Tile* tile(Cell cell) const;

  /// In the order of their first ids.
  std::vector<Tileset> tilesets;
  /// A Tiled map has one.
  std::vector<MapLevel> levels;
};

}  // namespace reprise
