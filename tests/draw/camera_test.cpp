#include "draw/drawn.hpp"

namespace reprise::test {
namespace {

TEST(CameraProjection, ConvertsBothWaysWithYUpOrDown) {
  const Affine pose = Affine::of({3, 1});
  const Projection up = Projection::of({.height = 10}, {400, 200}, YAxis::up, pose);
  const Projection down = Projection::of({.height = 10}, {400, 200}, YAxis::down, pose);
  EXPECT_EQ(up.world_to_screen({4, 3}), Vec2(220, 60));
  EXPECT_EQ(down.world_to_screen({4, 3}), Vec2(220, 140));
  EXPECT_TRUE(nearly(up.screen_to_world({220, 60}), Vec2(4, 3)));
  EXPECT_TRUE(nearly(up.visible().min, Vec2(-7, -4)));
  EXPECT_TRUE(nearly(up.visible().max, Vec2(13, 6)));
}

TEST(CameraProjection, AFixedPlayAreaFitsAnyWindow) {
  const Camera2D camera{.height = 660, .least_width = 880};
  EXPECT_TRUE(nearly(Projection::of(camera, {1320, 330}, YAxis::down).visible().size(), Vec2(2640, 660), 0.01f));
  EXPECT_TRUE(nearly(Projection::of(camera, {440, 900}, YAxis::down).visible().size(), Vec2(880, 1800), 0.01f));
}

TEST(CameraProjection, FollowsItsTurnAndViewport) {
  const Camera2D camera{.height = 10, .viewport = {{0.5f, 0}, {1, 1}}};
  const Projection right = Projection::of(camera, {400, 100}, YAxis::up, Affine::of({}, pi / 2));
  EXPECT_EQ(right.viewport, (Rect{{200, 0}, {400, 100}}));
  EXPECT_TRUE(nearly(right.world_to_screen({0, 1}), Vec2(310, 50), 1e-3f));
}

TEST(CameraProjection, RefusesACameraWithNoHeight) {
  EXPECT_THAT([] { Projection::of({.height = 0}, {4, 4}, YAxis::up); }, refuses_with("above 0"));
}

}  // namespace
}  // namespace reprise::test
