#include "draw/drawn.hpp"

namespace reprise::test {
namespace {

using CanvasLimits = Drawn;

TEST_F(CanvasLimits, TheLastLayerAndTheLargestPolygonAreDrawn) {
  std::vector<Vec2> points(Canvas::most_polygon_points);
  for (std::size_t at = 0; at < points.size(); ++at) points[at] = from_angle(tau * at / points.size());
  canvas.set_order({.layer = layer_count - 1});
  canvas.polygon(points, white);
  EXPECT_FALSE(instances(1U << 31).empty());
  EXPECT_GE(frame.views[0].bands.size(), points.size());
}

TEST_F(CanvasLimits, TenThousandDashesAreDrawnAndOneMoreIsALine) {
  canvas.line({0, 0}, {40'000, 0}, 1, {.fill = white, .dash = {2, 2}});
  EXPECT_EQ(instances().size(), 10'000U);
  canvas.reset();
  canvas.line({0, 0}, {40'004, 0}, 1, {.fill = white, .dash = {2, 2}});
  EXPECT_EQ(instances().size(), 1U);
}

TEST_F(CanvasLimits, APictureOrATargetMayBeAsLongAsTheLongestSide) {
  atlas.put("long", Image(Image::longest_side, 1));
  EXPECT_EQ(atlas.find(AssetId("long")).size, IVec2(16'384, 1));
  EXPECT_EQ(atlas.target("tall", {1, 16'384}).size, IVec2(1, 16'384));
  EXPECT_THAT([&] { atlas.target("tall", {1, 16'385}); }, refuses_with("render target", "1 to 16384"));
}

TEST(DISABLED_LimitsOfAtlases, EveryPageFillsAndThenAPictureIsRefused) {
  Atlas atlas;
  const Image over_half(Atlas::page_size / 2 + 1, Atlas::page_size / 2 + 1);
  for (int page = 0; page < Atlas::most_pages; ++page) EXPECT_EQ(atlas.add(over_half).page, page);
  EXPECT_THAT([&] { atlas.add(over_half); }, refuses_with("all 64 atlas pages", "Unload some"));
}

}  // namespace
}  // namespace reprise::test
