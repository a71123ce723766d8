#include "course.hpp"

namespace reprise::test {
namespace {

void enter_top_down(Course& course, Vec2 at, const TopDown& top_down = {}) {
  course.place(at);
  course.world.add(course.hero, top_down);
}

void push_stick(Course& course, Vec2 way, double seconds) {
  course.intent().move = way * course.units / course.metre;
  course.game.run(seconds);
}

TEST(TopDownWalk, ItSpeedsUpAndSlowsAsStatedAndIsNoFasterOnADiagonal) {
  on_each_course([](Course& course) {
    enter_top_down(course, {});
    const auto speed = [&] { return length(course.world.get<TopDown>(course.hero).velocity) / course.metre; };
    push_stick(course, {1, 1}, 0.05);
    EXPECT_NEAR(speed(), 3, 1e-3f);
    course.game.run(0.2);
    const Vec2 before = course.at();
    course.game.run(1);
    EXPECT_TRUE(nearly(course.at() - before, 6.f * direction(Vec2(1)), 1e-3f));
    push_stick(course, {}, 0.1);
    EXPECT_NEAR(speed(), 1, 1e-3f);
  });
}

TEST(TopDownWalk, ItSlidesAlongTiledWallsAndStopsInACorner) {
  on_each_course([](Course& course) {
    course.tiles({"############", "#    --    #", "#          #", "############"});
    enter_top_down(course, {2, 0.9f});
    push_stick(course, {1, 1}, 0.5);
    while (course.at().x < 10.5f) {
      const Vec2 before = course.at();
      course.game.step();
      ASSERT_TRUE(nearly(course.at() - before, {6 * std::sqrt(0.5f) / 60, 0}, 2e-3f)) << before.x;
    }
    course.game.run(0.5);
    EXPECT_TRUE(nearly(course.at(), {10.69f, 0.99f}, 0.005f));
  });
}

TEST(TopDownWalk, ADashCoversItsDistanceCoolsDownAndNeverPassesAWall) {
  Course course;
  course.block({{-20.01f, -9}, {-20, 9}});
  enter_top_down(course, {});
  course.intent().dash = true;
  course.game.step(9);
  EXPECT_NEAR(course.at().x, 18 * 0.15f, 1e-3f);
  for (const int wait : {22, 1}) {
    course.intent().dash = false;
    course.game.step(wait);
    course.intent().dash = true;
    course.game.step();
    EXPECT_EQ(course.tally().dashes, wait == 22 ? 1 : 2);
  }
  course.world.add(course.hero, TopDown{.dash_speed = 500});
  push_stick(course, {-1, 0}, 0.5);
  EXPECT_NEAR(course.at().x, -19.69f, 0.005f);
}

TEST(TopDownWalk, OnAGridItSettlesOnTheMiddleOfACell) {
  Course course;
  enter_top_down(course, {1, 1}, {.grid = 2});
  for (const double seconds : {0.25, 0.4, 0.55, 1.0}) {
    const float from = course.at().x;
    push_stick(course, {1, -0.5f}, seconds);
    push_stick(course, {}, 1);
    EXPECT_GT(course.at().x, from);
    EXPECT_TRUE(nearly(mod(course.at(), 2.f), Vec2(1), 1e-4f));
  }
}

TEST(TopDownWalk, TheGridsOriginShiftsWhereItSettles) {
  Course course;
  enter_top_down(course, {1, 1}, {.grid = 2, .grid_origin = {0.5f, -0.25f}});
  course.game.run(1);
  EXPECT_TRUE(nearly(course.at(), {1.5f, 0.75f}, 1e-4f));
  push_stick(course, {-1, 0}, 0.65);
  push_stick(course, {}, 1);
  EXPECT_TRUE(nearly(course.at(), {-2.5f, 0.75f}, 1e-4f));
}

}  // namespace
}  // namespace reprise::test
