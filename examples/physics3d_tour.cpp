// 3D physics with no window: a wrecking ball, a tower that it knocks into a pit, and someone walking past on a hill.

#include <fmt/core.h>

#include <reprise/core.hpp>
#include <reprise/physics3d.hpp>

using namespace reprise;

namespace {

struct Walker {
  float rise = 0;
};

struct Damage {
  int knocks = 0;
  int crates_lost = 0;
};

void set_up(World& world) {
  world.spawn(Transform::at(-3, -0.5f), Collider3D::box({8, 1, 8}));
  world.spawn(Transform::at(0, -8), Collider3D::box({100, 4, 100}, {.sensor = true}));
  for (int level = 0; level < 4; ++level) {
    world.spawn(Transform::at(0, 0.5f + level), Body3D{.mass = 5}, Collider3D::box({1, 1, 1}));
  }
  const Entity ball = world.spawn(Transform::at(-6, 7), Body3D{.mass = 80}, Collider3D::sphere(0.7f));
  world.spawn(Joint3D::rope(ball, {}, {.anchor_b = {0, 7, 0}}));

  world.spawn(Transform::at(0, 0, 12), Collider3D::heightfield(world, {3, 2}, {0, 2, 0, 0, 2, 0}, {20, 6}));
  world.spawn(Transform::at(-9, 2, 12), Body3D{.motion = Motion::kinematic}, Collider3D::capsule(0.35f, 1.8f),
              Walker{});
}

void walk(World& world, const Time& time) {
  world.each([&](Entity entity, Walker& walker) {
    walker.rise -= 9.81f * time.dt;
    const CharacterMove3D move = move_character(world, entity, Vec3(2, walker.rise, 0) * time.dt);
    if (move.grounded) walker.rise = 0;
  });
}

void count_damage(World& world, Damage& damage, Reader<CollisionHit3D> hits, Reader<SensorEnter> entries) {
  for (const CollisionHit3D hit : hits) damage.knocks += hit.impulse > 10 ? 1 : 0;
  for (const SensorEnter entry : entries) damage.crates_lost += world.despawn(entry.other) ? 1 : 0;
}

}  // namespace

int main() {
  Game game({.space = Space::world3d});
  game.use(Physics3D{});
  game.scene(set_up);
  game.system("walk", Stage::fixed, walk).before("physics3d");
  game.system("damage", Stage::fixed, count_damage).after("physics3d");
  game.run(5);

  const Damage damage = game.world().resource<Damage>();
  fmt::print("{} hard knocks, and {} crates in the pit.\n", damage.knocks, damage.crates_lost);
  if (const auto hit = raycast(game.world(), Vec3(-20, 2.5f, 12), Vec3(1, 0, 0), 40)) {
    fmt::print("The walker is {:.1f} m along the ray.\n", hit->distance);
  }
}
