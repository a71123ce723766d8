#include <reprise/content.hpp>

#include "support/refusal.hpp"

namespace reprise::test {
namespace {

using testing::ElementsAre;

struct Level {
  int tiles = 0;
  std::string title;
};
struct Laid {
  int tiles = 0;
};

/// A game's registry, reading from memory.
struct Registry : testing::Test {
  Registry() {
    assets.set_reader([this](const std::string& path) {
      ++reads;
      if (!files.contains(path)) fail("No such file.");
      return Bytes(files[path].begin(), files[path].end());
    });
  }

  std::string text_of(std::string contents) {
    files["a.txt"] = std::move(contents);
    if (assets.names().empty()) assets.add("a", {.type = "text", .path = "a.txt"});
    assets.unload("a");
    assets.load("a");
    return assets.get<std::string>("a");
  }
  u64 digest_of(const std::string& type, std::string contents) {
    files["file"] = std::move(contents);
    Assets own = assets;
    own.add("file", {.type = type, .path = "file", .for_rules = true});
    return RuleAssets(own).digests().at(0).digest;
  }

  std::map<std::string, std::string> files{{"level.json", R"({"tiles": 3})"}, {"note.txt", "hello"}};
  int reads = 0;
  Game game;
  Assets& assets = assets_of(game);
};

TEST_F(Registry, LoadsTextBytesAndJsonOnce) {
  assets.add("text", {.type = "text", .path = "note.txt"});
  assets.add("bytes", {.type = "bytes", .path = "note.txt"});
  assets.add("level", {.type = "json", .path = "level.json"});
  EXPECT_EQ(reads, 0);
  assets.load("text");
  assets.preload();
  assets.preload();
  EXPECT_EQ(reads, 3);
  EXPECT_EQ(assets.get<std::string>("text"), "hello");
  EXPECT_THAT(assets.get<Bytes>("bytes"), ElementsAre('h', 'e', 'l', 'l', 'o'));
  EXPECT_EQ(assets.get<JsonText>("level").as<Level>().tiles, 3);
  EXPECT_EQ(&assets_of(game), &assets);
}

TEST_F(Registry, TakesLoadersOfItsOwn) {
  assets.add_loader("strip", [](Loading& file) {
    if (file.path() != "note.txt") throw std::runtime_error("Not a strip.");
    return Image(static_cast<int>(file.read(file.path()).size()), 1);
  });
  assets.add("good", {.type = "strip", .path = "note.txt"});
  assets.add("bad", {.type = "strip", .path = "level.json"});
  assets.load("good");
  EXPECT_EQ(assets.get<Image>("good").width, 5);
  EXPECT_THAT([&] { assets.load("bad"); }, refuses_with<BadInput>("'bad' (level.json)", "Not a strip."));
}

TEST_F(Registry, PreloadsAGroupWithProgress) {
  for (const char* name : {"d", "b", "c", "a"}) assets.add(name, {.type = "text", .path = "note.txt", .group = "cave"});
  assets.add("later", {.type = "text", .path = "note.txt", .group = "town"});
  EXPECT_THAT(assets.names("cave"), ElementsAre("a", "b", "c", "d"));
  EXPECT_EQ(assets.progress("cave").fraction(), 0);
  std::vector<float> fractions;
  assets.preload("cave", [&](AssetProgress progress) { fractions.push_back(progress.fraction()); });
  EXPECT_THAT(fractions, ElementsAre(0.25f, 0.5f, 0.75f, 1));
  EXPECT_TRUE(assets.is_loaded("a"));
  EXPECT_FALSE(assets.is_loaded("later"));
  EXPECT_EQ(assets.progress().fraction(), 0.8f);
  EXPECT_EQ(assets.progress("empty").fraction(), 1);
  EXPECT_THAT([&] { assets.preload("caev"); }, refuses_with("No asset is in the group 'caev'"));
}

TEST_F(Registry, TriesEveryFileAndListsEveryFailureInOneError) {
  assets.add("a", {.type = "text", .path = "gone.txt"});
  assets.add("b", {.type = "glb", .path = "note.txt"});
  assets.add("c", {.type = "text", .path = "note.txt"});
  EXPECT_THAT([&] { assets.preload(); },
              refuses_with<BadInput>("2 of 3", "'a' (gone.txt)", "No such file", "'glb'", "bytes, font, json, text"));
  EXPECT_TRUE(assets.is_loaded("c"));
  EXPECT_THAT(assets.progress(), testing::FieldsAre(1, 2, 3));
  files["gone.txt"] = "back";
  assets.load("a");
  EXPECT_THAT(assets.progress(), testing::FieldsAre(2, 1, 3));
}

TEST_F(Registry, UnloadsAndLoadsAgain) {
  assets.add("note", {.type = "text", .path = "note.txt"});
  assets.load("note");
  const auto kept = assets.find<std::string>("note");
  assets.unload("note");
  EXPECT_EQ(assets.find<std::string>("note"), nullptr);
  EXPECT_EQ(assets.progress().loaded, 0);
  files["note.txt"] = "edited";
  assets.load("note");
  EXPECT_EQ(assets.get<std::string>("note"), "edited");
  EXPECT_EQ(*kept, "hello");
}

TEST_F(Registry, HoldsValuesMadeInCode) {
  assets.provide("noise", std::vector<float>{1, 2});
  assets.provide("noise", std::vector<float>{3});
  assets.preload();
  EXPECT_THAT(assets.get<std::vector<float>>("noise"), ElementsAre(3));
  EXPECT_EQ(assets.find<int>("noise"), nullptr);
  assets.unload("noise");
  EXPECT_THAT(assets.names(), ElementsAre());
}

TEST_F(Registry, MistakesSayTheFix) {
  assets.add("note", {.type = "text", .path = "note.txt"});
  EXPECT_THAT([&] { return assets.get<std::string>("note"); }, refuses_with("isn't loaded yet", "load(\"note\")"));
  EXPECT_THAT([&] { assets.load("nose"); }, refuses_with("no asset 'nose'", "assets.add(\"nose\""));
  EXPECT_THAT([&] { assets.unload("nose"); }, refuses_with("no asset 'nose'"));
  EXPECT_THAT([&] { assets.add("note", {}); }, refuses_with("Two assets are named 'note'"));
  assets.load("note");
  EXPECT_THAT([&] { return assets.get<int>("note"); }, refuses_with("the type that its loader returns"));
  assets.unload("note");
  assets.set_reader({});
  EXPECT_THAT([&] { assets.load("note"); }, refuses_with("set_reader()"));
}

TEST_F(Registry, ReadsTextAsEditorsSaveIt) {
  EXPECT_EQ(text_of("\xef\xbb\xbf"
                    "café\r\n\r\nend\r\n"),
            "café\n\nend\n");
  EXPECT_EQ(text_of("one\rtwo\r"), "one\ntwo\n");
  EXPECT_EQ(text_of(""), "");
  for (const char* mark : {"\xff\xfe", "\xfe\xff"}) {
    EXPECT_THAT([&] { text_of(mark + std::string("h\0i\0", 4)); }, refuses_with("a.txt", "UTF-16", "Save it as UTF-8"));
  }
}

TEST_F(Registry, JsonErrorsNameTheFileAndThePlace) {
  files["windows.json"] = "\xef\xbb\xbf{\r\n\"title\": \"Forêt\"\r\n}\r\n";
  files["broken.json"] = "{\n\"tiles\": }";
  files["wrong.json"] = R"({"tiles": "many"})";
  for (const auto& [path, contents] : files) assets.add(path, {.type = "json", .path = path});
  assets.preload();
  const auto level = [&](const char* name) { return assets.get<JsonText>(name).as<Level>(); };
  EXPECT_EQ(level("windows.json").title, "Forêt");
  EXPECT_THAT([&] { level("broken.json"); }, refuses_with<BadInput>("broken.json", "line 2"));
  EXPECT_THAT([&] { level("wrong.json"); }, refuses_with<BadInput>("wrong.json", "Level.tiles", "a whole number"));
}

TEST_F(Registry, RuleAssetsAreLoadedBeforeTheSceneAndOnlyARecordChangesThem) {
  assets.add("level", {.type = "json", .path = "level.json", .for_rules = true});
  assets.add("note", {.type = "text", .path = "note.txt"});
  const auto lay = [](const RuleAssets& rules, Laid& laid) {
    laid.tiles += rules.get<JsonText>("level").as<Level>().tiles;
  };
  game.scene(lay);
  game.system("lay", Stage::fixed, lay);
  EXPECT_EQ(game.start().world().resource<Laid>().tiles, 3);
  EXPECT_FALSE(assets.is_loaded("note"));

  files["level.json"] = R"({"tiles": 100})";
  assets.unload("level");
  assets.load("level");
  EXPECT_THAT([&] { assets.provide("level", 0); }, refuses_with("can't be replaced"));
  game.step();
  EXPECT_EQ(game.world().resource<Laid>().tiles, 6);

  Game fork = game.fork();
  game = Game();
  fork.step();
  EXPECT_EQ(fork.world().resource<Laid>().tiles, 9);
  EXPECT_FALSE(fork.provides<Assets>());
}

TEST_F(Registry, StartingListsEveryMissingRuleAsset) {
  for (const char* name : {"one.json", "two.json"}) assets.add(name, {.type = "json", .path = name, .for_rules = true});
  EXPECT_THAT([&] { game.start(); }, refuses_with<BadInput>("one.json", "two.json"));
}

TEST_F(Registry, DigestsFollowContentsButNotLineEndings) {
  EXPECT_EQ(digest_of("text", "a\nb"), digest_of("text",
                                                 "\xef\xbb\xbf"
                                                 "a\r\nb"));
  EXPECT_EQ(digest_of("json", "[\n]"), digest_of("json", "[\r\n]"));
  EXPECT_NE(digest_of("text", "a\nb"), digest_of("text", "a\nc"));
  EXPECT_NE(digest_of("bytes", "a\nb"), digest_of("bytes", "a\r\nb"));
}

TEST_F(Registry, RulesCannotReachWhatMayStillBeLoading) {
  assets.provide("made", 1);
  EXPECT_THAT([&] { game.system("writer", Stage::fixed, [](Service<Assets>) {}); }, refuses_with("'writer'"));
  game.system("reader", Stage::fixed, [](Service<const Assets>) {});
  game.system("rule", Stage::fixed, [](const RuleAssets& rules) { std::ignore = rules.get<int>("made"); });
  EXPECT_THAT([&] { game.step(); }, refuses_with("'reader'", "no rule may read it"));
  game.world().enable_system("reader", false);
  EXPECT_THAT([&] { game.step(); }, refuses_with("'rule'", "'made'", ".for_rules = true"));
}

TEST_F(Registry, PresentationLoadsWhenItLikes) {
  assets.add("note", {.type = "text", .path = "note.txt"});
  game.system("load", Stage::update, [](Service<Assets> own) { own->load("note"); });
  game.step();
  EXPECT_TRUE(assets.is_loaded("note"));
}

}  // namespace
}  // namespace reprise::test
