// Walk about a Tiled map and collect its coins. Save the map in Tiled while this runs, and it changes.

#include <reprise/app.hpp>
#include <reprise/import.hpp>

using namespace reprise;

struct Hero {
  int coins = 0;
};
struct Coin {
  int worth = 1;
};

const ObjectPrefabs prefabs{
    {"Hero", Prefab(Hero{}, Shape::circle(3, "#ff5d73").stroked("#1b1024", 1).on_layer(1))},
    {"Coin", [](const PlacedObject& coin) { return Prefab(Coin{}, sprite_of("meadow", coin)); }},
};

void build(World& world, const RuleAssets& assets) {
  world.spawn(Tilemap{.map = "meadow", .only = "Ground"});
  world.spawn(Tilemap{.map = "meadow", .only = "Trees", .layer = 2});
  world.spawn(camera_fitting(assets.get<TileMap>("meadow").level().bounds));
  spawn_objects(world, assets, "meadow", prefabs);
}

bool is_dry(const TileMap& map, Vec2 place) {
  const MapLayer& ground = map.layer("Ground");
  const Cell cell = ground.cells.at(ground.layout.cell_at(place));
  const Tile* tile = map.tile(cell);
  return cell && (tile == nullptr || tile->type != "Water");
}

void walk(World& world, const RuleAssets& assets, const Input& input) {
  world.each([&](Hero& hero, Transform& transform) {
    const Vec2 next = transform.xy() + 0.6f * input.axis("move");
    if (is_dry(assets.get<TileMap>("meadow"), next)) transform.set_xy(next);
    world.each([&](Entity entity, const Coin& coin, const GlobalTransform& place) {
      if (distance(Vec2(place.position()), next) > 6) return;
      hero.coins += coin.worth;
      world.despawn(entity);
    });
  });
}

void define(Game& game) {
  game.use(Render2D{.pixel_perfect = true}, Import{}, Actions{{Action::axis2d("move", {.keys = "wasd arrows"})}});
  assets_of(game).add("meadow", {.type = "tiled", .path = "meadow.tmx", .for_rules = true});
  game.scene(build);
  game.system("walk", Stage::fixed, walk);
}

int main(int argc, char** argv) {
  return run({.name = "meadow", .space = Space::pixels2d, .asset_folder = EXAMPLE_ASSETS, .define = define}, argc,
             argv);
}
