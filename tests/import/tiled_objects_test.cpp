#include "tiled_maps.hpp"

namespace reprise::test {
namespace {

struct TiledObjects : TiledMaps {
  using Form = MapObject::Form;
};

TEST_F(TiledObjects, EveryFormIsRead) {
  for (const auto& objects :
       {xml_objects(R"(
           <object id="7" name="gate" class="Door" x="1.5" y="2" width="3" height="4" rotation="90" visible="0" opacity="0.5"/>
           <object><point/></object><object><capsule/></object>
           <object><polygon points="0,0 4,-1.5 2,3"/></object><object><polyline points="0,0 1e1,2"/></object>
           <object><text pixelsize="9" wrap="1" bold="1" color="#102030" halign="right" valign="center">é &amp; f</text></object>)"),
        json_objects(R"({"id": 7, "name": "gate", "type": "Door", "x": 1.5, "y": 2, "width": 3, "height": 4,
           "rotation": 90, "visible": false, "opacity": 0.5, "ellipse": false}, {"point": true}, {"capsule": true},
           {"polygon": [{"x": 0, "y": 0}, {"x": 4, "y": -1.5}, {"x": 2, "y": 3}]},
           {"polyline": [{"x": 0, "y": 0}, {"x": 10, "y": 2}]}, {"text": {"text": "é & f", "pixelsize": 9, "wrap": true,
           "bold": true, "color": "#102030", "halign": "right", "valign": "center"}})")}) {
    std::vector<Form> forms(objects.size());
    std::ranges::transform(objects, forms.begin(), &MapObject::form);
    ASSERT_EQ(forms, (std::vector{Form::rect, Form::point, Form::capsule, Form::polygon, Form::polyline, Form::text}));
    EXPECT_EQ(objects[0].id + objects[0].name + objects[0].type, "7gateDoor");
    EXPECT_EQ(objects[0].box(), Rect::at({1.5f, 2}, {3, 4}));
    EXPECT_FLOAT_EQ(objects[0].angle, pi / 2);
    EXPECT_TRUE(!objects[0].visible && objects[0].opacity == 0.5f);
    EXPECT_EQ(objects[3].points, (std::vector<Vec2>{{0, 0}, {4, -1.5f}, {2, 3}}));
    EXPECT_EQ(objects[4].points.at(1), Vec2(10, 2));
    const MapObject::Lettering& lettering = objects[5].lettering;
    EXPECT_EQ(lettering.text, "é & f");
    EXPECT_TRUE(lettering.size == 9 && lettering.wrap && lettering.bold && lettering.color == Color("#102030"));
    EXPECT_EQ(lettering.align, Vec2(1, 0.5f));
  }
}

TEST_F(TiledObjects, FlipBitsAreNotLeftInATileObjectsId) {
  files["maps/four.tsx"] = R"(<tileset tilewidth="16" tileheight="16"><image source="four.png"/>
      <tile id="1" type="Coin"><properties><property name="a" value="tile"/><property name="b" value="tile"/>
      </properties></tile></tileset>)";
  for (const auto& objects :
       {xml_objects(R"(<object gid="3221225474" x="8" y="40">
           <properties><property name="b" value="own"/></properties></object>)"),
        json_objects(R"({"gid": 3221225474, "x": 8, "y": 40, "type": "", "properties": {"b": "own"}})")}) {
    const MapObject& coin = objects.at(0);
    EXPECT_EQ(coin.tile.id(), 2U);
    EXPECT_EQ(coin.tile.bits & ~Cell::id_bits, Cell::flip_x | Cell::flip_y);
    EXPECT_EQ(coin.box(), Rect::at({8, 24}, {16, 16}));
    EXPECT_EQ(coin.type + " " + shown(coin.properties), R"(Coin a:string="tile" b:string="own")");
  }
}

TEST_F(TiledObjects, TheTilesetsAlignmentIsThePivot) {
  EXPECT_EQ(xml_objects("<object gid='1'/>", "orientation='isometric'").at(0).pivot, Vec2(0.5f, 1));
  for (const auto& [name, pivot] : {std::pair("topleft", Vec2(0, 0)), {"right", {1, 0.5f}}, {"bottom", {0.5f, 1}}}) {
    files["maps/four.tsx"] = fmt::format(
        "<tileset tilewidth='16' tileheight='16' objectalignment='{}'><image source='four.png'/></tileset>", name);
    EXPECT_EQ(xml_objects("<object gid='1'/>").at(0).pivot, pivot) << name;
  }
}

TEST_F(TiledObjects, OnAnIsometricMapTheyAreProjected) {
  const auto objects = xml_objects(R"(<object x="16" y="0" width="16" height="32"/>
      <object x="32" y="32" gid="1" width="20" height="10"/><object width="16" height="16"><ellipse/></object>)",
                                   "orientation='isometric'");
  EXPECT_EQ(objects.at(0).form, Form::polygon);
  EXPECT_EQ(objects[0].position, Vec2(48, 8));
  EXPECT_EQ(objects[0].points, (std::vector<Vec2>{{0, 0}, {16, 8}, {-16, 24}, {-32, 16}}));
  EXPECT_EQ(objects.at(1).box(), Rect::at({22, 22}, {20, 10}));
  EXPECT_EQ(objects.at(2).points.size(), 32U);
  // A circle in one cell is drawn twice as wide as it is high, around the cell's middle.
  for (const Vec2 point : objects[2].points) EXPECT_NEAR(length(Vec2(point.x / 2, point.y - 8)), 5.657f, 0.001f);
}

