#include <algorithm>

#include "grid/steps.hpp"

namespace reprise {
namespace {

/// No cell is further from 0, 0 along either axis, so sums of cells can't overflow.
constexpr int furthest_cell = 1 << 26;

struct NamedGrid {
  String<23> name;
  Grid grid;
};
struct NamedGrids {
  /// In the order of their names.
  std::vector<NamedGrid> all;
};

IVec2 floor_cell(Vec2 cells) {
  // In this order, a NaN becomes a limit too.
  return floor(min(Vec2(furthest_cell), max(Vec2(-furthest_cell), cells)));
}

/// In cells, with rows as the shifted lines.
Vec2 hex_middle(const Grid& grid, IVec2 cell) {
  return Vec2(cell) + Vec2(detail::is_shifted(grid, cell.y) ? 1.f : 0.5f, 0.5f);
}

}  // namespace

void detail::check_grid(const Grid& grid) {
  const i64 count = i64{grid.size.x} * grid.size.y;
  if (grid.size.x < 0 || grid.size.y < 0 || count > Grid::most_cells) {
    fail("A Grid can't be {} by {}. Give it from 0 to {} cells.", grid.size.x, grid.size.y, Grid::most_cells);
  }
  if (grid.costs.size() != 0 && static_cast<i64>(grid.costs.size()) != count) {
    fail("A Grid of {} by {} has {} costs. To resize one, make a new Grid.", grid.size.x, grid.size.y,
         grid.costs.size());
  }
  if (grid.first != clamp(grid.first, -furthest_cell / 2, furthest_cell / 2)) {
    fail("A Grid's first cell is {}, {}. Keep it within {} of 0, 0.", grid.first.x, grid.first.y, furthest_cell / 2);
  }
  if (!std::isnormal(grid.cell_size.x * grid.cell_size.y) || !std::isfinite(grid.origin.x + grid.origin.y)) {
    fail("A Grid's cell_size is {}, {} and its origin is {}, {}. Use finite numbers, and no size of 0.",
         grid.cell_size.x, grid.cell_size.y, grid.origin.x, grid.origin.y);
  }
}

Grid Grid::from_rows(const std::vector<std::string_view>& rows) { return from_rows(rows, {}); }

Grid Grid::from_rows(const std::vector<std::string_view>& rows, Grid like) {
  like.size = {rows.empty() ? 0 : rows[0].size(), rows.size()};
  like.costs = {};
  detail::check_grid(like);
  std::vector<u8>& cells = like.costs.edit();
  for (std::size_t y = 0; y < rows.size(); ++y) {
    if (rows[y].size() != rows[0].size()) {
      fail("Row {} of a Grid has {} cells, but row 0 has {}. Make them all as long.", y, rows[y].size(),
           rows[0].size());
    }
    for (const char mark : rows[y])
      cells.push_back(mark == '#' ? blocked : (mark >= '1' && mark <= '9' ? mark - '0' : 1));
  }
  return like;
}

void Grid::set_cost(IVec2 cell, int to) {
  detail::check_grid(*this);
  if (!contains(cell)) {
    fail("Cell {}, {} is outside a Grid of {} by {}. Check contains(cell) first.", cell.x, cell.y, size.x, size.y);
  }
  if (to < blocked || to > highest_cost) {
    fail("Cell {}, {} can't cost {}. Give 1 to {}, or Grid::blocked.", cell.x, cell.y, to, highest_cost);
  }
  if (cost(cell) == to) return;
  std::vector<u8>& cells = costs.edit();
  cells.resize(static_cast<std::size_t>(size.x) * size.y, 1);
  cells[index_of(cell)] = static_cast<u8>(to);
}

List<IVec2, 8> Grid::neighbours(IVec2 cell) const {
  List<IVec2, 8> found;
  if (!contains(cell)) return found;
  detail::each_adjacent(*this, cell, [&](IVec2 other, int) {
    if (is_open(other)) found.push_back(other);
  });
  return found;
}

int Grid::steps_between(IVec2 from, IVec2 to) const {
  if (!detail::is_hex(*this)) {
    const IVec2 gap = abs(to - from);
    return shape == GridShape::square ? gap.x + gap.y : std::max(gap.x, gap.y);
  }
  // A step to another row also moves half a cell along it, for nothing.
  const auto in_halves = [&](IVec2 cell) {
    const IVec2 own = detail::as_rows(*this, cell);
    return IVec2(2 * own.x + (detail::is_shifted(*this, own.y) ? 1 : 0), own.y);
  };
  const IVec2 gap = abs(in_halves(to) - in_halves(from));
  return gap.y + std::max(0, (gap.x - gap.y) / 2);
}

Vec2 Grid::center_of(IVec2 cell) const {
  Vec2 middle = Vec2(cell) + 0.5f;
  if (detail::is_hex(*this)) {
    middle = detail::as_rows(*this, hex_middle(*this, detail::as_rows(*this, cell)));
  } else if (isometric) {
    middle = Vec2(middle.x - middle.y, middle.x + middle.y) / 2.f;
  }
  return origin + middle * cell_size;
}

IVec2 Grid::cell_at(Vec2 point) const {
  const Vec2 cells = (point - origin) / cell_size;
  if (!detail::is_hex(*this)) return floor_cell(isometric ? Vec2(cells.y + cells.x, cells.y - cells.x) : cells);
  const Vec2 own = detail::as_rows(*this, cells);
  const auto in_row = [&](int row) {
    return IVec2(floor_cell(own - (detail::is_shifted(*this, row) ? 0.5f : 0.f)).x, row);
  };
  const auto gap_to = [&](IVec2 cell) { return length_squared((hex_middle(*this, cell) - own) * hex_cell_size); };
  const int row = floor_cell(own - 0.5f).y;
  const IVec2 lower = in_row(row), higher = in_row(row + 1);
  return detail::as_rows(*this, gap_to(lower) < gap_to(higher) ? lower : higher);
}

Grid& grid_named(World& world, std::string_view name) {
  if (name.empty()) return world.resource<Grid>();
  std::vector<NamedGrid>& all = world.resource<NamedGrids>().all;
  const auto found = std::ranges::lower_bound(all, name, {}, [](const NamedGrid& each) { return each.name.view(); });
  return (found != all.end() && found->name.view() == name ? found : all.insert(found, {name, {}}))->grid;
}

const Grid& grid_named(const World& world, std::string_view name) {
  if (name.empty()) return world.resource<Grid>();
  for (const NamedGrid& each : world.resource<NamedGrids>().all) {
    if (each.name.view() == name) return each.grid;
  }
  fail("There is no grid named '{0}'. Make it first: grid_named(world, \"{0}\") = Grid{{...}}.", name);
}

template const Type& type_of<Grid>();

}  // namespace reprise
