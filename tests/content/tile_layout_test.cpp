#include <gtest/gtest.h>

#include <reprise/content.hpp>

namespace reprise::test {
namespace {

using Lattice = TileLayout::Kind;

/// Calls `check(layout, random)` for layouts of every kind, size and stagger.
template <class Check>
void each_layout(Check check) {
  Random random(7);
  for (int round = 0; round < 800 && !testing::Test::HasFailure(); ++round) {
    TileLayout layout{.kind = static_cast<Lattice>(round % 4),
                      .cell_size = {random.whole(2, 65), random.whole(2, 65)},
                      .apex = static_cast<float>(random.whole(0, 500)),
                      .staggers_columns = (round & 4) != 0,
                      .staggers_even = (round & 8) != 0};
    layout.hex_side = random.whole(0, layout.cell_size[layout.staggers_columns ? 0 : 1] & ~1);
    SCOPED_TRACE(to_json(layout));
    check(layout, random);
  }
}

TEST(TileLayout, CellAtUndoesTheMiddleOfABox) {
  each_layout([](const TileLayout& layout, Random& random) {
    for (int round = 0; round < 10; ++round) {
      const IVec2 cell{random.whole(-2000, 2000), random.whole(-2000, 2000)};
      ASSERT_EQ(to_json(layout.cell_at(layout.box(cell).center())), to_json(cell));
    }
  });
}

TEST(TileLayout, CellsInMissesNoCell) {
  each_layout([](const TileLayout& layout, Random& random) {
    const Vec2 shift{random.between(-40, 40), random.between(-40, 40)},
        size{random.between(0, 90), random.between(0, 90)};
    const Rect area = Rect::at(layout.box(IVec2(0)).min + shift, size);
    const CellRange found = layout.cells_in(area);
    int met = 0;
    for (int y = found.min.y - 4; y < found.max.y + 4; ++y) {
      for (int x = found.min.x - 4; x < found.max.x + 4; ++x) {
        if (!layout.box(IVec2(x, y)).overlaps(area)) continue;
        ASSERT_EQ(clamp(IVec2(x, y), found.min, found.max - 1), IVec2(x, y)) << to_json(area);
        ++met;
      }
    }
    EXPECT_GT(met, 0);
  });
}

TEST(TileLayout, BoxesLieAsTheEditorsDrawThem) {
  const CellRange cells{{0, 0}, {3, 2}};
  const TileLayout square{.cell_size = {16, 8}}, diamond{Lattice::isometric, {32, 16}, 32};
  EXPECT_EQ(square.box(IVec2(-1, 2)), Rect::at({-16, 16}, {16, 8}));
  EXPECT_EQ(square.box(cells), Rect::at({0, 0}, {48, 16}));
  EXPECT_EQ(diamond.box(IVec2(1, 0)), Rect::at({32, 8}, {32, 16}));
  EXPECT_EQ(diamond.box(cells), Rect::at({0, 0}, {80, 40}));
  const TileLayout staggered{Lattice::staggered, {32, 16}};
  EXPECT_EQ(staggered.box(IVec2(0, 1)), Rect::at({16, 8}, {32, 16}));
  EXPECT_EQ(staggered.box(cells), Rect::at({0, 0}, {112, 24}));
  EXPECT_EQ(staggered.cell_at({1, 1}), IVec2(-1, -1));
  const TileLayout hexagons{Lattice::hexagonal, {32, 28}, 0, true, true, 16};
  EXPECT_EQ(hexagons.box(IVec2(2, 0)), Rect::at({48, 14}, {32, 28}));
  EXPECT_EQ(hexagons.box(cells), Rect::at({0, 0}, {80, 70}));
}

}  // namespace
}  // namespace reprise::test
