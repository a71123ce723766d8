#include <reprise/render2d.hpp>

#include "course.hpp"

namespace reprise::test {
namespace {

TEST(Riding, APlatformCarriesItsRiderInEveryDirection) {
  for (const bool one_way : {false, true}) {
    on_each_course([&](Course& course) {
      const Entity lift = course.platform({{-1, -0.4f}, {1, 0}}, {}, {.one_way = one_way});
      course.stand({});
      const Vec2 seat = course.at() - course.at(lift);
      for (const Vec2 velocity : {Vec2(5, 0), Vec2(0, 9), Vec2(0, -25), Vec2(-7, 4), Vec2(0)}) {
        course.world.get<Drifting>(lift).velocity = velocity * course.units;
        for (int step = 0; step < 20; ++step) {
          course.game.step();
          ASSERT_TRUE(nearly(course.at() - course.at(lift), seat, 1e-3f)) << velocity.x << ", " << velocity.y;
          ASSERT_EQ(course.state().ground, lift);
        }
      }
    });
  }
}

TEST(Riding, ARiderDoesNotSlideOnItsPlatformAsDrawnAt144Hz) {
  for (const bool by_velocity : {false, true}) {
    Course course;
    course.game.use(Render2D{});
    const Entity lift = course.platform({{-1, -0.4f}, {1, 0}}, {});
    course.stand({});
    for (const Entity each : {lift, course.hero}) course.world.add(each, Shape{});
    if (by_velocity) course.world.remove<Drifting>(lift);
    const Vec2 seat = course.at() - course.at(lift);
    for (int frame = 0; frame < 300; ++frame) {
      const Vec2 velocity = frame / 50 % 2 == 0 ? Vec2(6, 3) : Vec2(-2, -4);
      (by_velocity ? course.world.get<Body2D>(lift).velocity : course.world.get<Drifting>(lift).velocity) = velocity;
      course.game.frame(1 / 144.0);
      ASSERT_TRUE(nearly(drawn_pose(course.world, course.hero).at - drawn_pose(course.world, lift).at, seat, 1e-4f));
    }
    EXPECT_GT(course.at().x, 3);
  }
}

TEST(Riding, ATiltingPlatformKeepsItsRiderOnOneSpot) {
  Course course;
  const Entity plank = course.block({{-4, -0.2f}, {4, 0.2f}});
  course.world.add(plank, Body2D{.motion = Motion::kinematic});
  course.stand({3, 0.2f});
  course.world.get<Body2D>(plank).spin = 0.5f;
  course.game.run(1);
  // A round foot rolls a little as the ground turns under it.
  EXPECT_NEAR(rotated(course.at() + Vec2(0, 0.3f), -0.5f).x, 3, 0.2f);
  EXPECT_EQ(course.tally().landings, 0);
  EXPECT_TRUE(course.state().grounded);
}

TEST(Riding, AJumpKeepsThePlatformsSpeed) {
  on_each_course([](Course& course) {
    const Entity lift = course.platform({{-1, -0.4f}, {1, 0}}, {});
    course.stand({});
    course.world.get<Drifting>(lift).velocity = Vec2(6, 3) * course.units;
    course.game.step(5);
    course.intent().jump = true;
    float peak = 0;
    ASSERT_TRUE(course.until([&] {
      peak = std::max(peak, course.at().y - course.at(lift).y - 0.2f);
      return course.state().grounded;
    }));
    EXPECT_NEAR(peak, 2.61f, 0.02f);
    EXPECT_NEAR(course.at().x, course.at(lift).x, 0.11f);
  });
}

TEST(Riding, ARisingOneWayPlatformPicksItUpAndAWallScrapesItOff) {
  on_each_course([](Course& course) {
    course.floor();
    course.block({{3, 2.1f}, {4, 6}});
    course.stand({});
    const Entity lift = course.platform({{-1, -0.8f}, {1, -0.5f}}, {0, 5}, {.one_way = true});
    course.game.run(0.5);
    EXPECT_NEAR(course.at().y, 2.01f, 0.005f);
    course.world.get<Drifting>(lift).velocity = Vec2(4, 0) * course.units;
    course.game.run(2);
    EXPECT_NEAR(course.at().y, 0.01f, 0.005f);
    EXPECT_LT(course.at().x, 3);
    EXPECT_FALSE(course.tally().crushed_by);
  });
}

TEST(Riding, AMovingWallPushesItAndThenCrushesIt) {
  on_each_course([](Course& course) {
    course.floor();
    course.block({{3, 0}, {4, 3}});
    course.stand({});
    const Entity ram = course.platform({{-3, 0}, {-1, 3}}, {3, 0});
    course.game.run(1);
    EXPECT_TRUE(nearly(course.at(), {2.31f, 0.01f}, 0.01f));
    EXPECT_FALSE(course.tally().crushed_by);
    course.game.step(12);
    EXPECT_TRUE(course.tally().crushed_by);
    EXPECT_LT(course.at().x, 3);
    EXPECT_GT(course.at().x, course.at(ram).x + 1);
  });
}

TEST(Riding, AFloorSpawnedUnderfootNeitherDropsItNorCarriesIt) {
  Course course;
  const Entity old = course.block({{10, -1}, {20, 0}});
  course.game.system("swap", Stage::fixed, [old](World& world, const Time& time) {
    if (time.step != 30) return;
    world.spawn(world.get<Transform>(old), world.get<Collider2D>(old));
    world.despawn(old);
  });
  course.stand({12, 0});
  const Vec2 rest = course.at();
  course.game.run(1);
  EXPECT_EQ(course.at(), rest);
  EXPECT_EQ(course.tally().landings, 0);
}

TEST(Riding, ItPushesALightCrateAndStandsOnAHeavyOne) {
  on_each_course([](Course& course) {
    course.floor();
    const Entity light = course.block({{1, 0}, {2, 1}}), heavy = course.block({{-2, 0}, {-1, 1}});
    course.world.add(light, Body2D{.mass = 1});
    course.world.add(heavy, Body2D{.mass = 100});
    course.stand({});
    course.intent().move.x = 1;
    course.game.run(1);
    EXPECT_GT(course.at().x, 3);
    EXPECT_GT(course.at(light).x, course.at().x + 0.75f);
    course.intent().move.x = -1;
    course.game.run(2);
    EXPECT_NEAR(course.at(heavy).x, -1.5f, 0.02f);
    course.intent().jump = true;
    ASSERT_TRUE(course.until([&] { return course.at().x < -1.1f; }));
    course.intent() = {};
    course.game.run(1);
    EXPECT_EQ(course.state().ground, heavy);
  });
}

}  // namespace
}  // namespace reprise::test
