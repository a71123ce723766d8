#include "ldtk_files.hpp"

namespace reprise::test {
namespace {

TEST_F(Ldtk, PaddingIsAroundThePictureAndSpacingIsBetweenItsTiles) {
  tilesets = tileset(R"("padding": 3, "spacing": 1, "__cWid": null, "__cHei": null, "pxWid": 32, "pxHei": 32)");
  const TileMap map = open_layer(R"("gridTiles": [{"px": [0, 0], "t": 5}, {"px": [8, 0], "src": [21, 12]}])");
  EXPECT_EQ(map.tilesets[0].source(0), Rect::at({3, 3}, {8, 8}));
  EXPECT_EQ(map.tilesets[0].source(5), Rect::at({21, 12}, {8, 8}));
  EXPECT_EQ(map.layer("Ground").cells.at({0, 0}).id(), 6U);
  EXPECT_EQ(map.layer("Ground").cells.at({1, 0}).id(), 6U);
}

TEST_F(Ldtk, TilesAloneOnTheGridAreCellsWithTheirFlips) {
  const MapLayer ground =
      open_layer(R"("gridTiles": [{"px": [16, 8], "t": 2, "f": 1}, {"px": [0, 8], "t": 0, "f": 2}])").layer("Ground");
  EXPECT_EQ(ground.cells.at({2, 1}).bits, 3 | Cell::flip_x);
  EXPECT_EQ(ground.cells.at({0, 1}).bits, 1 | Cell::flip_y);
  EXPECT_TRUE(ground.placed.empty());
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Ldtk, StackedFadedAndOffGridTilesArePlacedInOrder) {
  const auto with = [&](const std::string& second) {
    return open_layer(R"("__type": "AutoLayer", "autoLayerTiles": [{"px": [0, 0], "t": 0}, )" + second + "]")
        .layer("Ground");
  };
  const MapLayer stacked = with(R"({"px": [0, 0], "t": 4})");
  EXPECT_EQ(stacked.placed.at(0).tile.id(), 1U);
  EXPECT_EQ(stacked.placed.at(1).tile.id(), 5U);
  EXPECT_EQ(stacked.cells.at({0, 0}).id(), 5U);
  EXPECT_EQ(with(R"({"px": [8, 0], "t": 4, "a": 0.5})").placed.at(1).opacity, 0.5f);
  EXPECT_EQ(with(R"({"px": [9, -2], "t": 4})").placed.at(1).position, Vec2(9, -2));
  EXPECT_EQ(with(R"({"px": [-8, 0], "t": 4})").placed.at(1).position, Vec2(-8, 0));
}

TEST_F(Ldtk, AnOverridingTilesetOfAnotherSizeSitsOnTheLayersTilePivot) {
  tilesets += ", " + tileset(R"("uid": 2, "tileGridSize": 16)");
  definitions = R"("layers": [{"uid": 5, "tilePivotX": 0.5, "tilePivotY": 1}])";
  const MapLayer ground =
      open_layer(R"("overrideTilesetUid": 2, "gridTiles": [{"px": [8, 8], "t": 1}])").layer("Ground");
  EXPECT_EQ(ground.placed.at(0).tile.id(), 18U);
  EXPECT_EQ(ground.placed.at(0).position, Vec2(4, 0));
}

TEST_F(Ldtk, AnIntGridHasItsValuesAndTheirMeanings) {
  definitions = R"("layers": [{"uid": 5, "intGridValues": [{"value": 7, "identifier": "lava", "color": "#FF8000"}]}])";
  const MapLayer ground = open_layer(R"("__type": "IntGrid", "intGridCsv": [0, 0, 1, 0, 7.0, 0])").layer("Ground");
  EXPECT_EQ(ground.values.at({2, 0}).id(), 1U);
  EXPECT_EQ(ground.values.at({1, 1}).id(), 7U);
  EXPECT_THAT(ground.meanings, testing::ElementsAre(testing::FieldsAre(7U, "lava", Color("#ff8000"))));
}

TEST_F(Ldtk, TilesKeepTheirEnumTagsAndCustomData) {
  definitions = R"("enums": [{"uid": 9, "identifier": "Surface"}])";
  tilesets = tileset(R"("tagsSourceEnumUid": 9, "customData": [{"tileId": 1, "data": "slow"}],
    "enumTags": [{"enumValueId": "Ice", "tileIds": [3]}, {"enumValueId": "Wet", "tileIds": [3, 1]}])");
  const TileMap map = open_layer("");
  ASSERT_EQ(map.tilesets[0].tiles.size(), 2U);
  EXPECT_EQ(map.tile({4})->type, "Ice");
  EXPECT_THAT(map.tile({4})->properties.all,
              testing::ElementsAre(testing::FieldsAre("tags", "Surface", R"(["Ice","Wet"])")));
  EXPECT_EQ(map.tile({2})->properties.get<std::string>("data"), "slow");
}

TEST_F(Ldtk, AMissingPictureTileOrTilesetOnlyWarns) {
  files.erase("maps/tiles.png");
  const TileMap map = open_level(level(layer(R"("gridTiles": [{"px": [0, 0], "t": 16}])") + ", " +
                                       layer(R"("__tilesetDefUid": 8, "gridTiles": [{"px": [0, 0], "t": 0}])")));
  for (const MapLayer& each : map.level().layers) EXPECT_EQ(map.tileset_of(each.cells.at({0, 0})), nullptr);
  EXPECT_THAT(warnings,
              testing::ElementsAre(mentions("tileset 'Stone'", "placeholder"), mentions("isn't in the project"),
                                   mentions("layer 'Ground'", "outside the tileset")));
}

}  // namespace
}  // namespace reprise::test
