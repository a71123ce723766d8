#include "tiled_maps.hpp"

namespace reprise::test {
namespace {

using TiledLayers = TiledMaps;

std::vector<u32> first_four(const TileMap& map) {
  const TileGrid& grid = map.layer("Ground").cells;
  return {grid.at({0, 0}).bits, grid.at({1, 0}).bits, grid.at({0, 1}).bits, grid.at({1, 1}).bits};
}

TEST_F(TiledLayers, EveryEncodingGivesTheSameCellsWithTheirFlips) {
  const std::vector<u32> wanted{1, 0, 2 | Cell::flip_x | Cell::flip_diagonal, 3 | Cell::flip_y | Cell::turn_120};
  const auto from_xml = [&](const std::string& data) {
    return first_four(xml(R"(<layer name="Ground" width="2" height="2"><data )" + data + "</data></layer>"));
  };
  const auto from_json = [&](const std::string& data) {
    return first_four(json(R"({"type": "tilelayer", "name": "Ground", "width": 2, "height": 2, )" + data + "}"));
  };
  EXPECT_EQ(from_xml("encoding='csv'>\n1,0,\n2684354562, 1342177283\n"), wanted);
  EXPECT_EQ(from_xml("><tile gid='1'/><tile/><tile gid='2684354562'/><tile gid='1342177283'/>"), wanted);
  EXPECT_EQ(from_xml("><tile/><tile/><tile gid='4'/>"), (std::vector<u32>{0, 0, 4, 0}));
  EXPECT_EQ(from_json(R"("data": [1, 0, 2684354562, 1342177283])"), wanted);
  EXPECT_EQ(from_json(R"("data": [1, 0, -1610612734, 1342177283])"), wanted);
  for (const auto& [method, data] : {std::pair("", "AQAAAAAAAAACAACgAwAAUA=="),
                                     {"zlib", "eJxjZIAAJgaGBcwMDAEAA6wA9w=="},
                                     {"gzip", "H4sIAAAAAAACA2NkgAAmBoYFzAwMAQA1vA8JEAAAAA=="},
                                     {"zstd", "KLUv/SAQgQAAAQAAAAAAAAACAACgAwAAUA=="}}) {
    EXPECT_EQ(from_xml(fmt::format("encoding='base64' compression='{}'>\n  {}\n", method, data)), wanted) << method;
    EXPECT_EQ(from_json(fmt::format(R"("encoding": "base64", "compression": "{}", "data": "{}")", method, data)),
              wanted);
  }
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(TiledLayers, CompressedDataMustHoldJustItsDeclaredSize) {
  const auto with = [&](const char* method, const char* data, int width = 2) {
    return refusal([&] {
      xml(fmt::format(
          "<layer name='Ground' width='{}' height='2'><data encoding='base64' compression='{}'>{}</data></layer>",
          width, method, data));
    });
  };
  const char* zlib_zeros = "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB";
  const char* zstd_zeros = "KLUv/aAAABAAVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAMAEAA=";
  EXPECT_THAT(with("zlib", zlib_zeros), mentions("layer 'Ground'", "4 cells", "more than that"));
  EXPECT_THAT(with("zstd", zstd_zeros), mentions("4 cells", "more than that"));
  EXPECT_EQ(with("zlib", zlib_zeros, 2500), "");
  EXPECT_EQ(with("zstd", zstd_zeros, 131072), "");
  EXPECT_THAT(with("zlib", zlib_zeros, 2501), mentions("5002 cells", "holds 5000"));
  EXPECT_THAT(with("zlib", "eJxjZIAAJgaGBcwM"), mentions("zlib data is damaged"));
  EXPECT_THAT(with("zstd", "KLUv/SAQgQAAAQAAAAAA"), mentions("zstd data is damaged"));
  EXPECT_THAT(with("lzma", "AAAA"), mentions("'lzma'", "zstd"));
  EXPECT_THAT(with("", "AA*A"), mentions("base64"));
}

TEST_F(TiledLayers, AnInfiniteMapKeepsEveryChunkAndNotOnlyTheFirst) {
  for (const TileMap& map : {xml(R"(<layer name="Ground"><data encoding="csv">
           <chunk x="-4" y="5" width="2" height="1">0,1</chunk><chunk x="20" y="6" width="1" height="2">2,3</chunk>
           </data></layer>)",
                                 "infinite='1'"),
                             json(R"({"type": "tilelayer", "name": "Ground", "startx": -16, "starty": 0, "chunks": [
           {"x": -4, "y": 5, "width": 2, "height": 1, "data": [0, 1]},
           {"x": 20, "y": 6, "width": 1, "height": 2, "data": [2, 3]}]})",
                                  R"("infinite": true,)")}) {
    const TileGrid& grid = map.layer("Ground").cells;
    EXPECT_EQ(grid.at({-3, 5}).id(), 1U);
    EXPECT_EQ(grid.at({20, 6}).id(), 2U);
    EXPECT_EQ(grid.at({20, 7}).id(), 3U);
    EXPECT_EQ(map.level().bounds, Rect::at({-512, 0}, {1536, 256}));
  }
}

