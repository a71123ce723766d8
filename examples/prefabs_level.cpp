// Spawns a map's objects through prefabs. The map is made in code and the JSON prefab is served from memory.

#include <reprise/content.hpp>
#include <reprise/core.hpp>

using namespace reprise;

struct Health {
  float hp = 10;
};
struct Coin {};
struct Door {
  Vec2 size{};
  Entity guard;
};

const ObjectPrefabs prefabs{
    {"Coin", Prefab(Coin{})},
    {"Door", [](const PlacedObject& door) { return Prefab(Door{.size = door.size}); }},
    {"Goblin", "goblin"},
    {"Comment", no_prefab},
};

void build_level(World& world, const RuleAssets& assets) { spawn_objects(world, assets, "cave", prefabs); }

void add_chief(World& world, const RuleAssets& assets) {
  assets.get<AnyPrefab>("goblin").spawn(world, Transform::at(4, 0), Health{.hp = 80});
}

TileMap cave() {
  const std::vector<MapObject> objects{
      {.id = "1", .type = "Coin", .position = {32, 0}},
      {.id = "2", .type = "Door", .size = {32, 64}, .properties = {{{"guard", "object", "\"3\""}}}},
      {.id = "3", .type = "Goblin", .position = {64, 32}, .properties = {{{"hp", "int", "25"}}}},
  };
  return {.levels = {{.layers = {{.name = "Things", .kind = MapLayer::Kind::objects, .objects = objects}}}}};
}

int main() {
  const std::string goblin = R"({"version": 1, "components": {"Health": {"hp": 30}}})";
  Game game;
  Assets& assets = assets_of(game);
  assets.set_reader([&](const std::string&) { return Bytes(goblin.begin(), goblin.end()); });
  assets.provide_for_rules("cave", cave());

  game.use(JsonPrefabs{});
  assets.add("goblin", {.type = "prefab", .path = "goblin.json", .for_rules = true});

  game.scene(build_level);
  game.scene(add_chief);
  game.start();

  float guard_hp = 0;
  game.world().each([&](const Door& door) { guard_hp = game.world().get<Health>(door.guard).hp; });
  fmt::print("The door's guard has {} hp.\n", guard_hp);
  return guard_hp == 25 && game.world().entity_count() == 4 ? 0 : 1;
}
