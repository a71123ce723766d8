#include <algorithm>
#include <map>

#include <reprise/core.hpp>
#include <reprise/grid.hpp>

#include "support/refusal.hpp"

namespace reprise::test {
namespace {

#ifdef REPRISE_SANITIZED
constexpr int board_count = 16;
#else
constexpr int board_count = 160;
#endif
constexpr i64 no_way = 1'000'000'000;

std::vector<IVec2> cells_of(const Grid& grid) {
  std::vector<IVec2> cells;
  for (int y = 0; y < grid.size.y; ++y) {
    for (int x = 0; x < grid.size.x; ++x) cells.push_back(grid.first + IVec2(x, y));
  }
  return cells;
}

/// Every shape in turn, with regular cells a unit apart.
Grid random_board(int seed) {
  Random random(seed);
  Grid grid{.size = {random.whole(1, 9), random.whole(1, 9)},
            .shape = static_cast<GridShape>(seed % 4),
            .first = {random.whole(-5, 5), random.whole(-5, 5)},
            .shifts_even = random.chance(0.5f)};
  if (grid.shape == GridShape::hex_rows) grid.cell_size = hex_cell_size;
  if (grid.shape == GridShape::hex_columns) grid.cell_size = {hex_cell_size.y, hex_cell_size.x};
  const int dearest = random.chance(0.5f) ? 1 : 9;
  for (const IVec2 cell : cells_of(grid)) {
    grid.set_cost(cell, random.chance(0.25f) ? Grid::blocked : random.whole(1, dearest));
  }
  return grid;
}

bool share_a_side(const Grid& grid, IVec2 a, IVec2 b) {
  return nearly(distance(grid.center_of(a), grid.center_of(b)), 1, 1e-3f);
}

/// In thousandths. It knows neighbours only by where they lie.
i64 step_by_geometry(const Grid& grid, IVec2 from, IVec2 to) {
  if (!grid.is_open(to)) return no_way;
  if (share_a_side(grid, from, to)) return 1000 * i64{grid.cost(to)};
  const bool diagonal = grid.shape == GridShape::diagonal && abs(to - from) == IVec2(1);
  return diagonal && grid.is_open({from.x, to.y}) && grid.is_open({to.x, from.y}) ? 1414 * i64{grid.cost(to)} : no_way;
}

/// The least cost between every two cells, by Floyd and Warshall.
class BruteForce {
 public:
  explicit BruteForce(int seed) : grid(random_board(seed)), cells(cells_of(grid)) {
    for (const IVec2 from : cells) {
      for (const IVec2 to : cells) costs_.push_back(from == to ? 0 : step_by_geometry(grid, from, to));
    }
    const std::size_t count = cells.size();
    for (std::size_t via = 0; via < count; ++via) {
      for (std::size_t at = 0; at < count * count; ++at) {
        costs_[at] = std::min(costs_[at], costs_[at - at % count + via] + costs_[via * count + at % count]);
      }
    }
  }
  [[nodiscard]] i64 cost(IVec2 from, IVec2 to) const {
    return costs_[grid.index_of(from) * cells.size() + grid.index_of(to)];
  }

  Grid grid;
  std::vector<IVec2> cells;

