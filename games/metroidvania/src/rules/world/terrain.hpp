#pragma once

#include "rules/basics.hpp"

namespace metroidvania {

/// On a grid of tiles, whose top left corner is the origin. Read it with `tile_at`. There are two: the solids with the
/// slopes, and the one-way platforms.
struct Terrain {
  IVec2 count{};
  bool one_way = false;
};

/// A box of ground that is off the grid, centred on its entity.
struct Slab {
  Vec2 size{};
  bool one_way = false;
};

/// Takes a Slab from one end of a straight path to the other and back.
struct Shuttle {
  Vec2 from{};
  Vec2 to{};
  float speed = 0;
  /// At each end.
  float wait_seconds = 0;
  int waiting = 0;
  bool returning = false;
};

/// `#` is solid, `-` one-way, `/` and `\` are slopes, and anything else is empty. It sets the section's bounds.
void lay_terrain(World& world, const std::vector<std::string_view>& rows);
void lay_terrain(World& world, IVec2 count, const std::function<TileShape(IVec2)>& shape_at);
Entity lay_slab(World& world, const Rect& box, bool one_way = false);
Entity lay_platform(World& world, const Rect& box, Vec2 travel, float speed, bool one_way = false);
void move_platforms(Query<Transform, Shuttle> platforms);

/// Every cell that the area touches, edges included.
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

bool solid_in(const World& world, const Rect& box);
/// Where the first solid on the way lies. One-way platforms stop nothing but feet.
std::optional<Hit2D> solid_between(const World& world, Vec2 from, Vec2 to);

}  // namespace metroidvania
