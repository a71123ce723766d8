#include <reprise/content.hpp>

#include "support/refusal.hpp"

namespace reprise::test {
namespace {

TEST(TileMap, FindsLevelsAndLayersOrListsThem) {
  const TileMap map{.levels = {{.name = "Hall", .layers = {{.name = "Floor"}}}, {.name = "Loft", .id = "a-1"}}};
  EXPECT_EQ(map.level().name, "Hall");
  EXPECT_EQ(&map.level("a-1"), &map.level("Loft"));
  EXPECT_EQ(&map.layer("Floor"), map.levels[0].layers.data());
  EXPECT_THAT([&] { return map.level("Pit"); }, refuses_with("no level 'Pit'", "Hall, Loft"));
  EXPECT_THAT([&] { return map.layer("Roof"); }, refuses_with("no layer 'Roof'", "Floor"));
}

TEST(TileMap, FindsACellsTilesetAndTile) {
  const TileMap map{
      .tilesets = {{.first_id = 2, .count = 3}, {.first_id = 10, .count = 2, .tiles = {{.index = 1, .type = "ice"}}}}};
  for (const u32 id : {0, 1, 5, 9, 12}) EXPECT_EQ(map.tileset_of({id}), nullptr) << id;
  EXPECT_EQ(map.tileset_of({4 | Cell::flip_y}), map.tilesets.data());
  EXPECT_EQ(map.tile({10}), nullptr);
  EXPECT_EQ(map.tile({11 | Cell::flip_x}), map.tilesets[1].tiles.data());
}

TEST(Tileset, CutsAndAnimatesItsTiles) {
  Tileset tileset{.tile_size = {16, 8}, .columns = 3, .margin = 1, .spacing = 2};
  tileset.tiles = {{.index = 4, .source = {{1, 1}, {5, 5}}, .animation = {{7, 0.25f}, {8, 0.5f}}}};
  EXPECT_EQ(tileset.source(5), Rect::at({37, 11}, {16, 8}));
  tileset.columns = 0;
  EXPECT_EQ(tileset.source(4), tileset.tiles[0].source);
  EXPECT_EQ(tileset.shown(3, 1), 3);
  EXPECT_EQ(tileset.shown(4, 0.2), 7);
  EXPECT_EQ(tileset.shown(4, 0.25), 8);
  EXPECT_EQ(tileset.shown(4, 750.1), 7);
}

TEST(Tileset, AnAnimationStopsOnAFrameThatHasNoDuration) {
  const Tileset tileset{
      .tiles = {{.index = 0, .animation = {{5, 0}, {6, 1}}}, {.index = 1, .animation = {{7, 1}, {8, 0}, {9, 1}}}}};
  EXPECT_EQ(tileset.shown(0, 0), 5);
  EXPECT_EQ(tileset.shown(1, 0.5), 7);
  EXPECT_EQ(tileset.shown(1, 20.5), 8);
}

TEST(Properties, ReadAsAnyTypeThatFits) {
  Properties properties{{{"hp", "int", "1"}, {"spot", "point", "[1, 2]"}, {"unset", "int", "null"}}};
  properties.set({"hp", "int", "300"});
  EXPECT_EQ(properties.all.size(), 3);
  EXPECT_EQ(properties.get<float>("hp"), 300);
  EXPECT_EQ(properties.get<Vec2>("spot"), Vec2(1, 2));
  EXPECT_EQ(properties.get("unset", 4), 4);
  EXPECT_EQ(properties.get("absent", 5), 5);
  EXPECT_THAT([&] { return properties.get<u8>("hp"); }, refuses_with<BadInput>("'hp'", "0 to 255"));
}

}  // namespace
}  // namespace reprise::test
