#include "support/rewind.hpp"

#include <cstring>
#include <thread>

#include "lot.hpp"
#include "physics3d/state.hpp"

namespace reprise::test {
namespace {

struct Junk {};
struct Rambler {};
struct Tally {
  u32 starts = 0, ends = 0, hits = 0, enters = 0, exits = 0, joints = 0, despawns = 0, sleepers = 0;
  u32 steps = 0;
};

Vec3 anywhere(Random& random, float half) {
  Vec3 point;
  for (int axis = 0; axis < 3; ++axis) point[axis] = random.between(-half, half);
  return point;
}

Collider3D any_shape(World& world, Random& random) {
  const float size = random.between(0.25f, 0.5f);
  const Surface3D surface{.friction = size * 2, .restitution = size - 0.25f};
  switch (random.whole(0, 7)) {
    case 0:
      return Collider3D::sphere(size, surface);
    case 1:
      return Collider3D::capsule(size, 1.2f, surface);
    case 2:
      return Collider3D::cylinder(size, 0.6f, surface);
    case 3:
      return Collider3D::cone(size, 1, surface);
    case 4:
      return Collider3D::convex(world, corners_of_cube(size), surface);
    default:
      return Collider3D::box({2 * size, 0.6f, 0.8f}, surface);
  }
}

void meddle_with(World& world, Random& random, Entity one, Entity other) {
  auto& tally = world.resource<Tally>();
  const Vec3 point = anywhere(random, 3);
  switch (random.whole(0, 16)) {
    case 0:
    case 1:
      tally.despawns += world.despawn(one) ? 1 : 0;
      break;
    case 2:
    case 3: {
      if (one == other) break;
      const auto kind = static_cast<Joint3D::Kind>(tally.joints++ % 6);
      const bool drives = kind == Joint3D::Kind::hinge || kind == Joint3D::Kind::slider;
      world.spawn(Joint3D{
          kind,
          one,
          point.x > 2 ? Entity{} : other,
          {.lower = -0.5f, .upper = point.y > 0 ? 2 : -0.5f, .motor_speed = 1, .motor_strength = drives ? 2.f : 0}});
      break;
    }
    case 4:
      world.each([&](Entity entity, Joint3D& joint) {
        joint.options.motor_speed = point.x;
        if (joint.a == one) world.despawn(entity);
      });
      break;
    case 5:
      world.add(one, any_shape(world, random));
      break;
    case 6:
      world.spawn(Transform{point / 5.f}, Collider3D::sphere(0.3f, {.sensor = point.x > 1}), ChildOf{one});
      break;
    case 7:
      world.get<Body3D>(one) = {.motion = point.x > 1.5f ? Motion::fixed : Motion::dynamic, .damping = 2};
      break;
    case 8:
      apply_impulse(world, one, point / 3.f, world.get<Transform>(one).position + Vec3(0.1f));
      break;
    case 9:
      place_body(world, one, point + Vec3(0, 5, 0));
      break;
    case 10:
      world.resource<PhysicsSettings3D>().substeps = point.x > 1 ? 2 : 1;
      break;
    case 11:
      world.get<Body3D>(one) = {.velocity = {point.x, -80, point.z}, .bullet = true};
      break;
    case 12:
      refresh_colliders(world);
      break;
    default:
      apply_force(world, one, point);
  }
}

void meddle(World& world) {
  Random& random = world.random("junk");
  const std::vector<Entity> junk = world.query<With<Junk>>().entities();
  const int count = static_cast<int>(junk.size());
  if (count < 24 && random.whole(0, 4) == 0) {
    const Vec3 place = anywhere(random, 3) * Vec3(1.5f, 0.3f, 1.5f) + Vec3(0, 2, 0);
    world.spawn(Transform{place}, Body3D{.damping = 0.5f, .spin_damping = 3}, any_shape(world, random), Junk{});
  }
  if (count > 4 && random.whole(0, 2) == 0) {
    const Entity one = junk[random.whole(0, count - 1)];
    meddle_with(world, random, one, junk[random.whole(0, count - 1)]);
  }
  const float seconds = static_cast<float>(++world.resource<Tally>().steps) / 60;
  for (const Entity rambler : world.query<With<Rambler>>().entities()) {
    move_character(world, rambler, Vec3(cos(seconds), -2, sin(seconds)) / 20.f);
  }
}

void count_events(World& world, Reader<CollisionStart3D> starts, Reader<CollisionEnd> ends, Reader<CollisionHit3D> hits,
                  Reader<SensorEnter> enters, Reader<SensorExit> exits) {
  auto& tally = world.resource<Tally>();
  const auto count = [](auto& events, u32& total) {
    for ([[maybe_unused]] const auto& event : events) ++total;
  };
  count(starts, tally.starts);
  count(ends, tally.ends);
  count(hits, tally.hits);
  count(enters, tally.enters);
  count(exits, tally.exits);
  world.each([&](const Body3D& body) { tally.sleepers += body.asleep ? 1 : 0; });
}

/// Bodies, colliders and joints of every kind come, change and go at random.
Game junkyard(u64 seed) {
  Game game({.seed = seed, .space = Space::world3d});
  game.use(Physics3D{});
  game.scene([](World& world) {
    world.spawn(Transform{}, hills(world, 0.2f));
    world.spawn(Transform::at(3, 0.3f, 3), square_mesh(world, 2));
    world.spawn(Transform::at(0, 1), Collider3D::box({3, 1, 3}, {.sensor = true}));
    world.spawn(Transform::at(-3, 2), GravityField3D::point(12, 1.5f));
    world.spawn(Transform::at(0, 0.5f, -3), Collider3D::box({3, 0.5f, 0.3f}),
                Body3D{.motion = Motion::kinematic, .spin = {0, 1, 0}});
    world.spawn(Transform::at(0, 2, 0), Collider3D::capsule(0.3f, 1.6f), kinematic, Rambler{});
  });
  game.system("meddle", Stage::fixed, meddle).before("physics3d");
  game.system("count", Stage::fixed, count_events).after("physics3d");
  game.start();
  return game;
}

using Rewind = testing::TestWithParam<u64>;
INSTANTIATE_TEST_SUITE_P(Seeds, Rewind, testing::Range<u64>(1, 3));

TEST_P(Rewind, RestoringAtAnyStepAndRunningOnGivesTheSameHashes) {
  constexpr int steps = 300;
  Game game = junkyard(GetParam());
  Past past(game, steps);
  const auto tally = game.world().resource<Tally>();
  for (const u32 times : {tally.starts, tally.ends, tally.hits, tally.enters, tally.exits, tally.joints, tally.despawns,
                          tally.sleepers}) {
    EXPECT_GE(times, 3);
  }
  past.expect_repeats_from_anywhere(2);
  for (int from = 0; from < steps; from += 100) past.expect_a_repeat(from, 100);
}

TEST_P(Rewind, AnAbandonedFutureLeavesNoTrace) {
  Game straight = junkyard(GetParam() + 100), wanderer = junkyard(GetParam() + 100);
  expect_no_trace_of_abandoned_futures(straight, wanderer,
                                       [](const World& world) { raycast(world, {0, 9, 0}, {0, -1, 0}, 20); });
}

TEST_P(Rewind, ForksOnOtherThreadsAndADecodedCopyRunOnAlike) {
  Game game = junkyard(GetParam() + 200), joiner = junkyard(4);
  for (int round = 0; round < 4; ++round) {
    std::vector<u64> first, second;
    std::thread one([&first, fork = game.fork()]() mutable { first = hashes_of(fork, 40); });
    std::thread other([&second, fork = game.fork()]() mutable { second = hashes_of(fork, 40); });
    joiner.decode(game.encode());
    const std::vector<u64> hashes = hashes_of(game, 40);
    one.join();
    other.join();
    ASSERT_EQ(first, hashes);
    ASSERT_EQ(second, hashes);
    ASSERT_EQ(hashes_of(joiner, 40), hashes);
  }
}

TEST(Rewinding, AnIdThatAnotherFutureGaveToOtherGeometryIsNotMistakenForIt) {
  Lot lot;
  const Snapshot empty = lot.game.snapshot();
  std::vector<Snapshot> futures;
  for (const float half : {1.f, 2.f}) {
    lot.game.restore(empty);
    lot.fixture({}, Collider3D::convex(lot.world, corners_of_cube(half)));
    lot.game.step();
    futures.push_back(lot.game.snapshot());
  }
  lot.game.restore(futures[0]);
  EXPECT_NEAR(raycast(lot.world, Vec3(0, 5, 0), Vec3(0, -1, 0), 9)->point.y, 1, 1e-3);
}

TEST(Rewinding, AChangeInAFutureWhereNothingMovesLeavesNoTrace) {
  Lot lot;
  const Entity ground = lot.ground();
  lot.crate({0, 0.5f, 0});
  lot.crate({0.2f, 1.5f, 0});
  lot.game.step(10);
  const Snapshot awake = lot.game.snapshot();
  const std::vector<u64> hashes = hashes_of(lot.game, 60);
  lot.world.each<With<Body3D>>([&](Entity crate) { lot.world.despawn(crate); });
  lot.world.get<Transform>(ground).position.x = 1;
  lot.game.step();
  lot.game.restore(awake);
  EXPECT_EQ(hashes_of(lot.game, 60), hashes);
}

TEST(Rewinding, DifferencesNameWhatOnlyJoltKnows) {
  Lot lot(weightless);
  const Entity crate = lot.crate({});
  lot.game.step(10);
  Game fork = lot.game.fork();
  place_body(lot.world, crate, Vec3(0));
  lot.game.step();
  fork.step();
  EXPECT_NE(lot.game.hash(), fork.hash());
  EXPECT_EQ(lot.game.differences(fork).at(0).path, "PhysicsState3D.jolt.bodies");
}

TEST(Rewinding, ADamagedEncodingIsRefusedOrRunsOn) {
  Game game = junkyard(1);
  game.step(150);
  Bytes whole;
  ByteWriter writer(whole);
  game.world().resource<physics3d::State>().encode(writer);
  Random random(3);
  int refused = 0;
  for (int round = 0; round < 100; ++round) {
    Bytes bytes = whole;
    const int at = random.whole(0, static_cast<int>(bytes.size()) - 5);
    std::memset(&bytes[at], round % 2 == 0 ? 0x7f : 0, 1 + round % 4);
    if (round % 10 == 0) bytes.resize(at);
    Game fork = game.fork();
    try {
      ByteReader reader(bytes);
      fork.world().resource<physics3d::State>().decode(reader);
    } catch (const Error&) {
      ++refused;
      ASSERT_EQ(fork.hash(), game.hash());
      continue;
    }
    try {
      fork.step(2);
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), mentions("physics3d"));
    }
  }
  EXPECT_GT(refused, 25);
}

// Every compiler and processor must come to this. Only a deliberate change to the simulation may alter it.
TEST(Rewinding, TheGoldenHash) {
  Game game = junkyard(1);
  game.step(600);
  EXPECT_EQ(fmt::format("{:016x}", game.hash()), "078138587f4ec05a");
}

}  // namespace
}  // namespace reprise::test
