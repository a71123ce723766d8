#include "game.hpp"

#include <reprise/audio.hpp>
#include <reprise/controllers3d.hpp>
#include <reprise/feel3d.hpp>
#include <reprise/render3d.hpp>

using namespace reprise;

/// The middle of its top, in metres, with y up.
struct Pillar {
  Vec3 top{};
  float width = 0;
  bool has_lamp = false;
};
constexpr auto level = std::to_array<Pillar>({{{0, 0, 0}, 12},
                                              {{0, 0.3f, -7}, 4},
                                              {{0, 0.6f, -10}, 5, true},
                                              {{-5, 1.4f, -14}, 3.5f},
                                              {{-9, 2.2f, -19}, 4.5f, true},
                                              {{-4, 3, -24}, 3.5f},
                                              {{2, 3.8f, -26}, 4.5f, true},
                                              {{8, 4.6f, -24}, 3.5f},
                                              {{13, 5.4f, -29}, 6, true}});
constexpr Vec3 waist{0, 0.92f, 0};
constexpr float pillar_height = 24, lamp_reach = 1.4f;

void build_level(World& world) {
  for (const Entity old : world.query<With<Transform>>().entities()) world.despawn(old);
  int lamps = 0;
  for (const Pillar& pillar : level) {
    const Vec3 size{pillar.width, pillar_height, pillar.width};
    world.spawn(Block{size}, Transform{pillar.top - Vec3(0, pillar_height / 2, 0)}, Collider3D::box(size));
    if (pillar.has_lamp) world.spawn(Lamp{lamps++}, Transform{pillar.top + waist});
  }
  world.spawn(Hero{waist}, Label{"hero"}, Transform{waist}, Character3D{.speed = 5.5f, .jump_height = 1.5f},
              Intent3DFromInput{}, Gaze{.pitch = -0.25f}, Interpolated3D{});
}

void start(World& world, const Input& input, Attempt& attempt) {
  if (attempt.phase == Phase::playing) attempt.seconds += world.time().dt;
  if (!input.pressed("start")) return;
  attempt = {.phase = Phase::playing};
  build_level(world);
}

void light_lamps(World& world, Attempt& attempt) {
  const Entity hero = world.named("hero");
  const Vec3 at = world.get<Transform>(hero).position;
  world.each([&](Lamp& lamp, const Transform& place) {
    if (attempt.phase != Phase::playing || lamp.lit || distance(place.position, at) > lamp_reach) return;
    lamp.lit = true;
    world.get<Hero>(hero).respawn = place.position + Vec3(0, 0, 1);
    if (++attempt.lamps == std::ranges::count(level, true, &Pillar::has_lamp)) attempt.phase = Phase::finished;
    burst(world, "sparks", place.position + waist);
    play_sound(world, attempt.phase == Phase::finished ? "fanfare" : "powerup");
  });
}

void catch_falls(World& world, Attempt& attempt) {
  const Entity hero = world.named("hero");
  if (world.get<Transform>(hero).position.y > -6) return;
  ++attempt.falls;
  shake(world, 0.4f);
  play_sound(world, "hit");
  world.get<Character3D>(hero).velocity = {};
  teleport(world, hero, world.get<Hero>(hero).respawn);
}

void define(Game& game) {
  // Intent3DFromInput passes all but the last of these to the controller. The menus tap "start".
  game.use(Actions{{Action::axis2d("move", {.keys = "wasd", .pad = "left", .touch = OnTouch::analog_stick}),
                    Action::pointer("look", {.mouse = "left", .touch = OnTouch::right_half, .lock = true}),
                    Action::axis2d("turn", {.keys = "arrows", .pad = "right"}),
                    Action::button("jump", {.keys = "Space", .pad = "A", .touch = OnTouch::big_button}),
                    Action::button("sprint", {.keys = "Shift", .pad = "RT", .holding = Holding::hold}),
                    Action::button("start", {.in_controls_list = false, .remappable = false})}});
  game.use(Physics3D{}, Controllers3D{});
  add_look(game);
  game.scene(build_level);
  game.system("start", Stage::fixed, start);
  game.system("lamps", Stage::fixed, light_lamps);
  game.system("falls", Stage::fixed, catch_falls);
}

// Goes to the middle of each pillar in turn, and jumps at edges.
struct PillarHopper {
  std::size_t next = 0;

  void operator()(const World& world, Controls& controls, Random&) {
    if (world.resource<Attempt>().phase == Phase::title) return controls.tap("start");
    const Entity hero = world.named("hero");
    const auto& body = world.get<Character3D>(hero);
    const Vec3 at = world.get<Transform>(hero).position;
    if (distance(at, level[next].top + waist) < 1 && next + 1 < level.size()) ++next;
    const Vec3 way = direction((level[next].top - at) * Vec3(1, 0, 1));
    const bool edge = !raycast(world, at + way * 0.3f, {0, -1, 0}, 1.5f, {.exclude = hero});
    const Vec2 stick = move_toward(world.get<Gaze>(hero), way);
    controls.set_axis("move", stick);
    controls.move_pointer("look", {stick.x * 14, 0});
    controls.hold("jump", body.grounded() ? edge : body.jumping);
  }
};

Outcome outcome(const World& world) {
  return world.resource<Attempt>().phase == Phase::finished ? Outcome::won : Outcome::none;
}

Program program() {
  return {.name = "new_game",
          .title = "New Game",
          .space = Space::world3d,
          .define = define,
          .bot = PillarHopper{},
          .outcome = outcome};
}
