#include <algorithm>
#include <bit>
#include <memory>
#include <queue>
#include <tuple>

#include <reprise/grid/paths.hpp>

#include "grid/steps.hpp"

namespace reprise {
namespace {

/// What a search knows of each cell, in pages made as it comes to them, so a short search of a large grid is cheap.
class Marks {
 public:
  explicit Marks(const Grid& grid)
      : first_(grid.first),
        bits_(page_bits_for(grid.size)),
        across_((grid.size.x >> bits_.x) + 1),
        pages_(across_ * ((grid.size.y >> bits_.y) + 1)) {}

  /// 0 until the cell is reached.
  i64& operator[](IVec2 cell) {
    const IVec2 place = cell - first_, which = place >> bits_, within = place - (which << bits_);
    std::unique_ptr<Page>& page = pages_[which.y * across_ + which.x];
    if (!page) page = std::make_unique<Page>();
    return (*page)[within.y << bits_.x | within.x];
  }

  static i64 of(i64 cost, IVec2 step_back) { return (cost + 1) << 4 | detail::step_code(step_back); }
  static i64 cost(i64 mark) { return (mark >> 4) - 1; }
  static u8 step_back(i64 mark) { return mark & 15; }

 private:
  static constexpr int page_bits = 10;
  using Page = std::array<i64, 1 << page_bits>;

  /// Of a page's width and height. It is square unless the grid is too thin to fill that.
  static IVec2 page_bits_for(IVec2 size) {
    const auto thinner = static_cast<u32>(std::max(std::min(size.x, size.y), 1));
    const int thin = std::min(static_cast<int>(std::bit_width(thinner - 1)), page_bits / 2);
    return size.x < size.y ? IVec2(thin, page_bits - thin) : IVec2(page_bits - thin, thin);
  }

  IVec2 first_;
  IVec2 bits_;
  std::size_t across_;
  std::vector<std::unique_ptr<Page>> pages_;
};

struct Frontier {
  /// The cost so far and the least that is still to come, and the latter alone.
  i64 total;
  i64 rest;
  IVec2 cell;