 private:
  std::vector<i64> costs_;
};

i64 thousandths(float cost) { return std::llround(double{cost} * 1000); }

TEST(GridSearch, AStarFindsALegalCheapestWayOnEveryShape) {
  int found = 0, missed = 0;
  for (int seed = 0; seed < board_count; ++seed) {
    const BruteForce all(seed);
    Random random(seed);
    for (int tries = 0; tries < 30; ++tries) {
      const IVec2 from = random.pick(all.cells), to = random.pick(all.cells);
      const std::optional<GridPath> path = find_path(all.grid, from, to);
      ASSERT_EQ(path.has_value(), all.cost(from, to) < no_way) << seed;
      ++(path ? found : missed);
      if (!path) continue;
      IVec2 at = from;
      i64 walked = 0;
      for (const IVec2 cell : path->cells) walked += step_by_geometry(all.grid, std::exchange(at, cell), cell);
      ASSERT_EQ(at, to);
      ASSERT_EQ(walked, all.cost(from, to)) << seed;
      ASSERT_EQ(thousandths(path->cost), walked);
      ASSERT_TRUE(find_path(all.grid, from, to, path->cost));
      ASSERT_TRUE(walked == 0 || !find_path(all.grid, from, to, path->cost - 0.01f));
    }
  }
  EXPECT_GT(std::min(found, missed), board_count);
}

TEST(GridSearch, ReachableCellsComeCheapestFirstThenByRowAndColumn) {
  for (int seed = 0; seed < board_count; ++seed) {
    const BruteForce all(seed);
    const IVec2 from = Random(seed).pick(all.cells);
    const int range = seed % 13;
    std::vector<std::tuple<i64, int, int>> wanted, reached;
    for (const IVec2 cell : all.cells) {
      if (all.cost(from, cell) <= i64{range} * 1000) wanted.emplace_back(all.cost(from, cell), cell.y, cell.x);
    }
    std::ranges::sort(wanted);
    for (const auto& [cell, cost] : reachable_cells(all.grid, from, static_cast<float>(range))) {
      reached.emplace_back(thousandths(cost), cell.y, cell.x);
    }
    ASSERT_EQ(reached, wanted) << seed;
  }
}

TEST(GridSearch, AFloodFillTakesOneRegionOfOpenOrOfBlockedCells) {
  for (int seed = 0; seed < board_count; ++seed) {
    const Grid grid = random_board(seed);
    const std::vector<IVec2> cells = cells_of(grid);
    const IVec2 from = Random(seed).pick(cells);
    std::vector<IVec2> wanted{from};
    std::map<std::size_t, int> steps{{grid.index_of(from), 0}};
    for (std::size_t at = 0; at < wanted.size(); ++at) {
      for (const IVec2 cell : cells) {
        if (!share_a_side(grid, wanted[at], cell) || grid.is_open(cell) != grid.is_open(from)) continue;
        if (steps.emplace(grid.index_of(cell), steps[grid.index_of(wanted[at])] + 1).second) wanted.push_back(cell);
      }
    }
    const std::vector<IVec2> filled = flood_fill(grid, from);
    ASSERT_TRUE(std::ranges::is_permutation(filled, wanted)) << seed;
    ASSERT_TRUE(std::ranges::is_sorted(filled, {}, [&](IVec2 cell) { return steps[grid.index_of(cell)]; }));
  }
}

TEST(GridSearch, ADistanceFieldLeadsDownhillToTheNearestSource) {
  for (int seed = 0; seed < board_count; ++seed) {
    const BruteForce all(seed);
    Random random(seed);
    std::vector<IVec2> sources{random.pick(all.cells), random.pick(all.cells), {99, 99}};
    std::erase_if(sources, [&](IVec2 cell) { return all.grid.contains(cell) && !all.grid.is_open(cell); });
    const i64 limit = seed % 3 == 0 ? 6000 : no_way - 1;
    const DistanceField field = distance_field(all.grid, sources, seed % 3 == 0 ? 6 : any_cost);
    for (const IVec2 cell : all.cells) {
      i64 least = no_way;
      for (const IVec2 source : sources) {
        if (all.grid.is_open(source) && all.grid.is_open(cell)) least = std::min(least, all.cost(cell, source));
      }
      ASSERT_EQ(thousandths(field.cost(cell).value_or(-1)), least <= limit ? least : -1000) << seed;
      const IVec2 next = field.downhill(cell);
      if (least == 0 || least > limit) {
        ASSERT_EQ(next, cell);
      } else {
        ASSERT_EQ(step_by_geometry(all.grid, cell, next) + thousandths(field.cost(next).value_or(-1)), least);
      }
    }
    EXPECT_FALSE(field.cost({99, 99}));
  }
}

TEST(GridSearch, ADistanceFieldLeadsUpToABlockedSource) {
  Grid grid{.size = {4, 1}};
  grid.block({3, 0});
  const DistanceField field = distance_field(grid, {{3, 0}});
  EXPECT_EQ(field.cost({0, 0}), 3);
  EXPECT_EQ(field.downhill({0, 0}), IVec2(1, 0));
}

TEST(GridSearch, TiesGoOneWayAndALongWayCrossesALargeGrid) {
  const std::vector<IVec2> way{{1, 0}, {2, 0}, {2, 1}, {2, 2}};
  EXPECT_EQ(find_path({.size = {3, 3}}, {0, 0}, {2, 2}).value_or(GridPath{}).cells, way);
  EXPECT_EQ(find_path({.size = {4096, 4096}}, {0, 0}, {4095, 4095}).value_or(GridPath{}).cost, 8190);
}

TEST(GridCells, NeighboursAndStepsAgreeWithWhereCellsLie) {
  for (int seed = 0; seed < board_count / 4; ++seed) {
    Grid grid = random_board(seed);
    const std::vector<IVec2> cells = cells_of(grid);
    for (const IVec2 from : cells) {
      for (const IVec2 to : cells) {
        ASSERT_EQ(grid.neighbours(from).contains(to), step_by_geometry(grid, from, to) < no_way) << seed;
      }
    }
    grid.costs = {};
    for (const IVec2 to : cells) {
      const GridPath path = find_path(grid, cells[0], to).value_or(GridPath{});
      ASSERT_EQ(grid.steps_between(cells[0], to), std::ssize(path.cells)) << seed;
    }
  }
}

TEST(GridCells, APointIsInTheCellWhoseMiddleIsNearest) {
  for (int seed = 0; seed < board_count; ++seed) {
    Grid grid = random_board(seed);
    grid.isometric = seed % 8 == 0;
    grid.origin = {3.5f, -2};
    grid.cell_size *= Vec2(16, seed % 3 == 0 ? -16 : 16);
    Random random(seed);
    const Vec2 point{random.between(-99, 99), random.between(-99, 99)};
    const IVec2 cell = grid.cell_at(point);
    for (const IVec2 other : cells_of({.size = {3, 3}, .first = cell - 1})) {
      ASSERT_LE(distance(grid.center_of(cell), point), distance(grid.center_of(other), point) + 1e-3f) << seed;
    }
  }
}

TEST(GridCells, RowsOfTextGiveCostsAndCopiesAreIndependent) {
  const Grid grid = Grid::from_rows({".#", "7 "});
  Grid copy = grid;
  copy.open({1, 0});
  EXPECT_EQ(std::vector({grid.cost({0, 0}), grid.cost({1, 0}), grid.cost({0, 1}), grid.cost({2, 0})}),
            std::vector({1, Grid::blocked, 7, Grid::blocked}));
  EXPECT_TRUE(copy.is_open({1, 0}));
}

TEST(GridCells, AMapsGridLiesOnItsTilesInEveryLayoutAndSpace) {
  using Kind = TileLayout::Kind;
  std::vector<TileLayout> layouts{{}, {.kind = Kind::isometric, .cell_size = {64, 32}, .apex = 128}};
  for (const bool columns : {false, true}) {
    for (const bool even : {false, true}) layouts.push_back({Kind::hexagonal, {32, 28}, 0, columns, even, 14});
  }
  for (const TileLayout& layout : layouts) {
    MapLayer walls{.name = "Walls", .layout = layout, .offset = {3, 5}};
    walls.cells.set({2, 1}, {1});
    const TileMap map{.levels = {{.layers = {walls}, .bounds = layout.box(CellRange{{0, 0}, {5, 4}})}}};
    for (const Space space : {Space::pixels2d, Space::world2d}) {
      Game game({.space = space});
      const Grid grid = grid_from_map(game.world(), map, "Walls");
      ASSERT_EQ(grid.size, IVec2(5, 4));
      for (const IVec2 cell : cells_of(grid)) {
        const Vec2 drawn =
            (layout.box(cell).center() + walls.offset) / (space == Space::world2d ? Vec2(32, -32) : Vec2(1));
        ASSERT_TRUE(nearly(grid.center_of(cell), drawn, 1e-3f));
        ASSERT_EQ(grid.is_open(cell), cell != IVec2(2, 1));
      }
      const MapGridOptions marsh{.cost = [](Cell cell, const Tile*) { return cell ? 5 : 2; }};
      EXPECT_EQ(grid_from_map(game.world(), map, "Walls", marsh).cost({2, 1}), 5);
    }
  }
}

TEST(GridCells, MistakesSayWhatToDo) {
  Grid grid{.size = {3, 3}};
  EXPECT_THAT([&] { grid.block({3, 0}); }, refuses_with("3, 0", "contains(cell)"));
  EXPECT_THAT([&] { grid.set_cost({0, 0}, 256); }, refuses_with("1 to 255"));
  EXPECT_THAT([&] { find_path(grid, {0, 0}, {1, 1}, NAN); }, refuses_with("max_cost"));
  EXPECT_THAT([&] { flood_fill({.size = {3, 3}, .cell_size = {0, 1}}, {}); }, refuses_with("cell_size"));
  EXPECT_THAT([&] { flood_fill({.size = {3, 3}, .origin = {NAN, 1}}, {}); }, refuses_with("origin"));
  EXPECT_THAT([&] { distance_field({.size = {5000, 5000}}, {}); }, refuses_with("5000 by 5000"));
  EXPECT_THAT([&] { Grid::from_rows({"..", "."}); }, refuses_with("Row 1"));
  grid.block({0, 0});
  grid.size.x = 4;
  EXPECT_THAT([&] { reachable_cells(grid, {}, 1); }, refuses_with("make a new Grid"));
}

}  // namespace
}  // namespace reprise::test
