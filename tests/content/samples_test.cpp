// The samples name these types, so they stay as they are.

#include "support/samples.hpp"

#include <reprise/content.hpp>

#include "support/refusal.hpp"

namespace reprise::test::sample_parts {
namespace {

enum class Glass : u8 { clear, frosted };

struct Flame {
  bool lit = false;
  int height = 1;
};

struct Lantern {
  float fuel = 0;
  Glass glass = Glass::clear;
  Color tint;
  String<15> maker;
  List<Vec2, 3> hooks;
  Flame flame;
};

struct Breakable {};

Bytes read_sample(const std::string& path) {
  const std::string file = stored_sample(path);
  return {file.begin(), file.end()};
}

TEST(PrefabSample, OfVersionOneStillSpawns) {
  Loading loading(read_sample, "content/version_1.prefab");
  Game game;
  World& world = game.world();
  const Entity lantern = JsonPrefabs::load(loading).spawn(world);
  EXPECT_EQ(to_json(world.get<Lantern>(lantern)),
            R"({"fuel":2.5,"glass":"frosted","tint":"#ffcc00ff","maker":"Öhlin","hooks":[[1,2],[3,4]],)"
            R"("flame":{"lit":true,"height":1}})");
  EXPECT_EQ((world.query<const Lantern, With<Breakable>>().count()), 2);
  const Entity child = world.children(lantern).at(0);
  EXPECT_EQ(world.get<Lantern>(child).flame.height, 3);
  EXPECT_EQ(world.get<Transform>(child).position.x, 0.5f);
}

TEST(StringTableSample, OfVersionOneStillTranslates) {
  Game game;
  assets_of(game).set_reader(read_sample);
  game.use(Translations{.files = {"content/version_1.strings"}});
  preferences_of(game).language = "pl";
  const Strings& say = strings_of(game);
  ASSERT_NE(say.table(), nullptr);
  EXPECT_EQ(say.table()->name, "Polski");
  EXPECT_THAT(say.table()->fonts, testing::ElementsAre("latin_extended"));
  EXPECT_EQ(say("Play"), "Graj");
  EXPECT_EQ(say("Quit"), "Quit");
  EXPECT_EQ(say("{who} wins", {{"who", "Ola"}}), "Wygrywa Ola");
  for (const char* keys : {"1 klucz", "2 klucze", "5 kluczy"}) {
    EXPECT_EQ(say.counted(keys[0] - '0', "A key", "{count} keys"), keys);
  }
}

}  // namespace
}  // namespace reprise::test::sample_parts
