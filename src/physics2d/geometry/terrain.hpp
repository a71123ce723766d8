#pragma once

#include <vector>

#include "physics2d/geometry/touch.hpp"

namespace reprise::physics {

/// A polyline or a grid of tiles.
struct Terrain {
  /// Each piece's index has 24 bits, and a cell has four.
  static constexpr std::size_t most_parts = std::size_t{1} << 22;

  static Terrain polyline(const std::vector<Vec2>& corners);

  [[nodiscard]] bool holds(IVec2 cell) const {
    return cell.x >= first.x && cell.y >= first.y && cell.x < first.x + count.x && cell.y < first.y + count.y;
  }
  [[nodiscard]] u32 index_of(IVec2 cell) const { return (cell.y - first.y) * count.x + cell.x - first.x; }
  [[nodiscard]] TileShape at(IVec2 cell) const { return holds(cell) ? cells[index_of(cell)] : TileShape::empty; }
  /// `cell` is the size of one, with a y below 0 where rows go toward -y.
  [[nodiscard]] Rect bounds(Vec2 cell) const;
  [[nodiscard]] bool is_whole() const;

  u32 id = 0;
  Blob<Vec2> points;
  /// Around the segments, as a binary tree whose root is at 1.
  Blob<Rect> boxes;
  IVec2 first{};
  IVec2 count{};
  Blob<TileShape> cells;
};

/// Tiles can be taken as their open edges, or whole.
enum class Tiles : u8 { edges, whole };

struct TerrainSearch {
  /// Of the terrain. Pieces come turned as it is, but measured from `origin`, to keep their precision far out.
  Pose pose;
  Vec2 cell;
  Vec2 origin;
  /// Also measured from the origin.
  Region region;
  Tiles tiles;
  /// Of the shape that is looking. Inside the tiles, where no edge faces it, it finds only the nearest way out.
  std::optional<Vec2> middle;
};

/// Adds the pieces that may meet the region, in the order of their indices.
void find_pieces(const Terrain& terrain, const TerrainSearch& search, std::vector<Piece>& found);

}  // namespace reprise::physics
