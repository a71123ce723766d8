#pragma once

#include "look/paint.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {

/// One of the section's Terrains, as it is drawn.
struct TileGrid {
  /// A room with walls goes on past its edges, for a window that shows more than all of it.
  [[nodiscard]] TileShape at(IVec2 cell) const {
    return tile_at(world, entity, walled ? clamp(cell, IVec2(0), count - 1) : cell);
  }
  [[nodiscard]] bool open(IVec2 cell) const { return at(cell) == TileShape::empty; }

  const World& world;
  Entity entity;
  IVec2 count;
  bool walled = tile_at(world, entity, {0, 0}) == TileShape::solid;
};

}  // namespace metroidvania
