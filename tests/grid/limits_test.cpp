#include <reprise/core.hpp>
#include <reprise/grid.hpp>

#include "support/refusal.hpp"

namespace reprise::test {
namespace {

TEST(Limits, AGridsNameHas23Bytes) {
  Game game;
  World& world = game.start().world();
  grid_named(world, std::string(23, 'a')).size = {2, 3};
  EXPECT_EQ(grid_named(std::as_const(world), std::string(23, 'a')).size, IVec2(2, 3));
  EXPECT_THAT([&] { grid_named(world, std::string(24, 'a')); }, refuses_with("23"));
}

TEST(DISABLED_LimitsOfGrids, AGridHas16777216Cells) {
  Grid grid{.size = IVec2(4096)};
  grid.block({1, 0});
  EXPECT_EQ(find_path(grid, {0, 0}, IVec2(4095))->cost, 8190);
  EXPECT_EQ(distance_field(grid, {{0, 0}}).cost(IVec2(4095)), 8190);
  EXPECT_THAT([] { Grid{.size = IVec2(16777217, 1)}.block({}); }, refuses_with("16777217 by 1", "16777216 cells"));
}

TEST(DISABLED_LimitsOfGrids, AGridOfOneRowCostsNoMoreThanASquare) {
  constexpr int last = Grid::most_cells - 1;
  for (const IVec2 end : {IVec2(last, 0), IVec2(0, last)}) {
    const Grid grid{.size = end + 1};
    EXPECT_EQ(distance_field(grid, {{0, 0}}).cost(end), last);
    for (int search = 0; search < 1000; ++search) ASSERT_EQ(reachable_cells(grid, end, 3).size(), 4);
  }
}

}  // namespace
}  // namespace reprise::test
