// Contact events, sensors and sleep.

#include "yard.hpp"

namespace reprise::test {
namespace {

TEST(Contacts, AStartHasItsPointNormalAndImpulseAndOneEnd) {
  for (int phase = 0; phase < 12; ++phase) {
    Yard yard(weightless);
    const Entity ground = yard.ground({.restitution = 0.5f});
    const Entity ball = yard.ball({3, 1 + phase * 0.009f}, {.velocity = {0, -6}, .mass = 2});
    yard.game.run(1);
    ASSERT_EQ(yard.starts.size(), 1);
    const CollisionStart2D start = yard.starts[0];
    EXPECT_THAT((std::array{start.a, start.b}), testing::UnorderedElementsAre(ground, ball));
    EXPECT_AT(start.point, Vec2(3, 0), 0.06f);
    EXPECT_AT(start.normal, Vec2(0, start.a == ground ? 1 : -1), 1e-5f);
    EXPECT_NEAR(start.speed, 6, 1e-3);
    EXPECT_NEAR(start.impulse, 2 * 6 * 1.5, 0.2) << phase;
    EXPECT_EQ(yard.hits.size(), 1);
    ASSERT_EQ(yard.ends.size(), 1);
    EXPECT_EQ(std::pair(yard.ends[0].a, yard.ends[0].b), std::pair(start.a, start.b));
  }
}

TEST(Contacts, ANearMissIsNotOne) {
  Yard yard(weightless);
  yard.ground();
  yard.ball({0, 0.512f}, {.velocity = {5, 0}});
  yard.game.run(1);
  EXPECT_THAT(yard.starts, testing::IsEmpty());
}

TEST(Contacts, ATopplingPostHitsAgainButARestingOneNever) {
  Yard yard;
  yard.ground();
  yard.crate({9, 0.5f}, {.can_sleep = false});
  yard.add(rotated({0.1f, 1.5f}, 0.3f), Collider2D::box({0.2f, 3}), {}, 0.3f);
  yard.game.step(5);
  EXPECT_EQ(yard.starts.size(), 2);
  EXPECT_THAT(yard.hits, testing::IsEmpty());
  yard.game.run(4);
  ASSERT_THAT(yard.hits, testing::Not(testing::IsEmpty()));
  EXPECT_GT(yard.hits[0].speed, 5);
  EXPECT_LT(yard.hits[0].point.x, -1);
  yard.hits.clear();
  yard.game.run(2);
  EXPECT_THAT(yard.hits, testing::IsEmpty());
}

TEST(Contacts, OutlastSleepAndEndWithADespawn) {
  Yard yard;
  yard.ground();
  const Entity crate = yard.crate({0, 0.5f});
  yard.game.run(1);
  yard.body(crate).asleep = false;
  yard.game.run(1);
  EXPECT_EQ(yard.starts.size(), 1);
  EXPECT_THAT(yard.ends, testing::IsEmpty());
  yard.world.despawn(crate);
  yard.game.step();
  ASSERT_EQ(yard.ends.size(), 1);
  EXPECT_THAT((std::array{yard.ends[0].a, yard.ends[0].b}), testing::Contains(crate));
}

TEST(Sensors, ReportEachVisitOnceAndStopNothing) {
  for (const bool tiled : {false, true}) {
    Yard yard(weightless);
    const Collider2D grid = Collider2D::tiles(yard.world, {"####", "####"}, 1, {.sensor = true, .offset = {-2, 1}});
    const Entity zone = yard.fixture({0, 0}, tiled ? grid : Collider2D::box({4, 2}, {.sensor = true}));
    const Entity ball = yard.ball({-4, 0}, {.velocity = {4, 0}});
    yard.game.step(22);
    EXPECT_THAT(yard.enters, testing::IsEmpty());
    yard.game.step(74);
    ASSERT_EQ(yard.enters.size(), 1);
    EXPECT_EQ(std::pair(yard.enters[0].sensor, yard.enters[0].other), std::pair(zone, ball));
    EXPECT_THAT(yard.exits, testing::IsEmpty());
    yard.game.step(4);
    ASSERT_EQ(yard.exits.size(), 1);
    EXPECT_EQ(std::pair(yard.exits[0].sensor, yard.exits[0].other), std::pair(zone, ball));
    EXPECT_EQ(yard.body(ball).velocity, Vec2(4, 0));
    EXPECT_THAT(yard.starts, testing::IsEmpty());
  }
}

TEST(Sensors, SeeSleepersAndKinematicBodiesButOnlyInTheirMask) {
  Yard yard;
  yard.ground();
  const Entity sleeper = yard.crate({0, 0.5f}), walker = yard.crate({9, 3}, kinematic);
  yard.add({2, 0.5f}, Collider2D::box({1, 1}, {.layer = 2}));
  yard.game.run(1);
  const Entity zone = yard.fixture({0, 2}, Collider2D::box({8, 3}, {.sensor = true, .mask = 1}));
  yard.world.get<Transform>(walker).position.x = 4;
  yard.game.run(1);
  EXPECT_THAT(yard.enters, testing::UnorderedElementsAre(testing::Field(&SensorEnter::other, sleeper),
                                                         testing::Field(&SensorEnter::other, walker)));
  EXPECT_TRUE(yard.body(sleeper).asleep);
  EXPECT_THAT(yard.exits, testing::IsEmpty());
  yard.world.despawn(zone);
  yard.game.step();
  EXPECT_EQ(yard.exits.size(), 2);
}

TEST(Sensors, OnABodyWeighNothingAndGoWithIt) {
  Yard yard(weightless);
  const Entity ship = yard.crate({0, 0}, {.velocity = {5, 0}}), rock = yard.fixture({8, 2}, Collider2D::circle(1));
  const Entity radar = yard.fixture({0, 0}, Collider2D::circle(2, {.sensor = true}));
  yard.world.set_parent(radar, ship);
  yard.game.run(3);
  EXPECT_EQ(mass_of(yard.world, ship), 1);
  ASSERT_EQ(yard.enters.size(), 1);
  EXPECT_EQ(std::pair(yard.enters[0].sensor, yard.enters[0].other), std::pair(radar, rock));
  EXPECT_EQ(yard.exits.size(), 1);
}

TEST(Sleep, EachDisturbanceWakesItsIslandAndNoOther) {
  const std::function<void(Yard&, Entity)> disturbances[]{
      [](Yard& yard, Entity base) { yard.body(base).asleep = false; },
      [](Yard& yard, Entity base) { yard.body(base).velocity.x = 1; },
      [](Yard& yard, Entity base) { apply_impulse(yard.world, base, {1, 0}); },
      [](Yard& yard, Entity base) { apply_force(yard.world, base, {1, 0}); },
      [](Yard& yard, Entity base) { yard.world.get<Transform>(base).position.x = 20; },
      [](Yard& yard, Entity base) { yard.world.despawn(base); },
      [](Yard& yard, Entity base) { yard.world.remove<Collider2D>(base); },
      [](Yard& yard, Entity) { yard.ball({-1.1f, 0.5f}, {.velocity = {9, 0}}); },
  };
  for (const auto& disturb : disturbances) {
    Yard yard;
    yard.ground();
    const Entity base = yard.crate({0, 0.5f}), other = yard.crate({5, 0.5f});
    yard.crate({0, 1.5f});
    const Entity top = yard.crate({0, 2.5f});
    yard.game.run(1);
    ASSERT_TRUE(yard.body(top).asleep);
    disturb(yard, base);
    yard.game.step(2);
    EXPECT_FALSE(yard.body(top).asleep) << &disturb - disturbances;
    EXPECT_TRUE(yard.body(other).asleep);
  }
}

TEST(Sleep, ASleeperIsExactlyStillAndOneThatCannotSleepKeepsItsPileAwake) {
  Yard yard;
  const Entity ground = yard.ground();
  const Entity sleeper = yard.crate({0, 0.5f}), under = yard.crate({5, 0.5f});
  yard.crate({5, 1.5f}, {.can_sleep = false});
  yard.game.run(1);
  const Vec2 place = yard.place(sleeper);
  yard.game.run(1);
  EXPECT_EQ(yard.place(sleeper), place);
  EXPECT_EQ(yard.body(sleeper).velocity, Vec2(0));
  EXPECT_FALSE(yard.body(under).asleep);
  yard.world.get<Transform>(ground).position.y -= 2;
  yard.game.run(2);
  EXPECT_NEAR(yard.place(sleeper).y, -1.5, 0.01);
}

}  // namespace
}  // namespace reprise::test