  /// No two are equal, so the order doesn't depend on how a library arranges its heap.
  bool operator>(const Frontier& other) const {
    return std::tie(total, rest, cell.y, cell.x) > std::tie(other.total, other.rest, other.cell.y, other.cell.x);
  }
};

enum class Walking : u8 { from_sources, to_sources };

/// Calls `settle(cell, mark)` as each cell's least cost becomes known, until it returns false.
template <class Estimate, class Settle>
void search_cells(const Grid& grid, Marks& marks, std::span<const IVec2> sources, float max_cost, Walking walking,
                  Estimate estimate, Settle settle) {
  const i64 limit = detail::in_thousandths(max_cost);
  std::priority_queue<Frontier, std::vector<Frontier>, std::greater<>> frontier;
  const auto offer = [&](IVec2 cell, i64 cost, IVec2 from) {
    i64& mark = marks[cell];
    if (mark != 0 && Marks::cost(mark) <= cost) return;
    const i64 rest = estimate(cell);
    if (cost + rest > limit) return;
    mark = Marks::of(cost, from - cell);
    frontier.push({cost + rest, rest, cell});
  };
  for (const IVec2 source : sources) {
    if (grid.contains(source)) offer(source, 0, source);
  }
  while (!frontier.empty()) {
    const Frontier best = frontier.top();
    frontier.pop();
    const i64 cost = best.total - best.rest, mark = marks[best.cell];
    if (cost != Marks::cost(mark)) continue;
    if (!settle(best.cell, mark)) return;
    const i64 own = std::max<i64>(1, grid.cost(best.cell));
    detail::each_adjacent(grid, best.cell, [&](IVec2 cell, int length) {
      const i64 other = grid.cost(cell);
      if (other != Grid::blocked)
        offer(cell, cost + length * (walking == Walking::to_sources ? own : other), best.cell);
    });
  }
}

constexpr auto no_estimate = [](IVec2) { return i64{0}; };

/// Past the end for a cell outside.
std::size_t index_in(const DistanceField& field, IVec2 cell) {
  const Grid extent{.size = field.size, .first = field.first};
  return extent.contains(cell) ? extent.index_of(cell) : std::numeric_limits<std::size_t>::max();
}

}  // namespace

i64 detail::in_thousandths(float max_cost) {
  if (!(max_cost >= 0)) fail("A search's max_cost is {}. Give 0 or more, or any_cost.", max_cost);
  return static_cast<i64>(std::round(double{std::min(max_cost, 1e15f)} * straight_step));
}

std::optional<GridPath> find_path(const Grid& grid, IVec2 from, IVec2 to, float max_cost) {
  detail::check_grid(grid);
  if (!grid.contains(to) || (to != from && !grid.is_open(to))) return {};
  const auto estimate = [&](IVec2 cell) {
    const IVec2 gap = abs(to - cell);
    const i64 diagonals = grid.shape == GridShape::diagonal ? std::min(gap.x, gap.y) : 0;
    return (grid.steps_between(cell, to) - diagonals) * detail::straight_step + diagonals * detail::diagonal_step;
  };
  Marks marks(grid);
  search_cells(grid, marks, {&from, 1}, max_cost, Walking::from_sources, estimate,
               [&](IVec2 cell, i64) { return cell != to; });
  if (marks[to] == 0) return {};
  GridPath path{.cost = detail::from_thousandths(Marks::cost(marks[to]))};
  for (IVec2 cell = to; cell != from; cell += detail::step_of(Marks::step_back(marks[cell])))
    path.cells.push_back(cell);
  std::ranges::reverse(path.cells);
  return path;
}

std::vector<ReachedCell> reachable_cells(const Grid& grid, IVec2 from, float max_cost) {
  detail::check_grid(grid);
  Marks marks(grid);
  std::vector<ReachedCell> reached;
  search_cells(grid, marks, {&from, 1}, max_cost, Walking::from_sources, no_estimate, [&](IVec2 cell, i64 mark) {
    reached.push_back({cell, detail::from_thousandths(Marks::cost(mark))});
    return true;
  });
  return reached;
}

std::vector<IVec2> flood_fill(const Grid& grid, IVec2 from) {
  detail::check_grid(grid);
  if (!grid.contains(from)) return {};
  const bool open = grid.is_open(from);
  Marks marks(grid);
  marks[from] = 1;
  std::vector<IVec2> filled{from};
  for (std::size_t at = 0; at < filled.size(); ++at) {
    detail::each_adjacent(grid, filled[at], [&](IVec2 cell, int length) {
      const bool joined = length == detail::straight_step && grid.contains(cell) && grid.is_open(cell) == open;
      if (joined && marks[cell]++ == 0) filled.push_back(cell);
    });
  }
  return filled;
}

DistanceField distance_field(const Grid& grid, const std::vector<IVec2>& sources, float max_cost) {
  detail::check_grid(grid);
  const std::size_t count = static_cast<std::size_t>(grid.size.x) * grid.size.y;
  DistanceField field{grid.first, grid.size, Blob<float>(count, -1), Blob<u8>(count, detail::step_code({0, 0}))};
  std::vector<float>& costs = field.costs.edit();
  std::vector<u8>& steps = field.steps.edit();
  Marks marks(grid);
  search_cells(grid, marks, sources, max_cost, Walking::to_sources, no_estimate, [&](IVec2 cell, i64 mark) {
    costs[grid.index_of(cell)] = detail::from_thousandths(Marks::cost(mark));
    steps[grid.index_of(cell)] = Marks::step_back(mark);
    return true;
  });
  return field;
}

std::optional<float> DistanceField::cost(IVec2 cell) const {
  const std::size_t at = index_in(*this, cell);
  if (at >= costs.size() || costs[at] < 0) return {};
  return costs[at];
}

IVec2 DistanceField::downhill(IVec2 cell) const {
  const std::size_t at = index_in(*this, cell);
  return at < steps.size() ? cell + detail::step_of(steps[at]) : cell;
}

}  // namespace reprise
