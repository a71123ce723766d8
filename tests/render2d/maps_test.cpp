#include <reprise/import.hpp>

#include "render2d/screen.hpp"

namespace reprise::test {
namespace {

/// Its tile 1 is `quarters`, and 2 to 4 are red, green and blue. Cells are 2 pixels square.
TileMap small_map(std::vector<MapLayer> layers) {
  Image tiles(8, 2);
  for (int y = 0; y < 2; ++y) {
    for (int x = 0; x < 8; ++x) tiles.at(x, y) = x < 2 ? quarters().at(x, y) : std::array{red, green, blue}[x / 2 - 1];
  }
  for (MapLayer& layer : layers) layer.layout.cell_size = {2, 2};
  const Tileset tileset{
      .picture = {"tiles", std::make_shared<Image>(tiles)}, .tile_size = {2, 2}, .columns = 4, .count = 4};
  return {.tilesets = {tileset}, .levels = {{.name = "first", .layers = std::move(layers)}}};
}

MapLayer row_of(const std::vector<Cell>& cells, MapLayer layer = {}) {
  layer.cells.set_row({}, cells);
  return layer;
}

struct Maps : PixelScreen {
  std::string show(TileMap map, IVec2 size, int step = 2) {
    assets().provide("map", std::move(map));
    return letters(picture(), size, {}, step);
  }
  Tilemap& look() { return world().get<Tilemap>(entity); }

  Entity entity = world().spawn(Tilemap{.map = "map"});
};

TEST_F(Maps, TheDiagonalFlipComesBeforeTheOthers) {
  constexpr u32 x = Cell::flip_x, y = Cell::flip_y, d = Cell::flip_diagonal;
  const MapLayer layer =
      row_of({{1}, {1 | x}, {1 | y}, {1 | x | y}, {1 | d}, {1 | d | x}, {1 | d | y}, {1 | d | x | y}});
  // With d and x it is a quarter turn clockwise, and with d and y one the other way.
  EXPECT_EQ(show(small_map({layer}), {16, 2}, 1), "rggrbwwbrbbrgwwg/bwwbrggrgwwgrbbr/");
}

TEST_F(Maps, LayersHaveTheirOrderOffsetTintOpacityAndVisibility) {
  EXPECT_EQ(
      show(small_map({row_of({{2}, {2}, {2}}), row_of({{3}}, {.offset = {2, 0}}), row_of({{4}}, {.visible = false})}),
           {4, 1}),
      "rgr./");
  show(small_map({row_of({{1}}, {.opacity = 0.5f, .tint = {255, 128, 0}})}), {});
  EXPECT_TRUE(looks_like(picture().at(1, 1), {128, 64, 0}));
}

TEST_F(Maps, EachLayoutPlacesItsCellsAndDrawsThemFromTheBack) {
  const auto laid = [&](TileLayout layout, IVec2 cell_size) {
    MapLayer layer = row_of({{2}, {3}});
    layer.cells.set({0, 1}, {4});
    TileMap map = small_map({layer});
    layout.cell_size = cell_size;
    map.levels[0].layers[0].layout = layout;
    return show(map, {5, 4}, 1);
  };
  using Kind = TileLayout::Kind;
  EXPECT_EQ(laid({}, {1, 1}), "bbg../bb.../...../...../");
  EXPECT_EQ(laid({.leftward = true, .upward = true}, {1, 1}), "rrg../bb.../...../...../");
  EXPECT_EQ(laid({.kind = Kind::isometric, .apex = 2}, {2, 2}), ".rr../bbgg./bbgg./...../");
  EXPECT_EQ(laid({.kind = Kind::staggered}, {2, 2}), "rrgg./rbbg./.bb../...../");
  EXPECT_EQ(laid({.kind = Kind::staggered, .staggers_columns = true}, {2, 2}), "rr.../rgg../bbg../bb.../");
  EXPECT_EQ(laid({.kind = Kind::hexagonal, .staggers_even = true, .hex_side = 2}, {2, 2}), ".rrgg/.rrgg/bb.../bb.../");
}

TEST_F(Maps, AHexagonTurnsBySixthsAndALayerHasItsBlend) {
  const MapLayer turned =
      row_of({{1 | Cell::flip_diagonal | Cell::turn_120}}, {.layout = {.kind = TileLayout::Kind::hexagonal}});
  EXPECT_EQ(show(small_map({turned}), {2, 2}, 1), "wb/gr/");
  EXPECT_EQ(show(small_map({row_of({{1}}), row_of({{3}}, {.blend = "multiply"})}), {2, 2}, 1), ".g/.g/");
}

TEST_F(Maps, OnlyPutsCharactersBetweenLayers) {
  const TileMap map = small_map({row_of({{2}, {2}, {2}}, {.name = "ground"}),
                                 {.name = "front", .kind = MapLayer::Kind::group},
                                 row_of({{3}}, {.name = "roof", .group = 1})});
  look().only = "ground";
  world().spawn(Tilemap{.map = "map", .only = "front", .z = 2});
  world().spawn(Transform::at(2, 1), Shape{.size = {4, 2}, .z = 1});
  EXPECT_EQ(show(map, {3, 1}), "gwr/");
  look().only = "grond";
  EXPECT_EQ(show(map, {3, 1}), "gw./");
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("'map'", "no layer 'grond'", "ground, front, roof")));
}

