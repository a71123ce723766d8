// Each size and place here is the one in Tiled 1.8.2's picture of the same map.

#include "commanded.hpp"

namespace reprise::test {
namespace {

struct TilesOnly : Commanded {
  [[nodiscard]] Image exported() const { return viewed({"map.tmx", "--tiles-only"}); }
};

TEST_F(TilesOnly, DrawsVisibleTileLayersAloneWithRoomForEveryOffset) {
  write_map(layer("1,0", R"(offsetx="-2.5" parallaxx="0.5")") + layer("2,2", R"(visible="0" offsety="3")") +
                R"(<objectgroup><object gid="2" x="4" y="4"/></objectgroup>
                   <imagelayer><image source="tiles.png"/></imagelayer>)",
            R"(width="2" height="1" tilewidth="4" tileheight="4" backgroundcolor="#00ff00")");
  Image expected(11, 7);
  for (int index = 0; index < 16; ++index) expected.at(1 + index % 4, index / 4) = index == 0 ? blue : red;
  const Image picture = exported();
  EXPECT_EQ(picture.width, expected.width);
  EXPECT_EQ(picture.pixels, expected.pixels);
}

TEST_F(TilesOnly, AnInfiniteIsometricMapStartsWhereTiledStartsIt) {
  write_map(R"(<layer><data encoding="csv"><chunk x="-16" y="0" width="1" height="1">1</chunk></data></layer>)",
            R"(orientation="isometric" infinite="1" width="2" height="20" tilewidth="4" tileheight="2")");
  const Image picture = exported();
  EXPECT_EQ(IVec2(picture.width, picture.height), IVec2(64, 32));
  EXPECT_EQ(box_of(picture, red), Rect::at({38, 0}, {4, 2}));
}

TEST_F(TilesOnly, AnIsometricCellOfOddHeightStartsAPixelDown) {
  write_map(layer("1,0"), R"(orientation="isometric" width="2" height="1" tilewidth="4" tileheight="5")");
  EXPECT_EQ(box_of(exported(), blue), Rect::at({0, 2}, {1, 1}));
}

TEST_F(TilesOnly, HexagonsInColumnsDriftWhenTheirSideIsOdd) {
  write_map(R"(<layer width="8" height="1"><data encoding="csv">1,0,0,0,2,0,0,0</data></layer>)",
            R"(orientation="hexagonal" staggeraxis="x" hexsidelength="3" width="8" height="1" tilewidth="8"
               tileheight="4")");
  const Image picture = exported();
  EXPECT_EQ(box_of(picture, blue), Rect::at({0, 0}, {1, 1}));
  EXPECT_EQ(box_of(picture, green), Rect::at({22, 0}, {4, 4}));
}

TEST_F(TilesOnly, AnAnimatedTileShowsItsFirstFrameAtItsOwnSize) {
  write_png(Image(2, 2, yellow), folder.path / "small.png");
  write_map(layer("1,0"), R"(width="2" height="1" tilewidth="4" tileheight="4")",
            R"(<tileset firstgid="1" tilewidth="8" tileheight="4" columns="0">
                 <tile id="0"><image source="tiles.png"/><animation><frame tileid="1" duration="9"/></animation></tile>
                 <tile id="1"><image source="small.png"/></tile></tileset>)");
  EXPECT_EQ(box_of(exported(), yellow), Rect::at({0, 0}, {8, 4}));
}

TEST_F(TilesOnly, ATileLiesWholeAcrossThePiecesOfALargePicture) {
  write_map(layer("0,2"), R"(width="2" height="1" tilewidth="1022" tileheight="1026")");
  EXPECT_EQ(box_of(exported(), green), Rect::at({1022, 1022}, {4, 4}));
}

TEST_F(TilesOnly, AProjectGivesItsFirstWorld) {
  write_project();
  const Image picture = viewed({"project.json", "--tiles-only"});
  EXPECT_EQ(box_of(picture, transparent), Rect::at({0, 0}, {12, 4}));
  EXPECT_EQ(box_of(picture, green), Rect::at({12, 0}, {4, 4}));
}

TEST_F(TilesOnly, RefusesWhatItCannotMake) {
  write_map(layer("1,2"), R"(width="2" height="1" tilewidth="16000" tileheight="16000")");
  write_atlas();
  const auto run = [&](const char* file) { return reprise({"view", file, "--tiles-only", "--screenshot", "out.png"}); };
  EXPECT_THAT(run("map.tmx"), refuses_with("map.tmx: Its picture would be 32000 by 16000 pixels"));
  EXPECT_THAT(run("atlas.json"), refuses_with("atlas.json: It is an atlas"));
  EXPECT_THAT(reprise({"view", "map.tmx", "--tiles-only", "--screenshot", "out.png", "--size", "9x9"}),
              refuses_with("Leave out --size"));
  EXPECT_FALSE(folder.has("out.png"));
}

using DISABLED_LimitsOfTiles = Commanded;

TEST_F(DISABLED_LimitsOfTiles, AnExportIsUpTo65536OnASide) {
  const auto run = [&](int columns, int rows) {
    write_map("", fmt::format(R"(width="{}" height="{}" tilewidth="1" tileheight="1")", columns, rows));
    return reprise({"view", "map.tmx", "--tiles-only", "--screenshot", "out.png"});
  };
  EXPECT_THAT(run(65'537, 2), refuses_with("map.tmx: Its picture would be 65537 by 2"));
  EXPECT_THAT(run(16'385, 16'384), refuses_with("Leave out --tiles-only"));
  ASSERT_EQ(run(65'536, 2).exit_code, 0);
  EXPECT_EQ(folder.read("out.png").substr(16, 8), std::string_view("\0\1\0\0\0\0\0\2", 8));
}

}  // namespace
}  // namespace reprise::test
