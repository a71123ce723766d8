#include "course.hpp"

namespace reprise::test {
namespace {

TEST(Jump, HeldItReachesItsStatedHeightAtAnyStepRate) {
  for (const double rate : {30, 60, 120}) {
    for (const Space space : {Space::world2d, Space::pixels2d}) {
      for (const float height : {0.8f, 2.6f, 5.f}) {
        Course course({.space = space, .rate = rate});
        course.floor();
        course.stand({}, {.jump_height = height * course.metre, .top_fall_speed = 50 * course.metre});
        const float rest = course.at().y;
        course.intent().jump = true;
        EXPECT_NEAR(course.peak_within(1.5) - rest, height, height * 0.002f);
        EXPECT_EQ(course.tally().jumps, 1);
        EXPECT_EQ(course.tally().landings, 1);
        EXPECT_GT(course.tally().landing_speed, 2 * height / 0.38f * course.metre);
      }
    }
  }
}

TEST(Jump, LettingGoSoonerMakesItLower) {
  Course course;
  course.floor();
  course.stand({});
  std::vector<float> peaks;
  for (const int held : {1, 6, 12, 30}) {
    course.intent().jump = true;
    const float early = course.peak_within(held / 60.0);
    course.intent().jump = false;
    peaks.push_back(std::max(early, course.peak_within(1)));
  }
  EXPECT_NEAR(peaks[0], 0.3f * 2.6f, 0.2f);
  for (int at = 1; at < 4; ++at) EXPECT_GT(peaks[at], peaks[at - 1] + 0.3f);
}

TEST(Jump, CoyoteTimeLastsExactlyItsSeconds) {
  for (const int late : {5, 6}) {
    on_each_course([&](Course& course) {
      course.block({{-5, -1}, {0, 0}});
      course.stand({-2, 0});
      course.intent().move.x = 1;
      ASSERT_TRUE(course.until([&] { return !course.state().grounded; }));
      course.game.step(late);
      course.intent().jump = true;
      course.game.step(2);
      EXPECT_EQ(course.tally().jumps, late < 6 ? 1 : 0);
    });
  }
}

TEST(Jump, APressJustBeforeLandingIsBuffered) {
  Course course;
  course.floor();
  course.enter({0, 4});
  const Snapshot start = course.game.start().snapshot();
  ASSERT_TRUE(course.until([&] { return course.state().grounded; }));
  const int landing = static_cast<int>(course.game.ticks());
  for (const int early : {6, 7}) {
    course.game.restore(start);
    course.game.step(landing - early);
    course.intent().jump = true;
    course.game.run(2);
    EXPECT_EQ(course.tally().jumps, early == 6 ? 1 : 0);
  }
}

TEST(Jump, AirJumpsRunOutAndComeBackOnLanding) {
  Course course;
  course.floor();
  course.stand({}, {.air_jumps = 1});
  for (const int round : {1, 2}) {
    for (int press = 0; press < 3; ++press) {
      course.intent().jump = true;
      course.game.step(10);
      course.intent().jump = false;
      course.game.step();
    }
    course.game.run(2);
    EXPECT_EQ(course.tally().jumps, 2 * round);
  }
}

TEST(Jump, ACornerOverheadIsDodgedButACeilingIsNot) {
  for (const float edge : {0.15f, -0.05f}) {
    on_each_course([&](Course& course) {
      course.floor();
      course.block({{edge, 2}, {5, 3}});
      course.stand({});
      course.intent().jump = true;
      const float peak = course.peak_within(0.5);
      EXPECT_NEAR(peak, edge > 0 ? 2.61f : 0.99f, 0.02f);
      EXPECT_NEAR(course.at().x, edge > 0 ? -0.16f : 0, 0.02f);
      EXPECT_EQ(course.state().grounded, edge < 0);
    });
  }
}

TEST(OneWay, APlatformOverheadDoesNotCutAJumpShortAndThenHoldsIt) {
  for (const bool tiled : {false, true}) {
    on_each_course([&](Course& course) {
      course.tiles({tiled ? "-----" : "     ", "     ", "#####"});
      if (!tiled) course.block({{0, 1.7f}, {5, 2}}, {.one_way = true});
      course.stand({2, 0});
      course.intent().jump = true;
      EXPECT_NEAR(course.peak_within(1), 2.61f, 0.005f);
      EXPECT_TRUE(nearly(course.at(), {2, 2.01f}, 0.005f));
      EXPECT_EQ(course.tally().landings, 1);
    });
  }
}

TEST(OneWay, AJumpThatOnlyGetsPartWayThroughFallsBack) {
  on_each_course([](Course& course) {
    course.floor();
    course.block({{-2, 2.4f}, {2, 2.7f}}, {.one_way = true});
    course.block({{3, 0}, {4, 0.6f}}, {.one_way = true});
    course.stand({});
    course.intent().jump = true;
    EXPECT_NEAR(course.peak_within(1), 2.61f, 0.005f);
    course.intent().move.x = 1;
    EXPECT_NEAR(course.peak_within(1), 0.01f, 0.005f);
    EXPECT_GT(course.at().x, 6);
  });
}

TEST(OneWay, ATapOfDropFallsThroughOnePlatformOnly) {
  on_each_course([](Course& course) {
    course.tiles({"-----", "     ", "-----", "     ", "#####"});
    course.stand({2, 4});
    for (const float next : {2.f, 0.f, 0.f}) {
      course.intent().drop = true;
      course.game.step();
      course.intent().drop = false;
      course.game.run(0.6);
      EXPECT_NEAR(course.at().y, next + 0.01f, 0.005f);
    }
  });
}

TEST(Jump, ASpringMetInAShortHopThrowsItTheWholeWay) {
  Course course;
  course.floor();
  course.stand({0, 0});
  course.intent().jump = true;
  course.game.step(2);
  course.intent().jump = false;
  course.game.step();
  const float from = course.at().y;
  course.state().velocity.y = 2 * 2.6f / 0.38f;
  EXPECT_NEAR(course.peak_within(1) - from, 2.6f, 0.02f);
}

TEST(Walls, PressingOnOneSlowsAFallWithoutCatchingOnItsTiles) {
  on_each_course([](Course& course) {
    course.tiles(std::vector<std::string_view>(30, "  #"));
    course.enter({1.6f, 25});
    course.intent().move.x = 1;
    course.game.run(0.5);
    for (int step = 0; step < 120; ++step) {
      const Vec2 before = course.at();
      course.game.step();
      ASSERT_EQ(course.state().sliding, 1);
      ASSERT_TRUE(nearly(course.at() - before, {0, -3.f / 60}, 1e-3f));
    }
    course.intent().move.x = 0;
    course.game.run(0.5);
    EXPECT_NEAR(course.state().velocity.y / course.units.y, -20, 1e-3f);
  });
}

TEST(Walls, WithSlidingOffAFallBesideOneIsAsFastAsAnyButItCanStillBeJumpedFrom) {
  Course course;
  course.tiles(std::vector<std::string_view>(30, "  #"));
  course.enter({1.6f, 25}, {.wall_slide = false});
  course.intent().move.x = 1;
  course.game.run(0.75);
  EXPECT_NEAR(course.at().x, 1.69f, 0.005f);
  EXPECT_EQ(course.state().sliding, 0);
  EXPECT_NEAR(course.state().velocity.y, -20, 1e-3f);
  course.intent().jump = true;
  course.game.step();
  EXPECT_EQ(course.tally().wall_jumps, 1);
}

TEST(Walls, JumpsFromSideToSideClimbAShaft) {
  for (const bool allowed : {true, false}) {
    on_each_course([&](Course& course) {
      std::vector<std::string_view> rows(30, "#   #");
      rows.back() = "#####";
      course.tiles(rows);
      course.stand({2.5f, 0}, {.wall_jump = allowed});
      course.intent() = {.move = {1, 0}, .jump = true};
      for (int step = 0; step < 180; ++step) {
        course.game.step();
        course.intent().jump = course.state().sliding == 0 || !course.intent().jump;
        course.intent().move.x = static_cast<float>(course.state().facing);
      }
      EXPECT_EQ(course.at().y > 12, allowed);
      EXPECT_EQ(course.tally().wall_jumps >= 5, allowed);
    });
  }
}

}  // namespace
}  // namespace reprise::test
