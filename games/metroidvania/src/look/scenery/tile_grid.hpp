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

template <class Visit>
void each_cell(const Rect& area, Visit visit) {
  const IVec2 first(floor(area.min / tile_size)), last(floor(area.max / tile_size));
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) visit(IVec2(x, y));
  }
}

/// Visits the tiles that would cover a box from its top left, with each one's corner.
template <class Visit>
void each_tile(const Rect& box, Visit visit) {
  each_cell({{}, box.size() - 0.01f}, [&](IVec2 cell) { visit(cell, box.min + Vec2(cell) * tile_size); });
}

}  // namespace metroidvania
