#include "game.hpp"

#include <reprise/audio.hpp>
#include <reprise/camera.hpp>
#include <reprise/controllers.hpp>
#include <reprise/feel.hpp>
#include <reprise/import.hpp>

using namespace reprise;

constexpr float tile_pixels = 64;

// What each class of object in the map becomes.
const ObjectPrefabs prefabs{
    {"Hero",
     [](const PlacedObject& start) {
       return Prefab(Hero{start.position}, Label{"hero"}, Collider2D::rounded_box({0.7f, 0.9f}, 0.1f),
                     Platformer2D{.speed = 7, .jump_height = 2.6f, .wall_slide = false, .wall_jump = false},
                     Intent2DFromInput{}, CameraTarget{}, Interpolated{});
     }},
    {"Coin", Prefab(Coin{}, Collider2D::circle(0.4f, {.sensor = true}))},
    {"Spikes",
     [](const PlacedObject& area) {
       return Prefab(Spikes{area.size.x}, Collider2D::box(area.size - 0.2f, {.sensor = true}));
     }},
    {"Flag", Prefab(Flag{}, Collider2D::box({0.5f, 12}, {.sensor = true}))},
};

Vec2 level_size(const RuleAssets& assets) { return assets.get<TileMap>("level").level().bounds.size() / tile_pixels; }

void build_level(World& world, const RuleAssets& assets) {
  for (const Entity old : world.query<With<Transform>>().entities()) world.despawn(old);
  const auto& map = assets.get<TileMap>("level");
  world.spawn(Tilemap{.map = "level", .cell = 1, .filter = Filter::linear},
              Collider2D::tiles(world, map, map.layer("Ground"), 1));
  world.spawn(Transform::at(0, -level_size(assets).y - 3), Collider2D::box({2000, 2}, {.sensor = true}));
  spawn_objects(world, assets, "level", prefabs, {.pixels_per_metre = tile_pixels});
}

// Saving the map in Tiled while the game runs starts it again, with your changes.
void start(World& world, const RuleAssets& assets, const Input& input, Reader<AssetReloaded> saved, Attempt& attempt) {
  if (attempt.phase == Phase::playing) attempt.seconds += world.time().dt;
  if (!input.pressed("start") && saved.empty()) return;
  attempt = {.phase = Phase::playing};
  build_level(world, assets);
}

void touch(World& world, Reader<SensorEnter> touches, Attempt& attempt) {
  for (const auto [thing, hero] : touches) {
    if (attempt.phase != Phase::playing || !world.has<Hero>(hero)) continue;
    if (world.has<Coin>(thing)) {
      ++attempt.coins;
      burst(world, "sparks", thing, {.scale = 0.6f});
      play_sound(world, "coin");
      world.despawn(thing);
    } else if (world.has<Flag>(thing)) {
      attempt.phase = Phase::finished;
      burst(world, "confetti", hero);
      play_sound(world, "fanfare");
    } else {  // Spikes, or the sensor that lies under the whole map.
      ++attempt.falls;
      burst(world, "explosion", hero, {.scale = 0.5f});
      shake(world, 0.5f);
      play_sound(world, "hit");
      world.get<Platformer2D>(hero).velocity = {};
      teleport(world, hero, world.get<Hero>(hero).respawn);
    }
  }
}

void define(Game& game) {
  // Intent2DFromInput passes "move", "jump" and "drop" to the controller. The menus tap "start".
  game.use(Actions{{Action::axis("move", {.keys = "A D Left Right", .pad = "left_x", .touch = OnTouch::stick}),
                    Action::button("jump", {.keys = "Space W Up", .pad = "A", .touch = OnTouch::big_button}),
                    Action::button("drop", {.keys = "S Down", .pad = "left_down", .touch = OnTouch::button}),
                    Action::button("start", {.in_controls_list = false, .remappable = false})}});
  game.use(Physics2D{}, Controllers{}, Import{});
  assets_of(game).add("level", {.type = "tiled", .path = "level.tmx", .for_rules = true});
  add_look(game);
  game.scene(build_level);
  game.system("start", Stage::fixed, start);
  game.system("touch", Stage::fixed, touch).after("physics2d");
}

// Runs right, and jumps at walls, spikes and ledges.
void bot(const World& world, Controls& controls, Random&) {
  if (world.resource<Attempt>().phase == Phase::title) return controls.tap("start");
  const Entity hero = world.named("hero");
  const Vec2 feet = world.get<Transform>(hero).xy() - Vec2(0, 0.3f);
  const auto ahead = raycast(world, feet, {1, 0}, 1.3f, {.exclude = hero, .sensors = true});
  const bool blocked = ahead && (world.has<Tilemap>(ahead->entity) || world.has<Spikes>(ahead->entity));
  const bool ledge = !raycast(world, feet + Vec2(0.3f, 0), {0, -1}, 1, {.exclude = hero});
  const auto& body = world.get<Platformer2D>(hero);
  controls.set_value("move", 1);
  controls.hold("jump", body.grounded ? blocked || ledge : body.velocity.y > 0);
}

Outcome outcome(const World& world) {
  return world.resource<Attempt>().phase == Phase::finished ? Outcome::won : Outcome::none;
}

Program program() {
  return {.name = "new_game", .title = "New Game", .define = define, .bot = bot, .outcome = outcome};
}
