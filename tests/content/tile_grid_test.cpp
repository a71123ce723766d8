#include <reprise/content.hpp>

#include "support/refusal.hpp"

namespace reprise::test {
namespace {

TEST(TileGrid, HoldsWhatAPlainMapOfCellsWould) {
  Random random(1);
  TileGrid grid;
  std::map<std::pair<int, int>, u32> model, visited;
  for (int round = 0; round < 200; ++round) {
    const IVec2 first{random.whole(-70, 70), random.whole(-34, 34)};
    std::vector<Cell> cells(random.whole(0, 70));
    for (int at = 0; Cell & cell : cells) cell.bits = model[{first.x + at++, first.y}] = random.whole(0, 2);
    grid.set_row(first, cells);
  }
  for (const auto& [place, id] : model) ASSERT_EQ(grid.at({place.first, place.second}).id(), id);
  grid.each([&](IVec2 place, Cell cell) { visited[{place.x, place.y}] = cell.id(); });
  std::erase_if(model, [](const auto& each) { return each.second == 0; });
  EXPECT_EQ(visited, model);
}

TEST(TileGrid, OnlyTilesTakeRoomOrWidenTheBounds) {
  TileGrid grid;
  grid.set_row({-500, 3}, std::vector<Cell>(1000));
  EXPECT_EQ(grid.capacity(), 0);
  EXPECT_TRUE(grid.row({0, 3}).empty());
  grid.set_row({-2, -1}, std::vector<Cell>{{0}, {5}, {6 | Cell::flip_x}, {0}});
  EXPECT_EQ(grid.bounds(), (CellRange{{-1, -1}, {1, 0}}));
  EXPECT_EQ(grid.capacity(), 2 * 32 * 32);
  EXPECT_EQ(grid.row({-2, -1}).size(), 2);
  EXPECT_TRUE(grid.at({0, -1}).has(Cell::flip_x));
}

TEST(TileGrid, ReachesAsFarAlongEitherAxis) {
  constexpr int far = TileGrid::furthest;
  TileGrid grid;
  for (const IVec2 way : {IVec2(1, 0), IVec2(-1, 0), IVec2(0, 1), IVec2(0, -1)}) {
    grid.set(way * far, {1});
    EXPECT_THAT([&] { grid.set(way * (far + 1), {1}); }, refuses_with("too far out"));
  }
  EXPECT_EQ(grid.bounds(), (CellRange{IVec2(-far), IVec2(far + 1)}));
}

}  // namespace
}  // namespace reprise::test
