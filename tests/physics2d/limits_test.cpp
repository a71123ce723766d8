#include "yard.hpp"

namespace reprise::test {
namespace {

TEST(Limits, AConvexColliderHasFromThreeToEightCorners) {
  const auto ring = [](int corners) {
    Collider2D::Points points;
    for (int at = 0; at < corners; ++at) points.push_back(from_angle(tau * at / corners));
    return Collider2D::convex(points);
  };
  Yard yard(weightless);
  const Entity triangle = yard.add({0, 0}, ring(3)), octagon = yard.add({9, 0}, ring(8));
  EXPECT_EQ(yard.step_fault(), "");
  EXPECT_NEAR(mass_of(yard.world, triangle), 0.75 * std::sqrt(3), 1e-3);
  EXPECT_NEAR(mass_of(yard.world, octagon), 2 * std::sqrt(2), 1e-3);
  EXPECT_THAT([&] { ring(9); }, refuses_with("8"));
  yard.world.spawn(ring(2), Label{"sliver"});
  EXPECT_THAT(yard.step_fault(), mentions("'sliver'", "points"));
}

TEST(Limits, ABodyIsSlowedTo400MetresASecondAndAQuarterTurnAStep) {
  Yard yard(weightless);
  const Entity under = yard.ball({0, 0}, {.velocity = {399, 0}, .spin = 94});
  const Entity over = yard.ball({0, 50}, {.velocity = {410, 0}, .spin = 99});
  yard.game.step();
  EXPECT_NEAR(yard.body(under).velocity.x, 399, 0.01);
  EXPECT_NEAR(yard.body(under).spin, 94, 0.01);
  EXPECT_NEAR(yard.body(over).velocity.x, 400, 0.01);
  EXPECT_NEAR(yard.body(over).spin, 60 * pi / 2, 0.01);
}

TEST(Limits, AStepHasUpTo64Substeps) {
  Yard yard({.substeps = 64});
  const Entity ball = yard.ball({});
  yard.game.step();
  EXPECT_NEAR(yard.body(ball).velocity.y, -earth / 60, 1e-4);
  EXPECT_THAT([] { Game().use(Physics2D{.substeps = 65}); }, refuses_with("substeps", "64"));
}

TEST(DISABLED_Limits2D, TilesHave4194304Cells) {
  Yard yard;
  const auto last_row = [](IVec2 cell) { return cell.y == 2047 ? TileShape::solid : TileShape::empty; };
  yard.fixture({0, 2047}, Collider2D::tiles(yard.world, IVec2(2048), Vec2(1), last_row));
  const Entity crate = yard.crate({2047.5f, 1});
  yard.game.run(2);
  EXPECT_NEAR(yard.place(crate).y, 0.5, 0.02);
  EXPECT_THAT(([&] { Collider2D::tiles(yard.world, {4194305, 1}, Vec2(1), last_row); }),
              refuses_with("4194304 cells", "Split it"));
}

TEST(DISABLED_Limits2D, APolylineHas4194304Points) {
  std::vector<Vec2> points(4194304);
  for (std::size_t at = 0; at < points.size(); ++at) points[at].x = (at - 4194300.f) / 2;
  Yard yard;
  yard.fixture({}, Collider2D::polyline(yard.world, points));
  const Entity crate = yard.crate({1, 1});
  yard.game.run(2);
  EXPECT_NEAR(yard.place(crate).y, 0.5, 0.02);
  points.emplace_back(9, 0);
  EXPECT_THAT([&] { Collider2D::polyline(yard.world, points); }, refuses_with("2 to 4194304"));
}

}  // namespace
}  // namespace reprise::test
