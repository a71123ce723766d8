// What good maps and catalogues become. content_faults_test.cpp has the bad ones.

#include "content_files.hpp"

namespace metroidvania::authoring {
namespace {

const std::string alpha_file = "sections/alpha.tmj";

Content accepted(const ContentFiles& files) {
  CheckedContent checked = files.load();
  if (!checked.diagnostics.empty()) throw BadInput(lines_in(checked));
  return std::move(checked.content);
}

void expect_unchanged(const ContentFiles& files) { EXPECT_EQ(to_json(accepted(files)), to_json(accepted({}))); }

TEST(Content, CollisionBecomesCells) {
  const SectionDef alpha = accepted({}).sections[0];
  std::string drawn;
  for (const TileShape shape : alpha.shapes) drawn += ".#=ud"[static_cast<u8>(shape)];
  EXPECT_EQ(drawn.substr(48),
            ".........===...."
            "................"
            ".....ud........."
            "....u##........."
            "################");
  ASSERT_EQ(alpha.turned.size(), 1U);
  EXPECT_LT(distance(alpha.turned[0].box.center(), Vec2(60, 32)), 0.001f);
  EXPECT_FLOAT_EQ(alpha.turned[0].angle, pi / 2);
}

TEST(Content, EveryLayerIsRead) {
  const SectionDef alpha = accepted({}).sections[0];
  const auto expect = []<class Item>(const std::vector<Item>& read, const std::vector<Item>& written) {
    EXPECT_EQ(to_json(read), to_json(written));
  };
  const auto box = [](float x, float y, float width, float height) { return Rect::at({x, y}, {width, height}); };
  EXPECT_EQ(alpha.name, "Alpha");
  EXPECT_EQ(alpha.area, Area::floodworks);
  EXPECT_EQ(alpha.atlas, IVec2(-16, 4));
  EXPECT_EQ(alpha.size, IVec2(16, 8));
  expect(alpha.arrivals, {{"from_west", {32, 112}, 1}, {"from_east", {224, 112}, -1}});
  expect(alpha.exits,
         {{"west", box(0, 80, 16, 32), "beta", "right", "from_west", true},
          {"east", box(240, 80, 16, 32), "beta", "left", "from_east", false, Skill::double_jump, "hatch"}});
  expect(alpha.spawns, {{"guard", "walker", {160, 112}},
                        {"backup", "drone", {176, 32}, "ambush", 2},
                        {"scout", "drone", {192, 32}, "ambush", 1}});
  expect(alpha.encounters, {{"ambush", box(128, 16, 80, 96), "purse"}});
  expect(alpha.checkpoints, {{"alpha.start", {48, 112}}, {"alpha.desk", {208, 112}, true, "stall"}});
  expect(alpha.anchors, {{{120, 24}, 1.5f}});
  using enum MechanismKind;
  expect(alpha.mechanisms,
         {{.kind = platform, .area = box(16, 48, 32, 8), .vector = {0, -24}, .speed = 40.5f, .one_way = true},
          {.kind = flicker, .area = box(208, 48, 32, 8), .seconds = 2, .delay = 0.5f},
          {gate, box(232, 64, 8, 48), "hatch"},
          {shutter, box(120, 64, 8, 48), "ambush"},
          {lever, box(140, 96, 8, 16), "hatch"},
          {breakable, box(0, 16, 16, 32), "nook"},
          {hazard, box(168, 104, 16, 8)},
          {.kind = current, .area = box(184, 96, 16, 16), .vector = {-60, 0}},
          {.kind = spring, .area = box(148, 104, 8, 8), .vector = {0, -500}}});
  expect(alpha.collectibles, {{"chip", {168, 48}}});
  expect(alpha.characters, {{"porter", {56, 112}}});
  expect(alpha.signs, {{{40, 64}, "{jump} to jump"}});
  expect(alpha.props, {{{130, 112}, 7}});
  expect(alpha.survey, {{"left_half", box(0, 0, 128, 128)}, {"right_half", box(128, 0, 128, 128)}});
  expect(alpha.camera_regions, {{box(0, 0, 256, 128)}, {box(128, 0, 96, 128), true, HintMode::arena, 24}});
  expect(alpha.audio_regions, {{box(0, 0, 256, 128), "floodworks", "drips"}});
}

TEST(Content, TheCatalogueIsRead) {
  const Catalogue catalogue = accepted({}).catalogue;
  EXPECT_EQ(catalogue.archetypes.at(0).temper, Temper::patrols);
  EXPECT_THAT(catalogue.rewards.at(1).milestones, testing::ElementsAre(Milestone::found_tether));
  EXPECT_EQ(catalogue.shops.at(0).offers.at(0).price, 40);
  EXPECT_EQ(catalogue.conversations.at(0).lines.at(0).text, "Mind the step.");
}

TEST(Content, TheOrderOfReadingMakesNoDifference) {
  const Content backward = ContentFiles().load({"beta", "alpha"}).content;
  const std::vector<Connection> pairs{{{"alpha", "east"}, {"beta", "left"}}, {{"alpha", "west"}, {"beta", "right"}}};
  EXPECT_EQ(to_json(backward.connections), to_json(pairs));
  EXPECT_EQ(hash_of(backward), hash_of(accepted({})));
}

TEST(Content, AGateMayWaitForAReward) {
  ContentFiles files;
  files.replace(alpha_file, R"("height":48,"properties":[{"name":"link","type":"string","value":"hatch")",
                R"("height":48,"properties":[{"name":"link","type":"string","value":"purse")");
  EXPECT_EQ(lines_in(files.load()), "");
}

TEST(Content, ASignMaySayWhatAMapMayNot) {
  ContentFiles files;
  files.replace(alpha_file, "{jump} to jump", R"(\"infinite\": true, \"chunks\": [], \"source\": \"a.tsx\")");
  EXPECT_EQ(lines_in(files.load()), "");
}

TEST(ContentAsSaved, WithAByteOrderMarkAndWindowsLineEndings) {
  ContentFiles files;
  for (const char* file : {"sections/alpha.tmj", "tilesets/plain.tsj", "catalogue/rewards.json"}) {
    files.replace(file, "\n", "\r\n");
    files[file].insert(0, "\xef\xbb\xbf");
  }
  expect_unchanged(files);
}

TEST(ContentAsSaved, WithClassForType) {
  ContentFiles files;
  for (const std::string name : {"section", "solid", "exit", "arrival"}) {
    files.replace(alpha_file, R"("type":")" + name + '"', R"("class":")" + name + '"');
  }
  files.replace("tilesets/plain.tsj", R"("type":"solid")", R"("class":"solid")");
  expect_unchanged(files);
}

TEST(ContentAsSaved, WithCompressedTiles) {
  ContentFiles files;
  std::string& text = files[alpha_file];
  const auto first = text.find('[', text.find(R"("name":"structure")"));
  text.replace(first, text.find(']', first) + 1 - first,
               R"("eNpjYBj+gAkJ0wMwAzELBXoZoZgYwEghBgAReAAj","encoding":"base64","compression":"zlib")");
  expect_unchanged(files);
}

TEST(ContentAsSaved, WithAnEmbeddedTileset) {
  ContentFiles files;
  files.replace("tilesets/plain.tsj", "plain.png", "../tilesets/plain.png");
  const std::string tileset = files["tilesets/plain.tsj"];
  files.replace(alpha_file, R"("source":"../tilesets/plain.tsj"})", tileset.substr(1));
  expect_unchanged(files);
}

TEST(ContentAsSaved, WithAProjectsEnumsAndEmptyDefaults) {
  ContentFiles files;
  files.replace(alpha_file, R"({"name":"area",)", R"({"name":"area","propertytype":"Area",)");
  files.replace(alpha_file, R"({"name":"secret",)",
                R"({"name":"shut_by","type":"string","value":""},{"name":"secret",)");
  files.replace(alpha_file, R"("type":"int","value":7)", R"("type":"float","value":7.0)");
  expect_unchanged(files);
}

TEST(Content, TheCityIsWholeAndFollowsAnEditedMap) {
  ContentFiles files{.folder = METROIDVANIA_FOLDER "/assets"};
  Game game;
  game.use(Import{});
  Assets& assets = assets_of(game);
  assets.set_reader(files.reader());
  add_content(game);
  const Content city = read_content(RuleAssets(assets));
  EXPECT_EQ(city.sections.size(), 27U);
  EXPECT_EQ(city.connections.size(), 43U);

  files.replace("sections/B0.tmj", '"' + city.sections[0].name + '"', R"("Renamed")");
  assets.set_reader(files.reader());
  assets.unload("B0");
  EXPECT_EQ(read_content(RuleAssets(assets)).sections[0].name, "Renamed");
}

TEST(Content, IsTheSameWhereMapsAreCookedAndHaveNoText) {
  ContentFiles bundle{.removed = {alpha_file, "sections/beta.tmj", "tilesets/plain.tsj"}};
  Assets assets;
  assets.set_reader(bundle.reader());
  assets.add_loader("tiled", [](Loading& cooked) {
    Loading source(ContentFiles().reader(), cooked.path());
    return import_tiled(source);
  });
  const WorldPlan plan{{"alpha", "beta"}, "alpha.start"};
  EXPECT_EQ(hash_of(load_content(assets, plan).content), hash_of(accepted({})));
  EXPECT_EQ(hash_of(check_content(RuleAssets(assets), plan).content), hash_of(accepted({})));
}

}  // namespace
}  // namespace metroidvania::authoring
