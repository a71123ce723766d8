#include "game.hpp"

#include <reprise/audio.hpp>
#include <reprise/camera.hpp>
#include <reprise/controllers.hpp>
#include <reprise/feel.hpp>
#include <reprise/grid.hpp>

using namespace reprise;

// # is a hedge, W the witch, s a slime and O the portal.
const std::vector<std::string_view> garden{
    "########################",  //
    "#.......##.............#",  //
    "#..W....##..s......s...#",  //
    "#..............##......#",  //
    "#......s.......##......#",  //
    "#.......##.............#",  //
    "###..########..####..###",  //
    "#.......##.............#",  //
    "#.......##...#.....#...#",  //
    "#..s............O......#",  //
    "#............#.....#.s.#",  //
    "#.......##.............#",  //
    "########################",
};

// Hedges, on layer 1, stop everyone. Slimes, on layer 2, also stop each other.
void plant_garden(World& world) {
  world.each<With<Transform>>([&](Entity entity) { world.despawn(entity); });
  const Grid& grid = world.set_resource(Grid::from_rows(garden, {.shape = GridShape::diagonal, .cell_size = {1, -1}}));
  world.spawn(Transform{}, Collider2D::tiles(world, garden, 1));
  for (int y = 0; y < grid.size.y; ++y) {
    for (int x = 0; x < grid.size.x; ++x) {
      const auto placed = Prefab(Transform::at(grid.center_of({x, y})), Interpolated{});
      if (garden[y][x] == 'O') world.spawn(placed, Portal{}, Label{"portal"});
      if (garden[y][x] == 'W') {
        world.spawn(placed, Witch{}, Label{"witch"}, Health{3}, TopDown{.speed = 5}, Intent2DFromInput{},
                    CameraTarget{}, Collider2D::circle(0.35f, {.mask = 1}));
      } else if (garden[y][x] == 's') {
        world.spawn(
            placed, Slime{}, Health{2}, Collider2D::circle(0.4f, {.layer = 2, .mask = 3}),
            TopDown{.speed = 2, .dash_speed = lunge_length / 0.3f, .dash_seconds = 0.3f, .dash_cooldown_seconds = 1});
      }
    }
  }
}

Vec2 place_of(const World& world, Entity entity) { return world.get<Transform>(entity).xy(); }

/// Which way to walk to get round the hedges. Zero when the way is longer than `furthest`.
Vec2 way_to(const World& world, Vec2 from, Vec2 to, float furthest = any_cost) {
  const auto& grid = world.resource<Grid>();
  const auto route = find_path(grid, grid.cell_at(from), grid.cell_at(to), furthest);
  if (!route) return {};
  return direction((route->cells.size() > 1 ? grid.center_of(route->cells[0]) : to) - from);
}

// A slime works the same controller as the player does, by writing its Intent2D.
void hunt(World& world, const Time& time) {
  const Vec2 prey = place_of(world, world.named("witch"));
  world.each([&](Slime& slime, TopDown& body, Intent2D& intent, const Transform& place) {
    intent = {};
    if (slime.windup > 0) {
      slime.windup = approach(slime.windup, 0, time.dt);
      intent.dash = slime.windup == 0;
    } else if (playing(world) && body.dashing == 0 && body.cooling == 0) {
      if (distance(place.xy(), prey) > 2.8f) {
        intent.move = way_to(world, place.xy(), prey, 7);
      } else {
        slime.windup = windup_seconds;
        body.facing = direction(prey - place.xy());
        play_sound(world, "blip", {.pitch = 0.6f});
      }
    }
  });
}

// Whoever is dashing hurts the other. When both are, the witch wins. Her blow also breaks a wind-up.
void clash(World& world, const Time& time) {
  world.each([&](Health& health) { health.grace = approach(health.grace, 0, time.dt); });
  const Entity witch = world.named("witch");
  world.each([&](Entity foe, Slime& slime, const TopDown& body) {
    const bool her_blow = world.get<TopDown>(witch).dashing > 0;
    const Entity victim = her_blow ? foe : witch, attacker = her_blow ? witch : foe;
    const Vec2 apart = place_of(world, victim) - place_of(world, attacker);
    auto& health = world.get<Health>(victim);
    if (!playing(world) || (!her_blow && body.dashing == 0) || length(apart) > 0.8f || health.grace > 0) return;
    health = {.hearts = health.hearts - 1, .grace = her_blow ? 0.3f : 1};
    world.get<TopDown>(victim).velocity = direction(apart) * 11.f;
    slime.windup = 0;
    hit_stop(world, 0.06f);
    shake(world, her_blow ? 0.3f : 0.6f);
    flash(world, victim);
    burst(world, health.hearts > 0 ? "sparks" : "explosion", victim, {.scale = 0.5f});
    play_sound(world, her_blow ? "pop" : "hit");
    if (her_blow && health.hearts == 0) world.despawn(foe);
  });
}

bool playing(const World& world) {
  return world.resource<Quest>().begun && world.resource<Quest>().outcome == Outcome::none;
}

void judge(World& world, Quest& quest, const Input& input) {
  if (input.pressed("begin")) {
    quest = {.begun = true};
    plant_garden(world);
  }
  if (!playing(world)) return;
  const Entity witch = world.named("witch");
  const bool at_portal = distance(place_of(world, witch), place_of(world, world.named("portal"))) < 0.7f;
  if (at_portal && world.query<const Slime>().empty()) quest.outcome = Outcome::won;
  if (world.get<Health>(witch).hearts == 0) quest.outcome = Outcome::lost;
  if (!playing(world)) play_sound(world, quest.outcome == Outcome::won ? "fanfare" : "lose");
}

void define(Game& game) {
  game.use(Physics2D{}, Controllers{},
           Actions{{Action::axis2d("move", {.keys = "wasd arrows", .pad = "left dpad", .touch = OnTouch::analog_stick}),
                    Action::button("dash", {.keys = "Space Shift", .pad = "A RB", .touch = OnTouch::big_button}),
                    Action::button("begin", {.in_controls_list = false, .remappable = false})}});
  present(game);
  game.scene(plant_garden);
  game.system("judge", Stage::fixed, judge);
  game.system("hunt", Stage::fixed, hunt);
  game.system("clash", Stage::fixed, clash).after("controllers");
}

// Dashes at the nearest slime until none is left, and then walks to the portal.
void bot(const World& world, Controls& controls, Random&) {
  if (!world.resource<Quest>().begun) return controls.tap("begin");
  const Entity witch = world.named("witch");
  const Vec2 from = place_of(world, witch);
  const Entity slime = SpatialIndex::of<With<Slime>>(world).nearest(from);
  const Vec2 to = place_of(world, slime ? slime : world.named("portal"));
  const bool strikes = slime && distance(from, to) < 2 && world.get<TopDown>(witch).cooling == 0;
  controls.set_axis("move", strikes ? direction(to - from) : way_to(world, from, to));
  controls.hold("dash", strikes);
}

Program program() {
  const auto outcome = [](const World& world) { return world.resource<Quest>().outcome; };
  return {.name = "new_game", .title = "New Game", .define = define, .bot = bot, .outcome = outcome};
}
