#pragma once

#include <array>
#include <map>
#include <span>

#include <reprise/core/math.hpp>

namespace reprise {

/// A tile's id, where 0 is none, and how it is turned.
struct Cell {
  static constexpr u32 flip_x = 1U << 31;
  static constexpr u32 flip_y = 1U << 30;
  /// Swaps x and y, before the other flips. On a hexagonal map it turns by 60 degrees, after them.
  static constexpr u32 flip_diagonal = 1U << 29;
  /// Only on a hexagonal map.
  static constexpr u32 turn_120 = 1U << 28;
  static constexpr u32 id_bits = turn_120 - 1;

  [[nodiscard]] u32 id() const { return bits & id_bits; }
  [[nodiscard]] bool has(u32 flags) const { return (bits & flags) != 0; }
  explicit operator bool() const { return id() != 0; }
  bool operator==(const Cell&) const = default;

  u32 bits = 0;
};

/// Cells from `min` up to, but not including, `max`.
struct CellRange {
  [[nodiscard]] bool empty() const { return max.x <= min.x || max.y <= min.y; }
  bool operator==(const CellRange&) const = default;

  IVec2 min{};
  IVec2 max{};
};

/// Cells on an endless plane, with y down. Only the chunks that hold something take memory.
class TileGrid {
 public:
  static constexpr int chunk_side = 32;
  /// No cell is further than this from the origin, along either axis.
  static constexpr int furthest = 1 << 20;

  [[nodiscard]] Cell at(IVec2 place) const;
  /// Throws for a place past `furthest`.
  void set(IVec2 place, Cell cell) { set_row(place, {&cell, 1}); }
  void set_row(IVec2 first, std::span<const Cell> cells);

  /// The cells from `first` to the right edge of its chunk. Empty when that chunk holds nothing.
  [[nodiscard]] std::span<const Cell> row(IVec2 first) const;
  /// Holds every cell that has ever been given a tile.
  [[nodiscard]] CellRange bounds() const { return bounds_; }
  /// How many it has made room for.
  [[nodiscard]] std::size_t capacity() const { return chunks_.size() * chunk_side * chunk_side; }

  /// Calls `visit(place, cell)` for each cell that has a tile, chunk by chunk.
  template <class Visit>
  void each(Visit visit) const {
    for (const auto& [key, chunk] : chunks_) {
      for (int index = 0; index < chunk_side * chunk_side; ++index) {
        const IVec2 inside{index % chunk_side, index / chunk_side};
        if (chunk[index]) visit(IVec2(key.second, key.first) + inside, chunk[index]);
      }
    }
  }

 private:
  /// By the y and x of each one's first cell.
  std::map<std::pair<int, int>, std::array<Cell, std::size_t{chunk_side} * chunk_side>> chunks_;
  CellRange bounds_;
};

}  // namespace reprise
