#include "look/menus/map/chart.hpp"

namespace metroidvania {
namespace {

/// Calls `found(from, to)` for each stretch over which `holds`.
void each_stretch(int first, int end, auto holds, auto found) {
  for (int from = first; from < end; ++from) {
    if (!holds(from)) continue;
    int to = from + 1;
    while (to < end && holds(to)) ++to;
    found(from, to);
    from = to;
  }
}

/// Lengthens the box that ends just above it, where there is one.
void add_open_row(std::vector<Rect>& open, const Rect& row) {
  const auto above = std::ranges::find_if(open, [&](const Rect& box) {
    return box.min.x == row.min.x && box.max.x == row.max.x && box.max.y == row.min.y;
  });
  if (above == open.end()) return open.push_back(row);
  above->max.y = row.max.y;
}

}  // namespace

CellOutline outline_of(const SectionDef& section, const SurveyCellDef& cell) {
  const IVec2 low = max(IVec2(round(cell.area.min / tile_size)), IVec2(0));
  const IVec2 high = min(IVec2(round(cell.area.max / tile_size)), section.size);
  const auto place = [&](int x, int y) { return Vec2(section.atlas + IVec2(x, y)); };
  const auto shape = [&](int x, int y) { return section.shape_at(clamp(IVec2(x, y), IVec2(0), section.size - 1)); };
  const auto is_open = [&](int x, int y) {
    return shape(x, y) == TileShape::empty || shape(x, y) == TileShape::one_way;
  };
  const auto is_wall = [&](int x, int y) { return shape(x, y) == TileShape::solid; };

  CellOutline outline{.area = {place(low.x, low.y), place(high.x, high.y)}};
  for (int y = low.y; y < high.y; ++y) {
    each_stretch(
        low.x, high.x, [&](int x) { return is_open(x, y); },
        [&](int from, int to) { add_open_row(outline.open, {place(from, y), place(to, y + 1)}); });
    each_stretch(
        low.x, high.x, [&](int x) { return shape(x, y) == TileShape::one_way; },
        [&](int from, int to) { outline.ledges.emplace_back(place(from, y), place(to, y)); });
    for (const int side : {0, 1}) {
      each_stretch(
          low.x, high.x, [&](int x) { return is_open(x, y) && is_wall(x, y + 2 * side - 1); },
          [&](int from, int to) { outline.walls.emplace_back(place(from, y + side), place(to, y + side)); });
    }
    for (int x = low.x; x < high.x; ++x) {
      if (shape(x, y) == TileShape::slope_up) outline.walls.emplace_back(place(x, y + 1), place(x + 1, y));
      if (shape(x, y) == TileShape::slope_down) outline.walls.emplace_back(place(x, y), place(x + 1, y + 1));
    }
  }
  for (int x = low.x; x < high.x; ++x) {
    for (const int side : {0, 1}) {
      each_stretch(
          low.y, high.y, [&](int y) { return is_open(x, y) && is_wall(x + 2 * side - 1, y); },
          [&](int from, int to) { outline.walls.emplace_back(place(x + side, from), place(x + side, to)); });
    }
  }
  return outline;
}

}  // namespace metroidvania
