#include "prefab_parts.hpp"

namespace reprise::test::prefab_parts {
namespace {

using testing::ElementsAre;

struct MapObjects : PrefabFiles {
  MapObject& place(std::string type, std::vector<Property> properties = {}) {
    auto& objects = map.levels[0].layers[0].objects;
    return objects.emplace_back(MapObject{
        .id = std::to_string(objects.size() + 1), .type = std::move(type), .properties = {std::move(properties)}});
  }
  std::vector<Entity> spawn(const SpawnOptions& options = {}) { return spawn_objects(world, map, prefabs, options); }
  Vec2 where(Entity entity) { return world.get<Transform>(entity).xy(); }

  TileMap map{.levels = {{.name = "Cave", .layers = {{.name = "Things"}}}}};
  ObjectPrefabs prefabs{{"gem", Prefab(Shiny{})},
                        {"Prowler", Prefab(Prowler{})},
                        {"Lever", Prefab(Lever{})},
                        {"Door", Prefab(Vigour{.most = 40})},
                        {"Note", no_prefab}};
};

TEST_F(MapObjects, LandWhereTheMapDrawsThem) {
  MapObject& gem = place("Gem");
  gem.position = {64, 32};
  gem.size = {32, 16};
  gem.pivot = {0, 1};
  place("");
  place("Note");
  map.levels[0].layers[0].offset = {16, 8};
  map.levels[0].place = {320, 0};
  map.levels.push_back(map.levels[0]);
  map.levels.back().place = {0, 64};
  map.levels.push_back({.layers = map.levels[0].layers, .world = "Elsewhere"});

  const std::vector<Entity> all = spawn();
  ASSERT_EQ(all.size(), 2);
  EXPECT_EQ(where(all[0]), Vec2(13, -1));
  EXPECT_EQ(where(all[1]), Vec2(3, -3));
  const std::vector<Entity> one = spawn({.level = "Cave", .parent = all[0], .pixels_per_metre = 16});
  ASSERT_EQ(one.size(), 1);
  EXPECT_EQ(where(one[0]), Vec2(6, -2));
  EXPECT_EQ(world.parent(one[0]), all[0]);
  EXPECT_EQ(where(spawn({.level = "Cave", .anchor = SpawnOptions::Anchor::pivot})[0]), Vec2(2.5f, -1.25f));

  World& pixels = game.add_world("pixels", {.space = Space::pixels2d});
  EXPECT_EQ(pixels.get<Transform>(spawn_objects(pixels, map, prefabs)[0]).xy(), Vec2(416, 32));
}

TEST_F(MapObjects, TurnAboutTheirPivotsAndKeepThePrefabsOwnTransform) {
  MapObject& gem = place("gem");
  gem.size = {64, 32};
  gem.angle = pi / 2;
  prefabs.emplace_back("gem", Prefab(Transform{.position = {1, 0, 5}, .scale = Vec3(2)}));
  const Transform transform = world.get<Transform>(spawn()[0]);
  EXPECT_TRUE(nearly(transform.position, {-0.5f, -2, 5})) << to_json(transform);
  EXPECT_NEAR(angle_z(transform.rotation), -pi / 2, 1e-5);
  EXPECT_EQ(transform.scale, Vec3(2));
}

TEST_F(MapObjects, AFunctionGetsWorldUnitsAndMayTakeProperties) {
  MapObject& path = place("Path", {{"Mood", "Temper", "\"Very_Angry\""}});
  path.size = {64, 32};
  path.points = {{0, 0}, {64, 32}};
  place("Sign").name = "welcome";
  prefabs = {{"Path",
              [](const PlacedObject& placed) {
                return Prefab(Prowler{placed.take<Temper>("mood"), {placed.size, placed.points[0], placed.points[1]}});
              }},
             {"Sign", [](const MapObject& object) { return Prefab(Label{object.name}); }}};
  const std::vector<Entity> made = spawn();
  EXPECT_EQ(world.get<Prowler>(made[0]).temper, Temper::very_angry);
  EXPECT_THAT(world.get<Prowler>(made[0]).route, ElementsAre(Vec2(2, 1), Vec2(-1, 0.5f), Vec2(1, -0.5f)));
  EXPECT_EQ(world.named("welcome"), made[1]);
}

TEST_F(MapObjects, PropertiesSetFields) {
  map.levels[0].place = {32, 0};
  place("Prowler", {{"HP", "int", "7"},
                    {"Vigour.most", "int", "8"},
                    {"Temper", "Temper", "\"VeryAngry\""},
                    {"Route", "point", "[[0, 32], [64, 0]]"},
                    {"home", "point", "[32, 64]"},
                    {"pace.top", "float", "2.5"}});
  place("Door", {{"vigour", "Vigour", R"({"Hp": 3})"}, {"most", "int", "null"}});
  const std::vector<Entity> made = spawn();
  EXPECT_EQ(to_json(world.get<Vigour>(made[0])), R"({"hp":7,"most":8})");
  EXPECT_EQ(to_json(world.get<Prowler>(made[0])),
            to_json(Prowler{Temper::very_angry, {{1, -1}, {3, 0}}, {2, -2, 0}, {.top = 2.5f}}));
  EXPECT_EQ(to_json(world.get<Vigour>(made[1])), R"({"hp":3,"most":40})");
}

TEST_F(MapObjects, ReferencesBecomeEntitiesBeforeAnyOnAdd) {
  place("Lever",
        {{"opens", "object", "\"3\""}, {"wakes", "object", R"(["2", null, "1"])"}, {"exit", "object", "\"9\""}});
  place("Prowler", {{"pace", "Pace", R"({"chases": 1})"}});
  place("Door");
  const std::vector<Entity> made = spawn();
  const Lever& lever = world.get<Lever>(made[0]);
  EXPECT_EQ(lever.opens, made[2]);
  EXPECT_THAT(lever.wakes, ElementsAre(made[1], Entity{}, made[0]));
  EXPECT_EQ(lever.exit.view(), "9");
  EXPECT_EQ(lever.seen, 2);
  EXPECT_EQ(world.get<Prowler>(made[1]).pace.chases, made[0]);
}

TEST_F(MapObjects, EveryProblemIsReportedBeforeAnythingIsSpawned) {
  place("gem");
  place("Dragon").name = "Smoulder";
  place("Prowler", {{"most", "int", "1"}, {"hp", "int", "101"}, {"temper", "int", "1"}, {"luck", "int", "1"}});
  place("Lever", {{"wakes", "object", R"(["77", "5", "2"])"}, {"opens", "int", "1"}, {"seen", "point", "[1, 2]"}});
  place("Note");
  place("Ghost");
  prefabs.emplace_back("Ghost", "ghost");
  assets.provide_for_rules("cave map", map);
  const RuleAssets rules(assets);
  game.start();
  const u64 before = game.hash();
  EXPECT_THAT([&] { spawn_objects(world, rules, "cave map", prefabs); },
              refuses_with<BadInput>(
                  "10 problems", "cave map: level 'Cave': layer 'Things': Dragon 'Smoulder' (id 2) at 0, 0: No prefab",
                  "{\"Dragon\", no_prefab}", "'most': It could mean any of Prowler.most, Vigour.most",
                  "Vigour.hp is 101, but it must be from 0 to 100", "Prowler.temper is 1, but it must be one of calm",
                  "add \"luck\" to ignored_properties", "Lever.wakes[0] refers to object 77, which doesn't exist",
                  "Lever.wakes[1] refers to object 5, which makes no entity", "Lever.opens is an Entity",
                  "Lever.seen can't hold a point", "Rules can't read asset 'ghost'"));
  EXPECT_EQ(game.hash(), before);
}

TEST_F(MapObjects, PropertiesCanBeIgnoredEverywhereOrOnOneType) {
  place("Door", {{"Note", "string", "\"hm\""}, {"hp", "int", "1"}});
  place("Prowler", {{"hp", "int", "2"}});
  const std::vector<Entity> made = spawn({.ignored_properties = {"note", "Door.hp"}});
  EXPECT_EQ(world.get<Vigour>(made[0]).hp, 10);
  EXPECT_EQ(world.get<Vigour>(made[1]).hp, 2);
}

TEST_F(MapObjects, RefuseBadOptions) {
  place("gem");
  EXPECT_THAT([&] { spawn({.level = "Attic"}); }, refuses_with("no level 'Attic'", "Cave"));
  EXPECT_THAT([&] { spawn({.pixels_per_metre = 0}); }, refuses_with("pixels_per_metre is 0"));
  EXPECT_THAT([&] { spawn({.parent = Entity{99}}); }, refuses_with("was despawned"));
  EXPECT_EQ(world.entity_count(), 0);
}

TEST_F(MapObjects, SpawnTheSameInAForkFromInsideALoop) {
  files["bat.json"] = R"({"version": 1, "components": {"Vigour": {"most": 3}}, "children": [{}]})";
  assets.add("bat", {.type = "prefab", .path = "bat.json", .for_rules = true});
  prefabs.emplace_back("Bat", "bat");
  place("Lever", {{"opens", "object", "\"2\""}});
  place("Bat", {{"hp", "int", "2"}});
  assets.provide_for_rules("cave", map);
  world.spawn(Shiny{});
  game.system("fill", Stage::fixed, [table = prefabs](World& own, const RuleAssets& rules) {
    own.each<With<Shiny>>([&](Entity) { spawn_objects(own, rules, "cave", table); });
  });
  game.start();
  Game fork = game.fork();
  game.step(2);
  fork.step(2);
  EXPECT_EQ(fork.hash(), game.hash());
  EXPECT_EQ(fork.world().entity_count(), 7);
  std::vector<std::string> opened;
  world.each([&](const Lever& lever) { opened.push_back(to_json(world.get<Vigour>(lever.opens))); });
  EXPECT_THAT(opened, ElementsAre(R"({"hp":2,"most":3})", R"({"hp":2,"most":3})"));
}

}  // namespace
}  // namespace reprise::test::prefab_parts
