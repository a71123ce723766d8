#include "tiled_maps.hpp"

namespace reprise::test {
namespace {

using TiledTilesets = TiledMaps;

TEST_F(TiledTilesets, MarginIsNotConfusedWithSpacing) {
  // Three columns and two rows, with a margin of 5 and a spacing of 1.
  files["maps/spaced.png"] = png_of(Image(36, 27));
  files["sets/spaced.tsj"] = R"({"tilewidth": 8, "tileheight": 8, "margin": 5, "spacing": 1,
      "image": "../maps/spaced.png", "tileoffset": {"x": 2, "y": -3}, "tilerendersize": "grid",
      "fillmode": "preserve-aspect-fit"})";
  for (const TileMap& map :
       {xml(R"(<tileset firstgid="5" source="..\sets\spaced.tsj"/>)"),
        xml(R"(<tileset firstgid="5" tilewidth="8" tileheight="8" margin="5" spacing="1" tilerendersize="grid"
           fillmode="preserve-aspect-fit"><tileoffset x="2" y="-3"/><image source="spaced.png"/></tileset>)")}) {
    const Tileset& tileset = *map.tileset_of({10});
    EXPECT_EQ(tileset.count, 6U);
    EXPECT_EQ(tileset.source(0), Rect::at({5, 5}, {8, 8}));
    EXPECT_EQ(tileset.source(5), Rect::at({23, 14}, {8, 8}));
    EXPECT_EQ(tileset.offset, Vec2(2, -3));
    EXPECT_TRUE(tileset.fills_cell && tileset.keeps_proportions);
  }
}

TEST_F(TiledTilesets, ACollectionHasGapsAndSubRectangles) {
  for (const char* text :
       {R"(<tileset tilewidth="32" tileheight="32" tilecount="2" columns="5">
           <tile id="9" x="1" y="2" width="3" height="4"><image source="four.png" width="32" height="32"/></tile>
           <tile id="2"><image source="four.png"/></tile></tileset>)",
        R"({"type": "tileset", "tilecount": 2, "columns": 5, "tiles": [{"id": 2, "image": "four.png"},
           {"id": 9, "x": 1, "y": 2, "width": 3, "height": 4, "image": "four.png", "imagewidth": 32}]})"}) {
    files["maps/four.tsx"] = text;
    const TileMap map = xml("<layer name='Ground'><data encoding='csv'>3,10,5,0</data></layer>");
    EXPECT_EQ(map.tilesets[0].source(2), Rect::at({}, {32, 32}));
    EXPECT_EQ(map.tilesets[0].source(9), Rect::at({1, 2}, {3, 4}));
    EXPECT_EQ(map.tile({10})->picture.image->width, 32);
    EXPECT_THAT(warnings, testing::ElementsAre(mentions("layer 'Ground'", "tile 5 in cell 0, 1")));
  }
}

