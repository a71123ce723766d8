#include "ldtk_files.hpp"

namespace reprise::test {
namespace {

TEST_F(Ldtk, EachWorldLaysOutItsLevels) {
  const std::string one = level("", R"("worldX": -1, "worldY": -1)");
  const auto world = [&](const char* name, const char* layout, const std::string& second) {
    return fmt::format(R"({{"identifier": "{}", "worldLayout": "{}", "levels": [{}, {}]}})", name, layout, one, second);
  };
  const TileMap map = open_project(
      R"("levels": [], "worlds": [)" + world("Row", "LinearHorizontal", one) + ", " +
      world("Shaft", "LinearVertical", one) + ", " +
      world("Open", "GridVania", level("", R"("iid": "b2", "worldX": -48, "worldY": 32, "worldDepth": -2)")) + "]");
  std::vector<Vec2> places(map.levels.size());
  std::ranges::transform(map.levels, places.begin(), &MapLevel::place);
  EXPECT_EQ(places, (std::vector<Vec2>{{0, 0}, {24, 0}, {0, 0}, {0, 16}, {-1, -1}, {-48, 32}}));
  EXPECT_EQ(map.level("b2").world, "Open");
  EXPECT_EQ(map.level("b2").depth, -2);
}

TEST_F(Ldtk, LayersRunFromTheBackgroundToTheFrontWithTheirLook) {
  definitions = R"("layers": [{"uid": 5, "parallaxFactorX": 0.25, "parallaxFactorY": -1, "parallaxScaling": false},
                              {"uid": 6, "parallaxFactorX": 0.5, "parallaxFactorY": 0.5, "parallaxScaling": true}])";
  const std::string front = layer(
      R"("__identifier": "Front", "visible": false, "__opacity": 0.5, "__pxTotalOffsetX": 3, "__pxTotalOffsetY": -4)");
  const MapLevel cave = open_level(level(front + ", " + layer(R"("layerDefUid": 6)"), R"("__bgColor": "#102030",
    "bgRelPath": "tiles.png", "bgPos": "Repeat", "__bgPos": {"topLeftPx": [1, 2], "scale": [2, 3], "cropRect": [0, 4, 8, 9]}
    )"))
                            .level();
  EXPECT_EQ(cave.background, Color("#102030"));
  ASSERT_EQ(cave.layers.size(), 3U);
  const MapLayer &back = cave.layers[0], &far = cave.layers[1], &near = cave.layers[2];
  EXPECT_TRUE(back.kind == MapLayer::Kind::image && back.picture.image && back.repeat_x && back.repeat_y);
  EXPECT_TRUE(back.within_level);
  EXPECT_EQ(std::tuple(back.offset, back.scale, back.source),
            std::tuple(Vec2(1, 2), Vec2(2, 3), Rect::at({0, 4}, {8, 9})));
  EXPECT_EQ(std::tuple(far.scale, far.offset, cave.parallax_origin), std::tuple(Vec2(0.5f), Vec2(6, 4), Vec2(12, 8)));
  EXPECT_EQ(std::tuple(near.name, near.visible, near.opacity), std::tuple("Front", false, 0.5f));
  EXPECT_EQ(std::tuple(near.offset, near.parallax, near.scale), std::tuple(Vec2(3, -4), Vec2(0.75f, 2), Vec2(1)));
}

TEST_F(Ldtk, AnExternalLevelsPathsAreFromTheProject) {
  files["maps/a/Café 1.ldtkl"] = "\xef\xbb\xbf" + level(layer(""), R"("bgRelPath": "tiles.png",
    "fieldInstances": [{"__identifier": "music", "__type": "FilePath", "__value": "tune.ogg"}])") +
                                 "\r\n";
  const MapLevel cave = open_level(R"({"layerInstances": null, "externalRelPath": "a\\Café 1.ldtkl"})").level();
  EXPECT_EQ(cave.layers.size(), 2U);
  EXPECT_EQ(cave.properties.get<std::string>("music"), "maps/tune.ogg");
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Ldtk, EveryProblemIsListedWithItsPlace) {
  files["maps/cut.ldtkl"] = "{";
  const std::string layers = layer(R"("__type": "IntGrid", "intGridCsv": [1])") + ", " +
                             layer(R"("__identifier": "Top", "gridTiles": [{"px": [0], "t": 0}])") + ", " +
                             layer(R"("__type": "Entities", "entityInstances": [{"__identifier": "Bat", "px": [0, 0],
                               "fieldInstances": [{"__identifier": "hp", "__type": "Int", "__value": "ten"}]}])");
  std::string levels = level(layers);
  for (const char* file : {"gone.ldtkl", "cut.ldtkl", "cut.ldtkl", "a.ldtk"}) {
    levels += fmt::format(R"(, {{"identifier": "Far", "externalRelPath": "{}"}})", file);
  }
  EXPECT_THAT([&] { open_level(levels); },
              refuses_with<BadInput>("7 problems", "maps/a.ldtk: level 'Cave': layer 'Ground': \"intGridCsv\" has 1",
                                     "layer 'Top': tile 0: \"px\"", "entity 0 'Bat': field 'hp'",
                                     "level 'Far': Its file 'gone.ldtkl'", "maps/cut.ldtkl: It isn't valid JSON",
                                     "the same file", "'a.ldtk' isn't an LDtk level"));
}

TEST_F(Ldtk, AFileOfAnotherKindOrTooOldSaysSo) {
  EXPECT_THAT([&] { open_text("<map/>"); }, refuses_with<BadInput>("maps/a.ldtk", "isn't an LDtk project"));
  EXPECT_THAT([&] { open_text(level("")); }, refuses_with<BadInput>("one level", "Name the .ldtk file"));
  EXPECT_THAT([&] { open_text(R"({"tilewidth": 8})"); }, refuses_with<BadInput>("a Tiled file"));
  EXPECT_THAT([&] { open_text(R"({"frames": []})"); }, refuses_with<BadInput>("a sprite atlas"));
  EXPECT_THAT([&] { open_project(R"("levels": [], "jsonVersion": "0.7.2")"); }, refuses_with<BadInput>("LDtk 0.7.2"));
  EXPECT_THAT([&] { open_level(""); }, refuses_with<BadInput>("no levels"));
}

TEST_F(Ldtk, SizesPastTheLimitsAreRefused) {
  EXPECT_THAT([&] { open_layer(R"("__cWid": 100000, "__cHei": 100000)"); }, refuses_with<BadInput>("268435456"));
  EXPECT_THAT([&] { open_layer(R"("__gridSize": 0)"); }, refuses_with<BadInput>("__gridSize", "from 1 to"));
  tilesets = tileset(R"("__cWid": 100000, "__cHei": 100000)");
  EXPECT_THAT([&] { open_layer(""); }, refuses_with<BadInput>("tileset 'Stone'", "over 268435454 tiles"));
}

}  // namespace
}  // namespace reprise::test
