#include <reprise/content/assets.hpp>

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

TEST(AtlasPacking, LoadsAPictureWhenItIsFirstDrawnAndFollowsItsChanges) {
  Assets assets;
  int loads = 0;
  assets.set_reader([](const std::string&) { return Bytes(); });
  assets.add_loader("blank", [&](Loading&) { return Image(3, 5 * ++loads); });
  Atlas atlas(&assets);
  EXPECT_TRUE(atlas.find("hero").is_placeholder);
  assets.add("hero", {.type = "blank"});
  EXPECT_EQ(atlas.find("hero").size, IVec2(3, 5));
  EXPECT_EQ(atlas.find("hero").size, IVec2(3, 5));
  assets.provide("hero", Image(7, 7));
  atlas.refresh();
  EXPECT_EQ(atlas.find("hero").size, IVec2(7, 7));
}

TEST(AtlasPacking, ReusesTheRoomOfWhatIsUnloaded) {
  Assets assets;
  Atlas atlas(&assets);
  const Texture& pages = *atlas.add(Image(8, 8)).texture;
  for (int level = 0; level < 12; ++level) {
    const std::string name = std::to_string(level);
    assets.provide(name, Image(1100 + level, level % 2 == 0 ? 2040 : 300));
    EXPECT_EQ(atlas.find(name).size.x, 1100 + level);
    EXPECT_EQ(atlas.find(Picture{"tiles", std::make_shared<Image>(1500, 1100)}).size.x, 1500);
    assets.unload(name);
    atlas.refresh();
    EXPECT_TRUE(atlas.find(name).is_placeholder);
  }
  EXPECT_LE(pages.pages, 3);
  assets.provide("wide", Image(3000, 1));
  const std::weak_ptr<Texture> large = atlas.find("wide").texture->weak_from_this();
  assets.unload("wide");
  atlas.refresh();
  EXPECT_TRUE(large.expired());
}

TEST(AtlasPacking, PicturesShareRoomOnlyWhenTheyAreTheSame) {
  Atlas atlas;
  const auto tiles = [](Color color) { return Picture{"tiles", std::make_shared<Image>(2, 2, color)}; };
  const std::array all{tiles("#f00"), tiles("#0f0"), tiles("#f00")};
  const int first = atlas.find(all[0]).patch;
  EXPECT_NE(atlas.find(all[1]).patch, first);
  EXPECT_EQ(atlas.find(all[2]).patch, first);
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