TEST_F(Maps, TilesSortAmongEntitiesByTheirBottomEdge) {
  look().y_sort = true;
  MapLayer layer;
  for (int y = 0; y < 3; ++y) layer.cells.set({0, y}, {2});
  world().spawn(Transform::at(1, 5), Shape{.size = {2, 10}, .y_sort = true});
  EXPECT_EQ(show(small_map({layer}), {1, 3}), "w/w/r/");
}

TEST_F(Maps, AnAnimatedTileFollowsTheWorldsClock) {
  TileMap map = small_map({row_of({{2}})});
  map.tilesets[0].tiles = {{.index = 1, .animation = {{2, 0.1f}, {3, 0.2f}}}};
  EXPECT_EQ(show(map, {1, 1}), "g/");
  game.run(0.2);
  EXPECT_EQ(letters(picture(), {1, 1}), "b/");
  game.run(0.1);
  EXPECT_EQ(letters(picture(), {1, 1}), "g/");
}

TEST_F(Maps, LevelsLieInTheirPlacesOrOneAtItsOwnOrigin) {
  TileMap map = small_map({row_of({{2}})});
  for (const char* world_name : {"", "other"}) {
    MapLevel level = small_map({row_of({{3}})}).levels[0];
    level.name = *world_name == 0 ? "second" : "elsewhere";
    level.world = world_name;
    level.place = {*world_name == 0 ? 4 : 2, 0};
    level.bounds = {{0, 0}, {4, 2}};
    level.background = white;
    map.levels.push_back(level);
  }
  EXPECT_EQ(show(map, {5, 1}), "r.gw./");
  look().level = "elsewhere";
  EXPECT_EQ(show(map, {3, 1}), "gw./");
}

TEST_F(Maps, ImageLayersRepeatAndShowTheirShareOfTheCamerasMovement) {
  world().spawn(Transform::at(1052, 50), Camera2D{.height = 100});
  const Picture stripes{"stripes", std::make_shared<Image>(quarters(2))};
  TileMap map =
      small_map({{.kind = MapLayer::Kind::image, .parallax = {0.5f, 1}, .picture = stripes, .repeat_x = true}});
  // It moves by 526, so the screen starts at its pixel 476.
  EXPECT_EQ(show(map, {3, 3}), "rgr/bwb/.../");
  map.levels[0].parallax_origin = {4, 0};
  EXPECT_EQ(show(map, {3, 1}), "grg/");
}

