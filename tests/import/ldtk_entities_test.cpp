#include "ldtk_files.hpp"

namespace reprise::test {
namespace {

struct LdtkEntities : Ldtk {
  MapObject entity(const std::string& more) {
    const std::string json = joined(R"("__identifier": "Door", "iid": "d1", "defUid": 7, "px": [16, 12], "width": 8,
                                       "height": 16, "__pivot": [0.5, 1])",
                                    more);
    return open_layer(R"("__type": "Entities", "__pxTotalOffsetX": 100, "entityInstances": [)" + json + "]")
        .layer("Ground")
        .objects.at(0);
  }

  /// The property's type, then its JSON.
  std::string field(const char* type, const char* value) {
    const Property property =
        entity(
            fmt::format(R"("fieldInstances": [{{"__identifier": "a", "__type": "{}", "__value": {}}}])", type, value))
            .properties.all.at(0);
    return property.type + " " + property.json;
  }
};

TEST_F(LdtkEntities, OneIsPlacedByItsPivot) {
  definitions = R"("entities": [{"uid": 7, "renderMode": "Ellipse", "color": "#102030", "tags": ["solid"]}])";
  const MapObject door = entity("");
  EXPECT_EQ(door.position, Vec2(16, 12));
  EXPECT_EQ(door.box(), Rect::at({12, -4}, {8, 16}));
  EXPECT_EQ(door.id + door.type, "d1Door");
  EXPECT_EQ(door.form, MapObject::Form::ellipse);
  EXPECT_EQ(door.color, Color("#102030"));
  EXPECT_THAT(door.tags, testing::ElementsAre("solid"));
  EXPECT_EQ(entity(R"("__smartColor": "#405060")").color, Color("#405060"));
}

TEST_F(LdtkEntities, ATileIsReadInTheOldAndTheNewForm) {
  for (const std::string rect : {R"("x": 8, "y": 16, "w": 16, "h": 8)", R"("srcRect": [8, 16, 16, 8])"}) {
    const MapObject door = entity(R"("__tile": {"tilesetUid": 1, )" + rect + "}");
    EXPECT_EQ(door.tile.id(), 10U);
    EXPECT_EQ(door.source, Rect::at({8, 16}, {16, 8}));
  }
}

TEST_F(LdtkEntities, ATileFitsItsBoxAsTheDefinitionSays) {
  const auto fitted = [&](const std::string& mode) {
    definitions = R"("entities": [{"uid": 7, "tileRenderMode": ")" + mode + "\"}]";
    const MapObject door = entity(R"("__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 16, "h": 8})");
    return std::pair(door.source, door.tile_box);
  };
  const Rect whole{{}, {16, 8}};
  EXPECT_EQ(fitted("Stretch"), std::pair(whole, Rect()));
  EXPECT_EQ(fitted("FitInside"), std::pair(whole, Rect::at({-4, -4}, {8, 4})));
  EXPECT_EQ(fitted("Cover"), std::pair(Rect::at({6, 0}, {4, 8}), Rect()));
  EXPECT_EQ(fitted("FullSizeCropped"), std::pair(Rect::at({}, {8, 8}), Rect::at({-4, -8}, {8, 8})));
  EXPECT_EQ(fitted("FullSizeUncropped"), std::pair(whole, Rect::at({-8, -8}, {16, 8})));
}

TEST_F(LdtkEntities, TheEditorsOwnIconsGiveNoTileAndNoWarning) {
  tilesets = tileset(R"("relPath": null, "embedAtlas": "LdtkIcons")");
  EXPECT_FALSE(entity(R"("__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 8, "h": 8})").tile);
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(LdtkEntities, EachTypeOfFieldBecomesAProperty) {
  EXPECT_EQ(field("Int", "3"), "int 3");
  EXPECT_EQ(field("Array<Float>", "[0.5, null]"), "float [0.5,null]");
  EXPECT_EQ(field("Bool", "true"), "bool true");
  EXPECT_EQ(field("String", "null"), "string null");
  EXPECT_EQ(field("Multilines", R"("é\nb")"), R"(string "é\nb")");
  EXPECT_EQ(field("Color", R"("#D181E8")"), R"(color "#d181e8ff")");
  EXPECT_EQ(field("Array<LocalEnum.Item>", R"(["Key"])"), R"(Item ["Key"])");
  EXPECT_EQ(field("ExternEnum.Mood", R"("Calm")"), R"(Mood "Calm")");
  EXPECT_EQ(field("FilePath", R"("../sound/a b.ogg")"), R"(file "sound/a b.ogg")");
  EXPECT_EQ(field("Array<Point>", R"([{"cx": 2, "cy": 1}])"), "point [[120.0,12.0]]");
  EXPECT_EQ(field("Tile", R"({"tilesetUid": 1, "x": 8, "y": 0, "w": 16, "h": 8})"),
            R"(tile {"height":8,"id":2,"width":16,"x":8,"y":0})");
}

TEST_F(LdtkEntities, AReferenceIsTheIidAndWarnsWhenItDangles) {
  EXPECT_EQ(field("EntityRef", R"({"entityIid": "d1"})"), R"(object "d1")");
  EXPECT_THAT(warnings, testing::IsEmpty());
  field("EntityRef", R"({"entityIid": "gone"})");
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("entity 0 'Door': field 'a'", "gone")));
}

}  // namespace
}  // namespace reprise::test
