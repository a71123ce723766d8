#include "prefab_parts.hpp"

namespace reprise::test::prefab_parts {
namespace {

struct JsonPrefab : PrefabFiles {
  AnyPrefab load_text(std::string text) {
    files["units/it.json"] = std::move(text);
    Assets own = assets;
    own.add("it", {.type = "prefab", .path = "units/it.json"});
    own.load("it");
    return own.get<AnyPrefab>("it");
  }
  static std::string file_of(const std::string& members) { return R"({"version": 1, )" + members + "}"; }
  AnyPrefab load(const std::string& members) { return load_text(file_of(members)); }
};

TEST_F(JsonPrefab, SpawnsAsTheSameComponentsInCodeWould) {
  load(R"("components": {"Prowler": {"Temper": "VeryAngry", "route": [[1, 2]]}, "Shiny": {}, "Transform": {}})")
      .spawn(world);
  Game twin;
  twin.world().spawn(Prowler{.temper = Temper::very_angry, .route = {{1, 2}}}, Shiny{}, Transform{});
  game.start();
  twin.start();
  EXPECT_EQ(game.hash(), twin.hash());
}

TEST_F(JsonPrefab, TheLaterComponentWinsAndChildrenAddUp) {
  files["base.json"] = file_of(R"("components": {"Vigour": {"hp": 1, "most": 50}, "Shiny": {}, "Lever": {}},
                                  "children": [{"components": {"Label": {"text": "hat"}}}])");
  files["units/tough é.json"] = "\xef\xbb\xbf" + file_of(R"("components": {"Vigour": {"hp": 2}})") + "\r\n";
  const AnyPrefab prefab = load(R"("extends": ["..\\base.json", "./tough é.json"],
                                   "children": [{"extends": "tough é.json"}])");
  const Entity entity = prefab.spawn(world);
  EXPECT_EQ(to_json(world.get<Vigour>(entity)), R"({"hp":2,"most":10})");
  EXPECT_TRUE(world.has<Shiny>(entity));
  ASSERT_EQ(world.children(entity).size(), 2);
  EXPECT_EQ(world.children(entity)[0], world.named("hat"));
  EXPECT_EQ(world.get<Vigour>(world.children(entity)[1]).hp, 2);
  EXPECT_EQ(world.get<Lever>(entity).seen, 3);

  const Entity other = prefab.spawn(world, Prefab(Vigour{.hp = 7}), ChildOf{entity});
  EXPECT_EQ(world.get<Vigour>(other).hp, 7);
  EXPECT_EQ(world.parent(other), entity);
}

TEST_F(JsonPrefab, ReportsEveryProblemAtOnce) {
  files["units/base.json"] = R"({"components": {"Vigour": 3}})";
  const auto loading = [&] {
    load(R"("extends": ["base.json", "gone.json", "/etc.json"], "kids": [],
            "components": {"Vigor": {}, "Parent": {}, "Vigour": {"hp": 101, "most": 0, "mp": 1}, "Lever": {"opens": 1}},
            "children": [{}, {"components": {"Prowler": {"temper": "sad", "route": [[1, "2"]]}}}, 4])");
  };
  EXPECT_THAT(loading, refuses_with<BadInput>(
                           "14 problems", "units/base.json: Its version is missing", "units/base.json: Vigour is 3",
                           "'units/gone.json', which can't be read", "must be a path", "\"kids\" means nothing",
                           "no component 'Vigor'", "no component 'Parent'", "Vigour.hp is 101, but it must be from 0",
                           "Vigour.most is 0", "no field 'mp'", "Lever.opens is an Entity",
                           "units/it.json: children[1]: Prowler.temper is \"sad\", but it must be one of calm",
                           "Prowler.route[0][1] is \"2\"", "children[2]: A prefab must be an object"));
}

TEST_F(JsonPrefab, RefusesCyclesNewerVersionsAndBrokenText) {
  files["units/base.json"] = file_of(R"("children": [{"extends": "../units/it.json"}])");
  EXPECT_THAT([&] { load(R"("extends": "base.json")"); },
              refuses_with<BadInput>("cycle: units/it.json, units/base.json, units/it.json"));
  EXPECT_THAT([&] { load_text(R"({"version": 2})"); }, refuses_with<BadInput>("version 2", "Update the game"));
  EXPECT_THAT([&] { load_text("{\n\n,"); }, refuses_with<BadInput>("units/it.json", "line 3"));
}

TEST_F(JsonPrefab, KeepsToItsLimits) {
  const auto nested = [](int depth) {
    std::string members = R"("children": [])";
    while (depth-- > 0) members = fmt::format(R"("children": [{{{}}}])", members);
    return members;
  };
  load(nested(JsonPrefabs::deepest_nesting)).spawn(world);
  EXPECT_EQ(world.entity_count(), JsonPrefabs::deepest_nesting + 1);
  const auto too_big = refuses_with<BadInput>("Split it");
  EXPECT_THAT([&] { load(nested(JsonPrefabs::deepest_nesting + 1)); }, too_big);
  EXPECT_THAT([&] { load_text(std::string(JsonPrefabs::size_limit + 1, ' ')); }, too_big);

  files["units/25"] = file_of(R"("children": [{}])");
  for (int at = 0; at < 25; ++at) {
    files[fmt::format("units/{}", at)] = file_of(fmt::format(R"("extends": ["{0}", "{0}"])", at + 1));
  }
  EXPECT_THAT([&] { load(R"("extends": "0")"); }, too_big);

  const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
  EXPECT_THAT([&] { load(R"("components": {"Vigour": {"hp": )" + deep + "}}"); },
              refuses_with<BadInput>("Vigour.hp is a list of 1"));
}

TEST_F(JsonPrefab, ItsDigestFollowsWhatItExtends) {
  files["it.json"] = file_of(R"("extends": "base.json")");
  assets.add("it", {.type = "prefab", .path = "it.json", .for_rules = true});
  const auto digest_with = [&](const char* components) {
    files["base.json"] = file_of(components);
    Assets own = assets;
    return RuleAssets(own).digests().at(0).digest;
  };
  EXPECT_NE(digest_with(R"("components": {})"), digest_with(R"("components": {"Shiny": {}})"));
}

}  // namespace
}  // namespace reprise::test::prefab_parts