TEST_F(Maps, ARepeatingPictureCanStopAtItsLevelsEdges) {
  TileMap map = small_map({{.kind = MapLayer::Kind::image,
                            .offset = {2, 0},
                            .picture = {"stripes", std::make_shared<Image>(quarters())},
                            .scale = {2, 2},
                            .repeat_x = true,
                            .repeat_y = true,
                            .within_level = true}});
  map.levels[0].bounds = {{0, 0}, {8, 6}};
  EXPECT_EQ(show(map, {5, 4}), "grgr./wbwb./grgr./...../");
}

TEST_F(Maps, ARepeatingPictureShowsInCamerasThatAreFarApart) {
  world().spawn(Camera2D{.height = 100, .viewport = {{0, 0}, {0.5f, 1}}});
  world().spawn(Transform::at(9000, 9000), Camera2D{.height = 100, .viewport = {{0.5f, 0}, {1, 1}}});
  const Picture sky{"sky", std::make_shared<Image>(16, 16, blue)};
  EXPECT_EQ(show(small_map({{.kind = MapLayer::Kind::image, .picture = sky, .repeat_x = true, .repeat_y = true}}),
                 {2, 1}, 99),
            "bb/");
}

TEST_F(Maps, ATallTileShowsThoughItsCellIsOutOfViewAndAGroupInItselfEnds) {
  assets().provide("tree", Image(2, 200, green));
  MapLayer layer{.name = "trees"};
  layer.cells.set({0, 80}, {1});
  TileMap map = small_map({layer, {.name = "knot", .group = 1}});
  map.tilesets[0] = {.tile_size = {2, 2}, .count = 1, .tiles = {{.picture = {"tree"}}}};
  look().only = "trees";
  EXPECT_EQ(show(map, {2, 1}), "g./");
}

TEST_F(Maps, TileObjectsDrawAboutTheirPivotsUnlessLeftForPrefabs) {
  const MapObject scenery{.position = {0, 4}, .size = {4, 4}, .pivot = {0, 1}, .tile = {1 | Cell::flip_x}};
  MapObject chest = scenery;
  chest.type = "Chest";
  chest.position.x = 4;
  const TileMap map = small_map({{.kind = MapLayer::Kind::objects, .objects = {scenery, chest}}});
  EXPECT_EQ(show(map, {4, 2}), "gr../wb../");
  look().typed_objects = true;
  EXPECT_EQ(show(map, {4, 2}), "grgr/wbwb/");
  look().typed_objects = false;
  world().spawn(Transform::at(chest.position), sprite_of("map", chest, 1));
  EXPECT_EQ(show(map, {4, 2}), "grgr/wbwb/");
}

TEST_F(Maps, AMissingPictureIsAPlaceholderOfTheTilesSize) {
  TileMap map = small_map({row_of({{4}})});
  map.tilesets[0].picture.image = nullptr;
  EXPECT_EQ(show(map, {3, 1}, 1),
            "??"
            "./");
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("'tiles' is missing")));
  assets().provide("tiles", Image(8, 2, green));
  EXPECT_EQ(show(map, {3, 1}, 1), "gg./");
}

TEST_F(Maps, OnlyWhatEachCameraSeesIsDrawnAndNoCellTwice) {
  MapLayer layer;
  for (int y = 0; y < 600; ++y) layer.cells.set_row({0, y}, std::vector<Cell>(600, {2}));
  assets().provide("map", small_map({layer}));
  const auto count_with_camera = [&](Vec2 place, u32 layers) {
    world().spawn(Transform::at(place), Camera2D{.height = 20, .layers = layers});
    game.step();
    const Frame& frame = renderer().frame();
    return frame.batches_of(frame.views[0])[0].instances.size();
  };
  EXPECT_EQ(count_with_camera({20, 20}, all_layers), 100U);
  EXPECT_EQ(count_with_camera({20, 20}, all_layers), 100U);
  EXPECT_EQ(count_with_camera({600, 600}, 2), 100U);
  EXPECT_LE(count_with_camera({1100, 1100}, all_layers), 2 * 15 * 15U);
}

