#pragma once

#include <reprise/content/image.hpp>
#include <reprise/content/map_object.hpp>

namespace reprise {

struct TileFrame {
  /// Within the same tileset.
  u32 index = 0;
  /// With 0, the animation stops on this frame, as in Tiled.
  float seconds = 0.1f;
};

/// A tile that has more to it than its place in the tileset's picture.
struct Tile {
  /// Within its tileset, from 0.
  u32 index = 0;
  std::string type;
  /// In a collection of images: its own picture, and the part to use. An empty part means all of it.
  Picture picture;
  Rect source{};
  std::vector<TileFrame> animation;
  /// From the tile's top left.
  std::vector<MapObject> shapes;
  Properties properties;
};

/// Lengths are in pixels.
struct Tileset {
  /// Null for a plain tile.
  [[nodiscard]] const Tile* find(u32 index) const;
  /// Where a tile lies in its own picture, or else in the tileset's.
  [[nodiscard]] Rect source(u32 index) const;
  /// The tile that shows in an animated one's place, that long after the start.
  [[nodiscard]] u32 shown(u32 index, double seconds) const;

  std::string name;
  Picture picture;
  IVec2 tile_size{16, 16};
  /// 0 for a collection of images.
  int columns = 0;
  /// Around the picture's edge, and between its tiles.
  int margin = 0;
  int spacing = 0;
  /// The id that a Cell has for its first tile, and how many ids it takes.
  u32 first_id = 1;
  u32 count = 0;
  /// Moves each tile as it is drawn, with y down.
  Vec2 offset{};
  /// In a tile layer, draws each tile at the size of a cell, in place of its own.
  bool fills_cell = false;
  /// A tile drawn at another size is centred, not stretched.
  bool keeps_proportions = false;
  /// The map doesn't list it: it came with one of Tiled's templates.
  bool from_template = false;
  /// In the order of their indices.
  std::vector<Tile> tiles;
  Properties properties;
};

}  // namespace reprise
