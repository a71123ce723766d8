#include <nlohmann/json.hpp>

#include <reprise/replay.hpp>

#include "commanded.hpp"

namespace reprise::test {
namespace {

using testing::HasSubstr;

struct Inspect : Commanded {
  /// The members of its JSON that `wanted` has.
  void expect_facts(const std::string& file, const char* wanted) const {
    const Finished finished = reprise({"inspect", file, "--json"});
    ASSERT_EQ(finished.exit_code, 0) << finished.errors;
    auto facts = nlohmann::json::parse(finished.output);
    const auto expected = nlohmann::json::parse(wanted);
    for (const auto& each : expected.items()) EXPECT_EQ(facts[each.key()], each.value()) << each.key();
  }
};

TEST_F(Inspect, CountsAMapsLayersInsideGroupsToo) {
  write_map(layer("1,0") + "<group>" + layer("2147483650,2") +
            R"(<objectgroup><object type="Coin"/><object type="Coin"/><object/></objectgroup></group>)");
  expect_facts("map.tmx", R"({"kind": "tiled", "tile_layers": 2, "tiles": 3, "flipped_tiles": 1, "gid_sum": 5,
    "objects": 3, "tilesets": 1, "pixel_width": 8, "type_list": [{"name": "Coin", "count": 2}],
    "files": ["map.tmx", "tiles.png"], "warnings": []})");
  EXPECT_THAT(reprise({"inspect", "map.tmx"}).output,
              testing::AllOf(HasSubstr("\ntile layers    2\n"), HasSubstr("\ntypes:\n  name  count\n  Coin  2\n")));
}

TEST_F(Inspect, TellsEachKindOfJsonByWhatItHolds) {
  write_project();
  write_atlas();
  folder.write("map.json",
               "\xef\xbb\xbf"
               R"({"editorsettings": {"frames": 1}, "tilewidth": 4, "tileheight": 4, "layers": []})");
  expect_facts("project.json",
               R"({"kind": "ldtk", "worlds": 2, "levels": 3, "entities": 0, "tiles": 1, "int_cells": 1})");
  expect_facts("atlas.json", R"({"kind": "atlas", "frames": 2, "tags": 2, "rotated": 1, "trimmed": 1})");
  expect_facts("map.json", R"({"kind": "tiled", "tile_layers": 0})");
}

TEST_F(Inspect, AMissingPictureIsOneWarning) {
  write_map(layer("1,2"));
  std::filesystem::remove(folder.path / "tiles.png");
  const Finished finished = reprise({"inspect", "map.tmx", "--json"});
  EXPECT_EQ(finished.exit_code, 0);
  const std::string warning = nlohmann::json::parse(finished.output)["warnings"].at(0);
  EXPECT_THAT(warning, HasSubstr("tiles.png"));
  EXPECT_EQ(finished.errors, "reprise: warning: " + warning + "\n");
  EXPECT_EQ(reprise({"view", "map.tmx", "--screenshot", "out.png", "--size", "8x8"}).errors, finished.errors);
}

TEST_F(Inspect, AFilesTextStaysText) {
  write_map(layer("1,2", "name=\"caf\xc3\xa9 {0} &quot;a\\b&quot;&#27;[2J&#10;\xff\""));
  EXPECT_THAT(reprise({"inspect", "map.tmx"}).output, HasSubstr("caf\xc3\xa9 {0} \"a\\b\"\\x1b[2J\\n\\xff  tiles"));
  const auto facts = nlohmann::json::parse(reprise({"inspect", "map.tmx", "--json"}).output);
  EXPECT_EQ(facts["layer_list"][0]["name"], "caf\xc3\xa9 {0} \"a\\b\"\x1b[2J\n\xef\xbf\xbd");
}

TEST_F(Inspect, SaysWhatAnyOtherFileIsAndWhatToNameInstead) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {tileset, "but a tileset"},
           {R"({"type": "template", "object": {}})", "but a template"},
           {R"({"__header__": {}, "layerInstances": []})", "file: It is one level of an LDtk project"},
           {R"({"asset": {"version": "1.0"}})", "file: It is glTF 1.0"},
           {folder.read("tiles.png"), "file: It is a picture"},
           {"\n", "file: It is empty"},
           {"{\n\"a\": ?}", "line 2"},
           {R"({"a": 1})", "file: It is no kind of file"},
           {"// Mine\n{}", "file: It starts with neither < nor {"},
           {"REPRISE-PLAY", "file: "}}) {
    folder.write("file", text);
    EXPECT_THAT(reprise({"inspect", "file", "--json"}), refuses_with(message));
  }
  EXPECT_THAT(reprise({"inspect", "absent.tmx"}), refuses_with("absent.tmx: No such file"));
  EXPECT_THAT(reprise({"view", "absent.tmx"}), refuses_with("reprise: absent.tmx: No such file"));
  EXPECT_THAT(reprise({"inspect"}), refuses_with("FILE is required"));
  EXPECT_THAT(reprise({"look"}), refuses_with("The commands: inspect, view"));
}

TEST_F(Inspect, DescribesAReplayWhichOnlyItsGameCanShow) {
  Game game({.seed = 7});
  Recorder recorder({"skater", "1.2", 3}, game.start());
  for (int tick = 0; tick < 30; ++tick) {
    recorder.add_tick({});
    game.tick({});
  }
  write_file(folder.path / "run", recorder.bytes());
  expect_facts("run",
               R"({"kind": "replay", "game": "skater", "rules_version": 3, "seed": 7, "steps": 30, "seconds": 0.5})");
  EXPECT_THAT(reprise({"view", "run"}), refuses_with("Run `skater --replay FILE`"));
}

}  // namespace
}  // namespace reprise::test