using MetreMaps = Screen;

TEST_F(MetreMaps, AnObjectFromAFileLooksTheSameAsAnEntityAsItDoesInTheMap) {
  const std::string file = R"(<map orientation="orthogonal" width="9" height="9" tilewidth="32" tileheight="32">
    <tileset firstgid="1" tilewidth="2" tileheight="2" tilecount="1" columns="1"><image source="art" width="2" height="2"/></tileset>
    <objectgroup offsetx="8"><object id="1" type="Crate" gid="2147483649" x="16" y="48" width="96" height="64" rotation="30"/></objectgroup>
  </map>)";
  game.use(Import{});
  assets().set_reader([&](const std::string&) { return Bytes(file.begin(), file.end()); });
  assets().provide("art", quarters());
  assets().add("map", {.type = "tiled", .path = "map.tmx"});
  const Entity whole = world().spawn(Tilemap{.map = "map", .typed_objects = true});
  const Image in_the_map = picture();
  EXPECT_NEAR(ink(in_the_map), 300, 20);
  world().get<Tilemap>(whole).typed_objects = false;
  const ObjectPrefabs prefabs{{"Crate", [](const PlacedObject& crate) { return Prefab(sprite_of("map", crate)); }}};
  for (const auto anchor : {SpawnOptions::Anchor::center, SpawnOptions::Anchor::pivot}) {
    const Entity crate = spawn_objects(world(), assets().get<TileMap>("map"), prefabs, {.anchor = anchor}).at(0);
    EXPECT_EQ(greatest_difference(picture(), in_the_map), 0);
    world().despawn(crate);
  }
}

TEST_F(MetreMaps, HangUprightBelowTheirEntityWithTheirText) {
  MapObject sign{.form = MapObject::Form::text, .position = {0, 2}, .size = {2, 2}};
  sign.lettering = {.text = "T", .size = 2, .color = white, .bold = true, .align = {0.5f, 0.5f}};
  assets().provide("map", small_map({row_of({{1}}), {.kind = MapLayer::Kind::objects, .objects = {sign}}}));
  world().spawn(Transform::at(-5, 5), Tilemap{.map = "map", .cell = 4});
  const Image image = picture();
  EXPECT_EQ(letters(image, {3, 2}, {10, 10}, 20), "rg./bw./");
  EXPECT_EQ(image.at(12, 48), white);
  EXPECT_EQ(image.at(12, 71), black);
}

TEST_F(Maps, AViewDrawsAsManyCellsAsItsLimitAndThenOnlyTheMiddleOnes) {
  world().spawn(Transform::at(2048, 2048), Camera2D{.height = 5000});
  const auto drawn_with_corner = [&](int last) {
    MapLayer layer{.name = "Ground"};
    for (const int along : {0, 1000, last}) layer.cells.set({along, along}, {2});
    assets().provide("map", small_map({layer}));
    return drawn_after(1).size();
  };
  EXPECT_EQ(drawn_with_corner(2047), 3U);
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(drawn_with_corner(2048), 2U);
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("2048 by 2048", "'Ground'", "Zoom in")));
}

TEST_F(Maps, AnImageLayerRepeatsAsOftenAsItsLimitAndPastThatWarns) {
  const Picture dot{"dot", std::make_shared<Image>(1, 1, blue)};
  assets().provide(
      "map",
      small_map({{.name = "Sky", .kind = MapLayer::Kind::image, .picture = dot, .repeat_x = true, .repeat_y = true}}));
  const Entity camera = world().spawn(Transform::at(128, 128), Camera2D{.height = 255});
  game.step();
  EXPECT_EQ(renderer().frame().instance_count(), 65'536U);
  EXPECT_THAT(warnings, testing::IsEmpty());
  world().get<Camera2D>(camera).height = 257;
  EXPECT_THAT(drawn_after(1), testing::IsEmpty());
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("'Sky'", "65536", "Zoom in")));
}

}  // namespace
}  // namespace reprise::test
