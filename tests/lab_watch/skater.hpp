#pragma once

// The game that the inspector's tests watch.

#include <reprise/input.hpp>
#include <reprise/lab.hpp>
#include <reprise/render2d.hpp>

namespace reprise::test {

struct Skating {
  /// Units a step.
  float speed = 1;
  int spins = 0;
};
inline void describe(Schema<Skating>& schema) { schema.field(&Skating::speed).range(0, 100); }

struct Skater {
  int hops = 0;
};
struct Hopped {};

inline float skater_x(const World& world) {
  return world.get<Transform>(world.query<With<Skater>>().first()).position.x;
}

inline void skate(World& world, const Input& input, const Skating& skating) {
  world.each([&](Transform& transform, Skater& skater) {
    transform.position.x += input.value("glide") * skating.speed;
    if (!input.pressed("hop")) return;
    ++skater.hops;
    world.post(Hopped{});
  });
}

inline Script glide_right(Drive& drive) {
  drive.controls().set_value("glide", 1);
  drive.tap("hop");
  co_await drive.ticks(300);
  drive.expect(drive.value("x"), "too_far").at_most(305);
}

/// `built` is the tuning that the program was compiled with.
inline Lab skater_lab(const std::string& folder, Skating built = {}) {
  const auto define = [built](Game& game) {
    game.use(Render2D{}, Actions{.map = {Action::axis("glide", {.keys = "A D"}),
                                         Action::button("hop", {.keys = "Space F7", .pad = "A"})}});
    game.tuning<Skating>(to_json(built));
    game.scene([](World& world) {
      world.spawn(Transform::at(0, 0), Skater{}, Shape::circle(1, "#ff0000"));
      world.spawn(Transform::at(0, 3));
    });
    game.system("skate", Stage::fixed, skate);
  };
  const auto place = [](World& world, const Knobs& knobs) {
    world.each<With<Skater>>([&](Transform& transform) { transform.position.x = knobs["start"]; });
  };
  return {.program = {.name = "skater", .size = {420, 340}, .define = define},
          .folder = folder,
          .probes = {field_probe<Transform, With<Skater>>("x", "position.x")},
          .scenarios = {{.id = "glide",
                         .claim = "100% of a glide is %s {steady}.",
                         .knobs = {{"start", 0, 0, 10}},
                         .scene = place,
                         .drive = glide_right}},
          .inspection = {.debug_shapes = [](Canvas& canvas, const World&) { canvas.circle({0, 0}, 2, "#00ff00"); },
                         .tuning = {tuning_file<Skating>("skating.json")}}};
}

}  // namespace reprise::test
