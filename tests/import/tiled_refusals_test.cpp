#include "tiled_maps.hpp"

namespace reprise::test {
namespace {

using TiledBadInput = TiledMaps;

TEST_F(TiledBadInput, EveryProblemIsListedWithItsFileAndPlace) {
  files["maps/cut.tsx"] = "<tileset>\n<image>\n</tileset>";
  EXPECT_THAT(refusal([&] {
                xml(R"(<tileset firstgid="5" source="gone.tsx"/><tileset firstgid="9" source="cut.tsx"/>
        <tileset firstgid="20" source="https://example.com/far.tsx"/>
        <group name="Cave"><layer name="Short"><data encoding="csv">1,2,3</data></layer></group>
        <layer name="Odd" opacity="0,5"><data encoding="csv">1,2,x,4</data></layer>
        <objectgroup name="Things"><object id="3" template="gone.tx"/>
        <object id="4"><polygon points="0,0 1"/></object></objectgroup>)",
                    "orientation='round'");
              }),
              mentions("9 problems", "maps/cave.tmx: Its orientation is 'round'", "tileset 'gone.tsx' can't be read",
                       "maps/cut.tsx: line 3", "nothing is fetched", "layer 'Cave': layer 'Short': It is 2 by 2",
                       "layer 'Odd': \"opacity\" is '0,5'", "layer 'Odd': Cell 0, 1",
                       "object '3': The template 'gone.tx'", "object '4': Point 2"));
  EXPECT_THAT(refusal([&] {
                json(R"({"type": "tilelayer", "name": "A", "data": [1, "b", 0, 0], "visible": "no"},
            {"type": "objectgroup", "name": "B", "objects": 4})");
              }),
              mentions("3 problems", "layer 'A': Cell 1, 0", "\"visible\" is 'no'", "layer 'B': \"objects\" is '4'"));
}

TEST_F(TiledBadInput, AnotherKindOfFileIsNamedForWhatItIs) {
  EXPECT_THAT(refusal([&] { read(""); }), mentions("maps/cave.tmx: It is empty"));
  EXPECT_THAT(refusal([&] { read("\xff\xfe<"); }), mentions("maps/cave.tmx", "UTF-16"));
  EXPECT_THAT(refusal([&] { read("return {}"); }), mentions("XML or JSON"));
  EXPECT_THAT(refusal([&] { read(R"({"frames": []})"); }), mentions("isn't a Tiled map"));
  EXPECT_THAT(refusal([&] { read(files["maps/four.tsx"]); }), mentions("isn't a Tiled map, but a tileset"));
}

TEST_F(TiledBadInput, AMapThatIsStillUsableLoadsWithWarnings) {
  const TileMap map = xml(R"(<layer name="Ground" tintcolor="#12"><data encoding="csv">1,77,78,0</data></layer>
      <objectgroup name="Things"><object id="1" gid="99"><properties><property name="hp" type="int" value="many"/>
      </properties></object></objectgroup>)");
  EXPECT_EQ(map.layer("Ground").cells.at({1, 0}).id(), 77U);
  EXPECT_FALSE(map.layer("Things").objects.at(0).tile);
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("tintcolor"), mentions("tile 77"), mentions("object '1'", "99"),
                                             mentions("property 'hp'", "unset")));
}

TEST_F(TiledBadInput, FilesAsOtherSystemsSaveThemReadTheSame) {
  const auto name_in = [&](const std::string& start, const std::string& name) {
    return read(start + "\r\n<map tilewidth='8' tileheight='8'>\r\n<group name='" + name + "'/></map>")
        .level()
        .layers.at(0)
        .name;
  };
  EXPECT_EQ(name_in("\xef\xbb\xbf", "é"), "é");
  EXPECT_EQ(name_in("<?xml version='1.0' encoding='ISO-8859-1'?>", "\xe9"), "é");
}

TEST_F(TiledBadInput, CyclicReferencesEnd) {
  files["maps/self.tx"] = "<template><object template='self.tx'/></template>";
  files["maps/self.tsx"] = "<tileset source='self.tsx'/>";
  EXPECT_THAT(refusal([&] { xml_objects("<object template='self.tx'/>"); }), mentions("self.tx: A template can't"));
  EXPECT_THAT(refusal([&] { xml("<tileset source='self.tsx'/>"); }), mentions("self.tsx: A tileset's file can't"));
  EXPECT_THAT(refusal([&] { xml("<tileset source='cave.tmx'/>"); }), mentions("isn't a Tiled tileset, but a map"));

  files["maps/loop.tx"] = "<template><tileset firstgid='1' source='loop.tsx'/><object gid='1' name='in'/></template>";
  files["maps/loop.tsx"] = R"(<tileset><tile id="0"><image source="four.png"/>
      <objectgroup><object template="loop.tx"/></objectgroup></tile></tileset>)";
  EXPECT_EQ(xml("<objectgroup><object template='loop.tx'/></objectgroup>").tile({5})->shapes.at(0).name, "in");
}

TEST_F(TiledBadInput, TooManyCellsAreRefusedBeforeAnyIsDecoded) {
  const auto layers = [&](int width, int height, int count) {
    const std::string layer =
        fmt::format("<layer width='{}' height='{}'><data encoding='csv'>1</data></layer>", width, height);
    return refusal([&] { xml(repeated(layer, count)); });
  };
  EXPECT_THAT(layers(16384, 16384, 1), mentions("its data holds 1."));
  EXPECT_THAT(layers(16384, 16385, 1), mentions("past 268435456 cells"));
  // Thin layers have few cells, but each takes whole blocks.
  EXPECT_THAT(layers(1, 1 << 20, 9), testing::AllOf(mentions("past 268435456 cells"), Not(mentions("holds"))));
  EXPECT_THAT(
      refusal([&] {
        xml("<layer><data encoding='csv'><chunk x='1048576' y='0' width='1' height='1'>1</chunk></data></layer>");
      }),
      mentions("chunk '1048576, 0'", "too far out"));
}

TEST_F(TiledBadInput, NestingIsLimited) {
  const auto groups = [&](int depth) {
    return refusal([&] { xml(repeated("<group>", depth) + "<imagelayer/>" + repeated("</group>", depth)); });
  };
  EXPECT_EQ(groups(64), "");
  EXPECT_THAT(groups(65), mentions("over 64 groups"));
  EXPECT_THAT(groups(100'000), mentions("over 64 groups"));
  const std::string items = repeated("<item type='list'>", 100'000) + repeated("</item>", 100'000);
  EXPECT_THAT(refusal([&] { xml("<properties><property name='p' type='list'>" + items + "</property></properties>"); }),
              mentions("property 'p'", "over 64 deep"));
}

TEST_F(TiledBadInput, ASmallFileCannotAskForEndlessCopies) {
  const std::string heavy = "<properties><property name='p' value='" + std::string(1 << 20, 'x') + "'/></properties>";
  files["maps/heavy.tx"] = "<template><object>" + heavy + "</object></template>";
  files["maps/four.tsx"] = "<tileset><tile id='0'><image source='four.png'/>" + heavy + "</tile></tileset>";
  for (const char* object : {"<object template='heavy.tx'/>", "<object gid='1'/>"}) {
    EXPECT_EQ(xml_objects(repeated(object, 3)).size(), 3U);
    EXPECT_THAT(refusal([&] { xml_objects(repeated(object, 10'000)); }), mentions("layer 'Things'", "over 256 MiB"));
  }
  EXPECT_THAT(refusal([&] { xml(repeated("<tileset source='four.tsx'/>", 1000)); }), mentions("over 256 MiB"));
}

}  // namespace
}  // namespace reprise::test