TEST_F(TiledObjects, ALayerGivesTheirColourAndOrder) {
  const TileMap map =
      xml("<objectgroup name='A' color='#ff0000'><object/></objectgroup><objectgroup name='B' draworder='index'/>");
  EXPECT_EQ(map.layer("A").objects.at(0).color, Color("#ff0000"));
  EXPECT_TRUE(map.layer("A").y_sort);
  EXPECT_FALSE(map.layer("B").y_sort);
}

TEST_F(TiledObjects, ATemplateGivesWhatAnObjectLeavesOut) {
  files["kit/trap.tj"] = R"({"type": "template", "object": {"name": "trap", "type": "Spikes", "width": 8, "height": 6,
      "rotation": 180, "ellipse": true, "properties": [{"name": "hurt", "type": "int", "value": 1},
      {"name": "sound", "type": "file", "value": "snap.wav"}]}})";
  const auto objects = xml_objects(R"(<object id="1" template="../kit/trap.tj" x="3" y="4"/>
      <object id="2" template="../kit/trap.tj" name="big" width="16" height="12" rotation="0">
      <properties><property name="hurt" type="int" value="5"/></properties></object>)");
  EXPECT_EQ(objects.at(0).name + objects[0].type, "trapSpikes");
  EXPECT_EQ(objects[0].box(), Rect::at({3, 4}, {8, 6}));
  EXPECT_FLOAT_EQ(objects[0].angle, pi);
  EXPECT_EQ(objects.at(1).name, "big");
  EXPECT_TRUE(objects[1].form == Form::ellipse && objects[1].angle == 0 && objects[1].size == Vec2(16, 12));
  EXPECT_EQ(shown(objects[1].properties), R"(hurt:int=5 sound:file="kit/snap.wav")");
}

TEST_F(TiledObjects, ATemplatesTileGetsItsIdInTheMap) {
  files["maps/other.tsx"] = files["maps/four.tsx"];
  files["kit/known.tx"] = "<template><tileset firstgid='10' source='../maps/four.tsx'/><object gid='12'/></template>";
  files["maps/new.tx"] = "<template><tileset firstgid='1' source='other.tsx'/><object gid='2147483650'/></template>";
  const TileMap map = xml(R"(<layer><data encoding="csv">0,0,0,6</data></layer><objectgroup name="Things">
      <object template="../kit/known.tx"/><object template="new.tx"/><object template="new.tx" gid="4"/>
      <object template="./new.tx"/></objectgroup>)");
  const auto& objects = map.layer("Things").objects;
  ASSERT_EQ(map.tilesets.size(), 2U);
  EXPECT_TRUE(!map.tilesets[0].from_template && map.tilesets[1].from_template);
  EXPECT_EQ(map.tileset_of({6}), nullptr);
  EXPECT_EQ(objects.at(0).tile.bits, 3U);
  EXPECT_EQ(objects.at(1).tile.bits, Cell::flip_x | (map.tilesets[1].first_id + 1));
  EXPECT_EQ(objects.at(2).tile.bits, 4U);
  EXPECT_EQ(objects.at(3).tile, objects[1].tile);
}

TEST_F(TiledObjects, PropertiesKeepTheirTypes) {
  const std::string wanted =
      R"(alive:bool=true bag:int=[1,["x"]] door:object="12" facing:Side="left" glow:color="#10203080" map:file="next.tmx" )"
      R"(nobody:object=null note:string="two\nlines" speed:float=1.5 stats:Stats={"hp":3,"inner":{"tags":["a"]}} )"
      R"(unset:color=null)";
  EXPECT_EQ(shown(xml_objects(R"(<object><properties><property name="note">two
lines</property><property name="alive" type="bool" value="true"/><property name="speed" type="float" value="1.5"/>
      <property name="glow" type="color" value="#80102030"/><property name="unset" type="color" value=""/>
      <property name="door" type="object" value="12"/><property name="nobody" type="object" value="0"/>
      <property name="map" type="file" value="../next.tmx"/><property name="facing" propertytype="Side" value="left"/>
      <property name="bag" type="list"><item type="int" value="1"/><item type="list"><item value="x"/></item></property>
      <property name="stats" type="class" propertytype="Stats"><properties><property name="hp" type="int" value="3"/>
      <property name="inner" type="class"><properties><property name="tags" type="list"><item value="a"/></property>
      </properties></property></properties></property></properties></object>)")
                      .at(0)
                      .properties),
            wanted);
  EXPECT_EQ(shown(json_objects(R"({"properties": [{"name": "note", "value": "two\nlines"},
      {"name": "alive", "type": "bool", "value": true}, {"name": "speed", "type": "float", "value": 1.5},
      {"name": "glow", "type": "color", "value": "#80102030"}, {"name": "unset", "type": "color", "value": ""},
      {"name": "door", "type": "object", "value": 12}, {"name": "nobody", "type": "object", "value": 0},
      {"name": "map", "type": "file", "value": "../next.tmx"},
      {"name": "facing", "type": "string", "propertytype": "Side", "value": "left"},
      {"name": "bag", "type": "list", "value": [{"type": "int", "value": 1}, {"type": "list", "value": [{"value": "x"}]}]},
      {"name": "stats", "type": "class", "propertytype": "Stats",
       "value": {"hp": 3, "inner": {"tags": [{"type": "string", "value": "a"}]}}}]})")
                      .at(0)
                      .properties),
            wanted);
  EXPECT_EQ(shown(json("", R"("properties": {"a": "1", "b": 2}, "propertytypes": {"b": "int"},)").level().properties),
            R"(a:string="1" b:int=2)");
}

TEST_F(TiledMaps, ABoolIsReadInAnyCapitals) {
  const TileMap map = xml(R"(<properties><property name="a" type="bool" value="True"/>
                                         <property name="b" type="bool" value="FALSE"/></properties>)");
  EXPECT_EQ(shown(map.level().properties), "a:bool=true b:bool=false");
}

}  // namespace
}  // namespace reprise::test