TEST_F(TiledTilesets, TilesHaveClassesAnimationsAndShapesInEveryVersion) {
  for (const char* text :
       {R"(<tileset tilewidth="16" tileheight="16"><image source="four.png"/><tile id="0" terrain="0,0,0,0"/>
           <tile id="1" class="Lava"><properties><property name="heat" type="int" value="9"/></properties>
           <objectgroup><object x="1" y="2" width="3" height="4"><ellipse/></object></objectgroup>
           <animation><frame tileid="2" duration="250"/><frame tileid="3" duration="500"/></animation></tile></tileset>)",
        R"({"tilewidth": 16, "tileheight": 16, "image": "four.png", "tiles": [{"id": 1, "type": "Lava",
           "properties": [{"name": "heat", "type": "int", "value": 9}],
           "objectgroup": {"objects": [{"x": 1, "y": 2, "width": 3, "height": 4, "ellipse": true}]},
           "animation": [{"tileid": 2, "duration": 250}, {"tileid": 3, "duration": 500}]}]})",
        R"({"tilewidth": 16, "tileheight": 16, "image": "four.png", "tileproperties": {"1": {"heat": 9}},
           "tilepropertytypes": {"1": {"heat": "int"}}, "tiles": {"1": {"type": "Lava",
           "objectgroup": {"objects": [{"x": 1, "y": 2, "width": 3, "height": 4, "ellipse": true}]},
           "animation": [{"tileid": 2, "duration": 250}, {"tileid": 3, "duration": 500}]}}})"}) {
    files["maps/four.tsx"] = text;
    const TileMap map = json("");
    ASSERT_EQ(map.tilesets[0].tiles.size(), 1U);
    const Tile& lava = *map.tile({2});
    EXPECT_EQ(lava.type + " " + shown(lava.properties), "Lava heat:int=9");
    EXPECT_EQ(lava.shapes.at(0).form, MapObject::Form::ellipse);
    EXPECT_EQ(lava.shapes.at(0).box(), Rect::at({1, 2}, {3, 4}));
    EXPECT_EQ(map.tilesets[0].shown(1, 0.2), 2U);
    EXPECT_EQ(map.tilesets[0].shown(1, 0.7), 3U);
  }
}

TEST_F(TiledTilesets, ShapesOnAnIsometricGridLieAtTheTilesFoot) {
  files["maps/four.tsx"] = R"(<tileset tilewidth="32" tileheight="32"><image source="four.png"/>
      <grid orientation="isometric" width="32" height="16"/>
      <tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile></tileset>)";
  const MapObject shape = xml("").tile({1})->shapes.at(0);
  EXPECT_EQ(shape.position, Vec2(16, 16));
  EXPECT_EQ(shape.points, (std::vector<Vec2>{{0, 0}, {16, 8}, {0, 16}, {-16, 8}}));
}

TEST_F(TiledTilesets, APictureIsMeasuredAsItIsNowOrAsStatedWhenItIsMissing) {
  files["maps/four.tsx"] = R"(<tileset name="four" tilewidth="16" tileheight="16" columns="3">
      <image source="four.png" width="48" height="16"/></tileset>)";
  EXPECT_EQ(xml("").tilesets[0].columns, 2);
  files.erase("maps/four.png");
  const Tileset missing = xml("").tilesets[0];
  EXPECT_EQ(missing.count, 3U);
  EXPECT_EQ(missing.picture.image, nullptr);
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("maps/four.tsx: tileset 'four'", "four.png", "placeholder")));
}

TEST_F(TiledTilesets, APictureMayBeEmbedded) {
  const std::string png =
      "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAADUlEQVR4nGNgZGIGIgAALQANJ9WVoAAAAABJRU5ErkJggg==";
  for (const std::string& text :
       {"<tileset><tile id='0'><image><data encoding='base64'>" + png + "</data></image></tile></tileset>",
        R"({"type": "tileset", "tiles": [{"id": 0, "image": "data:image/png;base64,)" + png + "\"}]}"}) {
    files["maps/four.tsx"] = text;
    EXPECT_EQ(xml("").tile({1})->picture.image->at(1, 0), Color(1, 2, 3));
  }
}

TEST_F(TiledMaps, TheEditorsOwnAutomappingTilesetNeedsNoFile) {
  const TileMap map = xml(R"(<tileset firstgid="5" source=":/automap-tiles.tsx"/>
                             <layer name="Rule"><data encoding="csv">1,0,0,9</data></layer>)");
  EXPECT_EQ(map.tileset_of(map.layer("Rule").cells.at({1, 1})), &map.tilesets.at(1));
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(TiledMaps, WithAFirstIdOfZeroACellHoldsItsTilesOwnId) {
  const TileMap map = read(R"(<map tilewidth="16" tileheight="16"><tileset firstgid="0" source="four.tsx"/></map>)");
  EXPECT_EQ(map.tileset_of({3}), &map.tilesets.at(0));
  EXPECT_EQ(map.tileset_of({4}), nullptr);
}

}  // namespace
}  // namespace reprise::test
