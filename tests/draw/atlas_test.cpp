#include "draw/drawn.hpp"

namespace reprise::test {
namespace {

TEST(AtlasPacking, RegionsNeverOverlapOrLeaveTheirPage) {
  Atlas atlas;
  std::vector<Region> regions;
  for (int index = 0; index < 120; ++index) {
    const Region added = atlas.add(Image(1 + index * 373 % 700, 1 + index * 131 % 400));
    const Rect box = Rect::at(added.corner, added.size);
    EXPECT_LE(std::max(box.max.x, box.max.y), Atlas::page_size);
    for (const Region& other : regions) {
      EXPECT_FALSE(other.page == added.page && box.overlaps(Rect::at(other.corner, other.size)));
    }
    regions.push_back(added);
  }
  EXPECT_GT(regions.back().texture->pages, 1);
}

TEST(AtlasPacking, AsksItsSourceUntilThePictureArrives) {
  const Image hero(3, 5);
  int asked = 0;
  Atlas atlas([&](AssetId) { return ++asked > 1 ? &hero : nullptr; });
  EXPECT_EQ(atlas.find("hero").size, IVec2(16, 16));
  EXPECT_EQ(atlas.find("hero").size, IVec2(3, 5));
  EXPECT_EQ(atlas.find("hero").size, IVec2(3, 5));
  EXPECT_EQ(asked, 2);
}

TEST(AtlasPacking, RefusesPicturesOutsideItsLimits) {
  Atlas atlas;
  EXPECT_THAT([&] { atlas.put("empty", Image()); }, refuses_with("1 to 16384"));
  EXPECT_THAT([&] { atlas.put("long", Image(16385, 1)); }, refuses_with("1 to 16384"));
  Image cut(4, 4);
  cut.pixels.pop_back();
  EXPECT_THAT([&] { atlas.put("cut", cut); }, refuses_with("holds 15 pixels"));
}

}  // namespace
}  // namespace reprise::test
