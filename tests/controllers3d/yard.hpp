#pragma once

#include <reprise/controllers3d.hpp>
#include <reprise/lab.hpp>

#include "lab/scenario/running.hpp"
#include "support/refusal.hpp"

namespace reprise::test::yard {

struct Tally {
  int jumps = 0;
  Jumped3D::From last_jump = Jumped3D::From::ground;
  int landings = 0;
  float landing_speed = 0;
  int splashes = 0;
};

/// Moves a kinematic body by its Transform.
struct Moving {
  Vec3 velocity{};
  float spin = 0;
};

/// What the action "action" does to its entity, as a game's own rule might.
struct Trick {
  Vec3 shift{};
  Vec3 launch{};
  bool roots = false;
};

inline void move_platforms(Query<Transform, const Moving> platforms, const Time& time) {
  platforms.each([&](Transform& place, const Moving& moving) {
    place.position += moving.velocity * time.dt;
    place.rotation = normalize(rotation_about({0, 1, 0}, moving.spin * time.dt) * place.rotation);
  });
}

inline void play_tricks(Query<Transform, const Trick, const Intent3D, Maybe<Character3D>> players) {
  players.each([](Transform& place, const Trick& trick, const Intent3D& intent, Character3D* hero) {
    if (!intent.action) return;
    place.position += trick.shift;
    if (hero != nullptr) hero->velocity += trick.launch;
    if (trick.roots) hero->speed = 0;
  });
}

inline void count_events(Reader<Jumped3D> jumps, Reader<Landed3D> landings, Reader<Splashed3D> splashes, Tally& tally) {
  for (const Jumped3D jump : jumps) tally.last_jump = jump.from;
  for (const Landed3D landing : landings) tally.landing_speed = landing.speed;
  tally.jumps += static_cast<int>(jumps.size());
  tally.landings += static_cast<int>(landings.size());
  tally.splashes += static_cast<int>(splashes.size());
}

inline void define(Game& game) {
  Actions actions{{Action::axis2d("move", {.keys = "wasd"}), Action::axis2d("turn", {.pad = "right"}),
                   Action::pointer("look", {.mouse = "left", .lock = true}),
                   Action::axis("pedal", {.pad = "triggers"})}};
  for (const char* name : {"jump", "sprint", "dive", "brake", "boost", "action"}) {
    actions.map.push_back(Action::button(name, {}));
  }
  game.use(actions, Physics3D{}, Controllers3D{});
  game.system("platforms", Stage::fixed, move_platforms);
  game.system("tricks", Stage::fixed, play_tricks);
  game.system("tally", Stage::fixed, count_events).after("controllers3d");
}

inline Entity block(World& world, Vec3 low, Vec3 high, const Surface3D& surface = {}) {
  return world.spawn(Transform{(low + high) / 2.f}, Collider3D::box(high - low, surface));
}
inline void ground(World& world) { block(world, {-400, -2, -400}, {400, 0, 400}); }
/// It rises toward -z, from `foot`.
inline void ramp(World& world, Vec3 foot, float degrees, float length) {
  const Quat tilt = rotation_about({1, 0, 0}, to_radians(degrees));
  world.spawn(Transform{foot + tilt * Vec3(0, -0.5f, -length / 2), tilt}, Collider3D::box({12, 1, length}));
}

inline Entity player(const World& world) { return world.query<With<Intent3DFromInput>>().first(); }
template <class Component>
const Component& own(const Drive& drive) {
  return drive.world().get<Component>(player(drive.world()));
}
inline Vec3 at(const Drive& drive) { return own<Transform>(drive).position; }
inline const Tally& tally(const Drive& drive) { return drive.world().resource<Tally>(); }

/// Runs a scenario, and fails the test with each of its failures.
inline void play(const std::function<void(World&)>& scene, const std::function<Script(Drive&)>& drive,
                 double rate = 60) {
  using Player = With<Intent3DFromInput>;
  Lab lab{.program = {.name = "yard", .space = Space::world3d, .steps_per_second = rate, .define = define}};
  lab.probes = {field_probe<Transform, Player>("y", "position.y")};
  lab.scenarios = {{.id = "trial", .scene = [&](World& world, const Knobs&) { scene(world); }, .drive = drive}};
  for (const Failure& failure : lab::run_scenario(lab, lab::start_of(lab.scenarios[0]), {.fps = rate}).failures) {
    ADD_FAILURE() << failure.message;
  }
}

}  // namespace reprise::test::yard
