// Bodies, joints and a sensor, shown by the debug drawing. Click to drop a ball, or to flick what is under the pointer.

#include <reprise/app.hpp>
#include <reprise/physics2d.hpp>

using namespace reprise;

void build_ground(World& world) {
  const std::vector<std::string_view> rows{R"(#           )", R"(#       --- )", R"(#\          )", R"(##\         )",
                                           R"(############)"};
  world.spawn(Transform::at(-12, -1), Collider2D::tiles(world, rows, 1));
  world.spawn(Transform::at(5, -5), Collider2D::heightfield(world, {0, -0.6f, -0.9f, -0.6f, 0.3f, 0.6f, 0}, 10));
  world.spawn(Transform::at(11, -6), Collider2D::box({1.8f, 1}, {.sensor = true}));
}

void build_things(World& world) {
  world.spawn(Transform::at(-10.4f, -1.2f), Body2D{}, Collider2D::circle(0.5f, {.restitution = 0.4f}));
  world.spawn(Transform::at(-3.2f, -1.4f), Body2D{}, Collider2D::capsule(0.3f, 1.2f));
  world.spawn(Transform::at(-2, -1.5f), Body2D{}, Collider2D::convex({{-0.6f, -0.5f}, {0.6f, -0.5f}, {0, 0.6f}}));
  for (int row = 0; row < 3; ++row) {
    for (int column = row; column < 3; ++column) {
      world.spawn(Transform::at(-6.5f + column * 0.8f - row * 0.4f, -4.65f + row * 0.7f), Body2D{},
                  Collider2D::box({0.7f, 0.7f}));
    }
  }

  const Entity cart = world.spawn(Transform::at(1.5f, -4.3f), Body2D{}, Collider2D::rounded_box({2.2f, 0.5f}, 0.2f));
  world.spawn(ChildOf{cart}, Transform::at(-0.4f, 0.5f), Collider2D::box({0.9f, 0.5f}));
  for (const float x : {0.8f, 2.2f}) {
    const Entity wheel = world.spawn(Transform::at(x, -4.7f), Body2D{}, Collider2D::circle(0.4f, {.friction = 1}));
    world.spawn(Joint2D::hinge(wheel, cart, {.motor_speed = -3, .motor_strength = 5}));
  }

  Entity last;
  for (int link = 0; link < 8; ++link) {
    const Entity next = world.spawn(Transform::at(4.3f + link * 0.6f, 5), Body2D{}, Collider2D::box({0.6f, 0.15f}));
    world.spawn(Joint2D::hinge(next, std::exchange(last, next), {.anchor_a = {-0.3f, 0}}));
  }
  const Entity bob = world.spawn(Transform::at(-6, 3), Body2D{}, Collider2D::rounded_box({1, 1}, 0.25f));
  world.spawn(Joint2D::spring(bob, {}, {.anchor_a = {0, 0.5f}, .anchor_b = {-7, 5.5f}, .hertz = 1}));
}

void poke(World& world, const Input& input) {
  if (!input.pressed("poke")) return;
  const Vec2 at = input.pointer("poke").position;
  const std::vector<Entity> under = overlap(world, Collider2D::circle(0.05f), at);
  if (under.empty()) world.spawn(Transform{.position = {at, 0}}, Body2D{}, Collider2D::circle(0.3f));
  for (const Entity entity : under) {
    if (world.has<Body2D>(entity)) apply_impulse(world, entity, Vec2(0, 8) * mass_of(world, entity), at);
  }
}

void drain(World& world, Reader<SensorEnter> entries) {
  for (const SensorEnter entry : entries) world.despawn(entry.other);
}

void define(Game& game) {
  game.use(Physics2D{}, Render2D{}, Actions{{Action::pointer("poke")}});
  game.scene(build_ground);
  game.scene(build_things);
  game.scene(
      [](View& view) { view.spawn(Transform{}, Camera2D{.height = 14, .least_width = 25, .clear = "#171a2b"}); });
  game.system("poke", Stage::fixed, poke).before("physics2d");
  game.system("drain", Stage::fixed, drain).after("physics2d");
  game.system("physics", Stage::render, draw_physics<Canvas>);
}

int main(int argc, char** argv) { return run({.name = "playground", .define = define}, argc, argv); }
