#include "course.hpp"

namespace reprise::test {
namespace {

/// Runs right to `end` and back again, on the ground and moving on in every step.
void expect_smooth_run(Course& course, float end, float speed) {
  course.stand({1, 0}, {.speed = speed * course.metre, .start_seconds = 0, .stop_seconds = 0});
  for (const float way : {1.f, -1.f}) {
    course.intent().move.x = way;
    course.game.step();
    while (way > 0 ? course.at().x < end : course.at().x > 1) {
      const Vec2 before = course.at();
      course.game.step();
      ASSERT_TRUE(course.state().grounded) << "at " << before.x << " at speed " << way * speed;
      ASSERT_GT((course.at().x - before.x) * way, 0.5f * speed / 60)
          << "at " << before.x << " at speed " << way * speed;
    }
  }
  EXPECT_EQ(course.tally().landings, 0);
}

TEST(Ground, NothingCatchesOnTheSeamsOfTilesBlocksOrSegments) {
  on_each_course([](Course& course) {
    course.tiles({"####--##-#"});
    for (int at = 10; at < 20; ++at) course.block(Rect::at({at, -1}, {1, 1}));
    course.line({{20, 0}, {21, 0}, {21.1f, 0}, {23, 0}, {30, 0}});
    course.stand({1, 0});
    course.intent().move.x = 1;
    course.game.step(10);
    while (course.at().x < 28) {
      const Vec2 before = course.at();
      course.game.step();
      ASSERT_TRUE(nearly(course.at() - before, {7.f / 60, 0}, 1e-3f)) << before.x;
      ASSERT_TRUE(course.state().grounded);
    }
  });
}

TEST(Ground, GroundedNeverFlickersWhereSlopesMeet) {
  for (const float speed : {2.f, 7.f, 25.f}) {
    on_each_course([&](Course& course) {
      course.tiles({R"(    /\    /##\       )",  //
                    R"(   /##\/\/####\/\    )",  //
                    R"(#####################)"});
      expect_smooth_run(course, 18, speed);
    });
    on_each_course([&](Course& course) {
      course.line(
          {{-2, 0}, {2, 0}, {4, 0.5f}, {5, 1.5f}, {6, 0.5f}, {7, 1.3f}, {7.2f, 1.3f}, {9, 1}, {11, -1}, {15, 0}});
      expect_smooth_run(course, 13, speed);
    });
  }
}

TEST(Ground, ASlopeHoldsItStillAndIsWalkedAtFullSpeed) {
  on_each_course([](Course& course) {
    course.line({{-20, -15}, {20, 15}});
    course.stand({0, 0.3f});
    const Vec2 rest = course.at();
    EXPECT_NEAR(rest.x, 0, 1e-4f);
    course.game.run(1);
    EXPECT_EQ(course.at(), rest);
    EXPECT_TRUE(nearly(course.state().ground_normal * course.units / course.metre, {-0.6f, 0.8f}, 1e-3f));
    for (const float way : {1.f, -1.f}) {
      course.intent() = {.move = {way, 0}, .sprint = way < 0};
      course.game.run(0.5);
      const Vec2 before = course.at();
      course.game.run(1);
      EXPECT_NEAR(distance(course.at(), before), way < 0 ? 10.5f : 7, 0.02f);
    }
  });
}

TEST(Ground, ASteepSlopeCanNeitherBeClimbedNorStoodOn) {
  on_each_course([](Course& course) {
    course.line({{-9, 0}, {0, 0}, {5, 10}});
    course.enter({2, 6});
    course.intent().move.x = 1;
    ASSERT_TRUE(course.until([&] { return course.state().grounded; }));
    EXPECT_LT(course.peak_within(1), 0.02f);
  });
}

TEST(Ground, LowStepsAreWalkedUpAndDownButAHighOneIsAWall) {
  for (const float pace : {0.1f, 1.f}) {
    on_each_course([&](Course& course) {
      course.floor();
      course.block({{1, 0}, {9, 0.22f}});
      course.block({{2, 0}, {9, 0.44f}});
      course.block({{3, 0}, {9, 0.76f}});
      course.stand({});
      course.intent().move.x = pace;
      course.game.run(0.6 / pace);
      EXPECT_TRUE(nearly(course.at(), {2.69f, 0.45f}, 0.01f)) << course.at().x << ", " << course.at().y;
      course.intent().move.x = -pace;
      course.game.run(0.6 / pace);
      EXPECT_LT(course.at().x, 0);
      EXPECT_EQ(course.tally().landings, 0);
    });
  }
}

TEST(Ground, ItStandsOnANarrowLip) {
  on_each_course([](Course& course) {
    course.block({{-5, -1}, {0, 0}});
    course.stand({0.15f, 0});
    course.game.run(1);
    EXPECT_TRUE(course.state().grounded);
    EXPECT_NEAR(course.at().x, 0.15f, 0.01f);
  });
}

TEST(Ground, ItStartsAndStopsInItsStatedTimes) {
  Course course;
  course.floor();
  course.stand({}, {.start_seconds = 0.5f, .stop_seconds = 0.25f});
  course.intent().move.x = -1;
  course.game.step(15);
  EXPECT_NEAR(course.state().velocity.x, -3.5f, 1e-3f);
  EXPECT_EQ(course.state().facing, -1);
  course.game.step(30);
  course.intent().move.x = 0;
  course.game.step(14);
  EXPECT_LT(course.state().velocity.x, -0.4f);
  course.game.step();
  EXPECT_NEAR(course.state().velocity.x, 0, 1e-3f);
}

TEST(Ground, AWrittenVelocityThrowsIt) {
  Course course;
  course.floor();
  course.stand({});
  course.state().velocity.y = 2 * (2 * 2.6f / 0.38f);
  EXPECT_NEAR(course.peak_within(2), 4 * 2.6f, 0.03f);
}

}  // namespace
}  // namespace reprise::test