TEST_F(TiledLayers, EachOrientationHasTheBoundsThatTiledExports) {
  const auto bounds = [&](const std::string& attributes) {
    return read("<map width='5' height='3' tilewidth='32' tileheight='16' hexsidelength='8' " + attributes + "/>")
        .level()
        .bounds;
  };
  EXPECT_EQ(bounds("orientation='orthogonal'"), Rect::at({}, {160, 48}));
  EXPECT_EQ(bounds("orientation='isometric'"), Rect::at({}, {128, 64}));
  EXPECT_EQ(bounds("orientation='staggered'"), Rect::at({}, {176, 32}));
  EXPECT_EQ(bounds("orientation='hexagonal'"), Rect::at({}, {176, 40}));
  EXPECT_EQ(bounds("infinite='1'"), Rect::at({}, {32, 16}));
}

TEST_F(TiledLayers, TheMapsSettingsReachItsLayers) {
  const TileMap plain =
      xml("<group name='G'/>", "renderorder='left-down' backgroundcolor='#80102030' parallaxoriginy='7'");
  EXPECT_TRUE(plain.layer("G").layout.leftward);
  EXPECT_FALSE(plain.layer("G").layout.upward);
  EXPECT_EQ(plain.level("cave").background, Color("#10203080"));
  EXPECT_EQ(plain.level().parallax_origin, Vec2(0, 7));
  EXPECT_TRUE(xml("<group name='G'/>", "renderorder='right-up'").layer("G").layout.upward);

  const TileLayout hex =
      xml("<group name='G'/>", "orientation='hexagonal' hexsidelength='6' staggeraxis='x' staggerindex='even'")
          .layer("G")
          .layout;
  EXPECT_TRUE(hex.staggers_columns && hex.staggers_even);
  EXPECT_EQ(hex.hex_side, 6);
  EXPECT_EQ(hex.cell_size, IVec2(32, 16));
}

TEST_F(TiledLayers, AGroupsLookIsFoldedIntoWhatItHolds) {
  for (const TileMap& map :
       {xml(R"(
           <group name="Outer" offsetx="4" opacity="0.5" tintcolor="#ff8000" parallaxx="0.5" visible="0"><group>
           <imagelayer name="Sky" class="Far" offsetx="1" offsety="2" opacity="0.5" tintcolor="#8080ffff"
             parallaxx="0.5" repeatx="1" mode="add"><image source="four.png" trans="ff00ff"/></imagelayer>
           </group></group><imagelayer name="Old" x="3" y="9"/>)"),
        json(R"({"type": "group", "name": "Outer", "offsetx": 4, "opacity": 0.5, "tintcolor": "#ff8000",
           "parallaxx": 0.5, "visible": false, "layers": [{"type": "group", "layers": [
           {"type": "imagelayer", "name": "Sky", "class": "Far", "offsetx": 1, "offsety": 2, "opacity": 0.5,
            "tintcolor": "#8080ffff", "parallaxx": 0.5, "repeatx": true, "mode": "add", "image": "four.png",
            "transparentcolor": "#ff00ff"}]}]}, {"type": "imagelayer", "name": "Old", "image": "", "x": 3, "y": 9})")}) {
    const MapLayer& sky = map.layer("Sky");
    EXPECT_EQ(sky.group, 1);
    EXPECT_EQ(sky.type + " " + sky.blend, "Far add");
    EXPECT_EQ(sky.offset, Vec2(5, 2));
    EXPECT_EQ(sky.opacity, 0.25f);
    EXPECT_EQ(sky.tint, Color("#80800080"));
    EXPECT_EQ(sky.parallax, Vec2(0.25f, 1));
    EXPECT_TRUE(!sky.visible && sky.repeat_x && !sky.repeat_y);
    EXPECT_EQ(sky.picture.image->at(0, 0), transparent);
    EXPECT_EQ(map.layer("Old").group, -1);
    EXPECT_EQ(map.layer("Old").offset, Vec2(3, 9));
  }
}

}  // namespace
}  // namespace reprise::test
