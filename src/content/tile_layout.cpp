#include <limits>

#include <reprise/content/tile_map.hpp>

namespace reprise {
namespace {

/// A staggered or hexagonal layout, with its axes swapped if need be so that rows are what is shifted.
struct Stagger {
  explicit Stagger(const TileLayout& layout) : swapped(layout.staggers_columns), even(layout.staggers_even) {
    // Tiled rounds these cells down to an even size.
    size = turned(layout.cell_size & ~1);
    const int side = layout.kind == TileLayout::Kind::hexagonal ? layout.hex_side : 0;
    point = (size.y - side) / 2;
    pitch = std::max(point + side, 1);
  }

  template <class V>
  [[nodiscard]] V turned(V v) const {
    return swapped ? V(v.y, v.x) : v;
  }
  [[nodiscard]] Vec2 corner(IVec2 cell) const {
    const IVec2 own = turned(cell);
    const int shift = ((own.y & 1) != 0) != even ? size.x / 2 : 0;
    return turned(Vec2(own) * Vec2(size.x, pitch) + Vec2(shift, 0));
  }

  bool swapped;
  bool even;
  IVec2 size{};
  /// The height of a cell's pointed end, and from one row to the next.
  int point = 0;
  int pitch = 0;
};

IVec2 floored(Vec2 cells) {
  constexpr float limit = 2.f * TileGrid::furthest;
  // In this order, a NaN becomes a limit too.
  return floor(min(Vec2(limit), max(Vec2(-limit), cells)));
}

Vec2 isometric_cells(const TileLayout& layout, Vec2 point) {
  const Vec2 scaled = (point - Vec2(layout.apex, 0)) / Vec2(layout.cell_size);
  return {scaled.y + scaled.x, scaled.y - scaled.x};
}

}  // namespace

Rect TileLayout::box(IVec2 cell) const {
  const Vec2 size = cell_size;
  if (kind == Kind::orthogonal) return Rect::at(Vec2(cell) * size, size);
  if (kind == Kind::isometric) {
    return Rect::at(Vec2(apex, 0) + Vec2(cell.x - cell.y - 1, cell.x + cell.y) * size / 2.f, size);
  }
  return Rect::at(Stagger(*this).corner(cell), cell_size & ~1);
}

Rect TileLayout::box(CellRange cells) const {
  if (cells.empty()) return {};
  const IVec2 last = cells.max - 1;
  if (kind == Kind::orthogonal) return {box(cells.min).min, box(last).max};
  if (kind == Kind::isometric) {
    return {{box(IVec2(cells.min.x, last.y)).min.x, box(cells.min).min.y},
            {box(IVec2(last.x, cells.min.y)).max.x, box(last).max.y}};
  }
  const Stagger stagger(*this);
  const Vec2 pitch(stagger.size.x, stagger.pitch), count = stagger.turned(cells.max - cells.min);
  const Vec2 rest(count.y > 1 ? stagger.size.x / 2 : 0, stagger.point);
  return Rect::at(Vec2(cells.min) * stagger.turned(pitch), stagger.turned(count * pitch + rest));
}

CellRange TileLayout::cells_in(const Rect& area) const {
  if (kind == Kind::orthogonal) return {floored(area.min / Vec2(cell_size)), floored(area.max / Vec2(cell_size)) + 1};
  if (kind == Kind::isometric) {
    const auto at = [&](float x, float y) { return floored(isometric_cells(*this, {x, y})); };
    return {IVec2(at(area.min.x, area.min.y).x, at(area.max.x, area.min.y).y) - 1,
            IVec2(at(area.max.x, area.max.y).x, at(area.min.x, area.max.y).y) + 2};
  }
  const Stagger stagger(*this);
  const Vec2 pitch = stagger.turned(Vec2(std::max(stagger.size.x, 1), stagger.pitch));
  return {floored(area.min / pitch) - 1, floored(area.max / pitch) + 1};
}

IVec2 TileLayout::cell_at(Vec2 point) const {
  if (kind == Kind::orthogonal) return floored(point / Vec2(cell_size));
  if (kind == Kind::isometric) return floored(isometric_cells(*this, point));
  // The cell that the point is deepest inside, as a share of the way from its middle to its edge.
  const Stagger stagger(*this);
  const Vec2 half = max(Vec2(stagger.size), 2.f) / 2.f;
  const CellRange near = cells_in({point, point});
  IVec2 best = near.min;
  float least = std::numeric_limits<float>::max();
  for (int y = near.min.y; y < near.max.y; ++y) {
    for (int x = near.min.x; x < near.max.x; ++x) {
      const Vec2 away = abs(stagger.turned(point - box(IVec2(x, y)).center())) / half;
      const float share = std::max(away.x, away.y + away.x * stagger.point / half.y);
      if (share >= least) continue;
      least = share;
      best = {x, y};
    }
  }
  return best;
}

}  // namespace reprise
