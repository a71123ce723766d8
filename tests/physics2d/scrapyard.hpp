#pragma once

// A game that keeps changing everything that physics has, by its own seeded rules.

#include <reprise/core.hpp>
#include <reprise/physics2d.hpp>

namespace reprise::scrapyard {

struct Scrap {};

/// It takes in every event and some queries, so the hash covers them and their order.
struct Tally {
  u32 starts = 0, ends = 0, hits = 0, enters = 0, exits = 0, joints = 0, despawns = 0, sleeps = 0, wakes = 0;
  u32 sleepers = 0, order = 0;
  float impulse = 0;
};

inline void set_up(World& world) {
  world.spawn(
      Label{"pit"}, Transform::at(-8, 3),
      Collider2D::tiles(world, {"#    ---       #", "#\\            /#", "##\\     #    /##", "################"}, 1));
  world.spawn(Transform::at(0, -3), Collider2D::heightfield(world, {30, 4, 1, 0, 0.5f, 0, 1, 4, 30}, 60));
  world.spawn(Transform::at(0, 3), Collider2D::box({8, 1}, {.sensor = true}));
  world.spawn(Transform::at(4, 4), GravityField2D::point(12, 2));
  world.spawn(Transform::at(-4, 5), Body2D{.motion = Motion::kinematic, .spin = 2}, Collider2D::box({3, 0.2f}));
  world.spawn(Transform::at(40, -0.5f), Collider2D::box({12, 1}));
  for (int column = 0; column < 6; ++column) {
    for (const float y : {0.5f, 1.5f, 2.5f}) {
      world.spawn(Transform::at(36 + column * 1.5f, y), Body2D{}, Collider2D::box({1, 1}), Scrap{});
    }
  }
}

inline Entity throw_scrap(World& world, Random& random, Vec2 place) {
  const Surface2D surface{.friction = random.next(),
                          .restitution = random.chance(0.3f) ? 0.5f : 0,
                          .rolling_resistance = random.chance(0.3f) ? 0.1f : 0};
  const Collider2D shapes[]{Collider2D::box({0.8f, 0.5f}, surface), Collider2D::circle(0.3f, surface),
                            Collider2D::capsule(0.2f, 0.9f, surface),
                            Collider2D::rounded_box({0.7f, 0.7f}, 0.1f, surface),
                            Collider2D::convex({{-0.4f, 0}, {0.4f, 0}, {0, 0.6f}}, surface)};
  const bool bullet = random.chance(0.1f);
  const Body2D body{
      .velocity = {random.between(-3, 3), bullet ? -90.f : -4.f}, .spin = random.between(-5, 5), .bullet = bullet};
  const Entity scrap = world.spawn(Transform{.position = {place, 0}}, body, random.pick(shapes), Scrap{});
  if (random.chance(0.2f)) {
    world.set_parent(world.spawn(Transform::at(0.5f, 0), Collider2D::circle(0.25f, {.sensor = random.chance(0.5f)})),
                     scrap);
  }
  return scrap;
}

inline void meddle(World& world) {
  Random& random = world.random("meddle");
  auto& tally = world.resource<Tally>();
  if (random.chance(0.2f)) {
    const Vec2 place{random.between(-6, 6), 7};
    const Entity first = throw_scrap(world, random, place);
    if (random.chance(0.4f)) {
      const Entity second = throw_scrap(world, random, place + Vec2(0, 1));
      const JointOptions2D options{.lower = -0.5f, .upper = 1.5f, .motor_speed = 1, .motor_strength = random.next()};
      world.spawn(Joint2D{static_cast<Joint2D::Kind>(tally.joints++ % 5), first, second, options});
    }
  }
  if (random.chance(0.02f)) {
    const IVec2 cell{random.whole(3, 12), 2};
    set_tile(world, world.named("pit"), cell, static_cast<TileShape>(random.below(5)));
  }
  const Entity chosen = random.pick(world.query<With<Scrap>>().entities());
  switch (random.below(50)) {
    case 0:
      return apply_impulse(world, chosen, {0.5f, 1});
    case 1:
      return apply_force(world, chosen, {-20, 0});
    case 2:
      world.get<Transform>(chosen).position.y += 1;
      return;
    case 3:
      world.get<Body2D>(chosen).motion = static_cast<Motion>(random.below(3));
      return;
    case 4:
      world.get<Collider2D>(chosen) = Collider2D::box({0.6f, 0.6f});
      return;
    case 5:
    case 6:
    case 7:
    case 8:
      tally.despawns += world.despawn(chosen);
      return;
    default:
      return;
  }
}

inline void count(World& world, Reader<CollisionStart2D> starts, Reader<CollisionEnd> ends, Reader<CollisionHit2D> hits,
                  Reader<SensorEnter> enters, Reader<SensorExit> exits) {
  auto& tally = world.resource<Tally>();
  const auto note = [&](Entity a, Entity b) {
    tally.order = (tally.order * 31 + a.id) * 31 + b.id;
    return 1U;
  };
  for (const CollisionStart2D event : starts) {
    tally.starts += note(event.a, event.b);
    tally.impulse += event.impulse;
  }
  for (const CollisionEnd event : ends) tally.ends += note(event.a, event.b);
  for (const CollisionHit2D event : hits) tally.hits += note(event.a, event.b);
  for (const SensorEnter event : enters) tally.enters += note(event.sensor, event.other);
  for (const SensorExit event : exits) tally.exits += note(event.sensor, event.other);
  for (const Hit2D& hit : raycast_all(world, {-9, 0.4f}, {1, 0}, 60)) note(hit.entity, hit.body);
  u32 sleepers = 0;
  world.each([&](const Body2D& body) { sleepers += body.asleep; });
  tally.sleeps += sleepers > tally.sleepers;
  tally.wakes += sleepers < tally.sleepers;
  tally.sleepers = sleepers;
}

inline void define(Game& game, bool wide_lanes) {
  game.use(Physics2D{.wide_lanes = wide_lanes});
  game.scene(set_up);
  game.system("meddle", Stage::fixed, meddle).before("physics2d");
  game.system("count", Stage::fixed, count).after("physics2d");
}

}  // namespace reprise::scrapyard
