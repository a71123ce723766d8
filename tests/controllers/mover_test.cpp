#include <reprise/input.hpp>

#include "course.hpp"
#include "support/rewind.hpp"

namespace reprise::test {
namespace {

CharacterMove2D move_by(Course& course, Vec2 metres, const MoveOptions2D& options = {}) {
  course.game.step();
  return move_character(course.world, course.hero, metres * course.units, options);
}

TEST(Mover, ItSaysWhatItMetAndNeverTunnels) {
  on_each_course([](Course& course) {
    const Entity floor = course.floor(), wall = course.block({{40, 0}, {40.01f, 9}});
    course.block({{30, 5}, {40, 5.01f}});
    course.place({0, 50});
    const CharacterMove2D fall = move_by(course, {0, -500});
    EXPECT_EQ(fall.ground, floor);
    EXPECT_NEAR(fall.movement.y / course.units.y, -49.99f, 0.005f);
    const CharacterMove2D run = move_by(course, {500, 0});
    EXPECT_TRUE(run.grounded && run.wall == 1 && !run.ceiling);
    ASSERT_EQ(run.hits.size(), 1);
    EXPECT_EQ(run.hits[0].entity, wall);
    const CharacterMove2D leap = move_by(course, {0, 500});
    EXPECT_TRUE(leap.ceiling && !leap.grounded);
    EXPECT_TRUE(nearly(course.at(), {39.69f, 3.99f}, 0.005f));
  });
}

TEST(Mover, SensorsAndOtherLayersLetItThrough) {
  Course course;
  course.block({{1, -5}, {2, 5}}, {.sensor = true});
  course.block({{3, -5}, {4, 5}}, {.mask = 2});
  course.block({{5, -5}, {6, 5}}, {.layer = 4});
  course.block({{7, -5}, {8, 5}});
  course.place({});
  EXPECT_NEAR(move_by(course, {20, 0}).movement.x, 4.69f, 0.005f);
  move_by(course, {20, 0}, {.mask = 3});
  EXPECT_NEAR(course.at().x, 6.69f, 0.005f);
}

TEST(Mover, ACrouchFitsALowPassageAndAProbeSaysWhenToStand) {
  on_each_course([](Course& course) {
    course.floor();
    course.block({{1, 0.75f}, {4, 3}});
    course.stand({});
    course.intent().move.x = 1;
    course.game.run(0.5);
    EXPECT_LT(course.at().x, 0.75f);
    course.world.add(course.hero, course.shape(0.7f));
    const auto can_stand = [&] { return !probe_character(course.world, course.hero, Vec2(0, 0.3f) * course.units); };
    course.game.run(0.3);
    EXPECT_FALSE(can_stand());
    ASSERT_TRUE(course.until(can_stand));
    EXPECT_NEAR(course.at().x, 4.35f, 0.1f);
    EXPECT_EQ(course.tally().landings, 0);
  });
}

TEST(Mover, OneSpawnedInTheGroundComesOutOrSaysThatItIsStuck) {
  on_each_course([](Course& course) {
    course.tiles({"###"});
    course.stand({1.5f, -0.4f});
    EXPECT_TRUE(nearly(course.at(), {1.5f, 0.01f}, 0.006f));
    course.block({{10, 0}, {14.9f, 20}});
    course.block({{15.1f, 0}, {20, 20}});
    course.place({15, 10});
    EXPECT_TRUE(move_by(course, {0, -1}).stuck);
  });
}

TEST(Mover, ATileBuiltOverItPutsItOnTop) {
  on_each_course([](Course& course) {
    const Entity tiles = course.tiles({".....", "#####"});
    course.stand({2.5f, 0});
    set_tile(course.world, tiles, {2, 0}, TileShape::solid);
    course.game.run(1);
    EXPECT_TRUE(course.state().grounded);
    EXPECT_TRUE(nearly(course.at(), {2.5f, 1.01f}, 0.01f));
  });
}

TEST(Mover, WalkingThroughDebrisNeverFlingsIt) {
  for (const Vec2 size :
       {Vec2(0.05f), Vec2(0.1f), Vec2(0.2f), Vec2(0.4f, 0.1f), Vec2(0.8f, 0.05f), Vec2(0.35f, 0.2f)}) {
    on_each_course([&](Course& course) {
      course.floor();
      for (float x = 1; x < 12; ++x) course.world.add(course.block({{x, 0}, Vec2(x, 0) + size}), Body2D{});
      course.stand({0, 0});
      course.intent().move.x = 1;
      for (int step = 0; step < 120; ++step) {
        const float before = course.at().x;
        course.game.step();
        // It rides a plank, which its foot may have set sliding.
        ASSERT_LT((course.at().x - before) * 60, size.x > 0.3f ? 7 + 2 : 7.01f) << size.x << " by " << size.y;
      }
      EXPECT_GT(course.at().x, 8);
    });
  }
}

TEST(Mover, APebbleOnItsHeadDoesNotStopAJump) {
  on_each_course([](Course& course) {
    course.floor();
    course.stand({0, 0});
    course.world.add(course.block({{-0.05f, 1.02f}, {0.05f, 1.12f}}), Body2D{});
    course.game.run(0.2);
    course.intent().jump = true;
    EXPECT_NEAR(course.peak_within(1), 2.61f, 0.02f);
  });
}

TEST(Mover, AShortTeleportLeavesWhatLiesBetween) {
  on_each_course([](Course& course) {
    course.floor();
    const Entity crate = course.block({{1, 0}, {2, 1}});
    course.world.add(crate, Body2D{});
    course.stand({0, 0});
    course.world.get<Transform>(course.hero).move(Vec2(3, 0) * course.units);
    course.game.run(0.5);
    EXPECT_NEAR(course.at().x, 3, 1e-3);
    EXPECT_NEAR(course.at(crate).x, 1.5f, 1e-3);
  });
}

TEST(Mover, AnEventSaysWhatItRanInto) {
  Course course;
  std::vector<Bumped2D> bumps;
  course.game
      .system("bumps", Stage::fixed,
              [&](Reader<Bumped2D> all) {
                for (const Bumped2D& each : all) bumps.push_back(each);
              })
      .after("controllers");
  const Entity floor = course.floor(), wall = course.block({{1, 0}, {2, 3}});
  course.enter({0, 1});
  course.game.run(1);
  course.intent().move.x = 1;
  ASSERT_TRUE(course.until([&] { return bumps.size() == 2; }));
  EXPECT_EQ(bumps[0].hit.entity, floor);
  EXPECT_EQ(bumps[1].hit.entity, wall);
  EXPECT_EQ(bumps[1].entity, course.hero);
}

TEST(Mover, TwoThatRunIntoEachOtherComeToRest) {
  on_each_course([](Course& course) {
    course.floor();
    course.stand({-2, 0});
    course.intent().move.x = 1;
    const Entity other = course.hero;
    course.stand({2.05f, 0});
    course.intent().move.x = -1;
    course.game.run(1);
    const Vec2 rest = course.at();
    for (int step = 0; step < 20; ++step) {
      course.game.step();
      ASSERT_TRUE(nearly(course.at(), rest, 2e-3f));
      ASSERT_TRUE(nearly(course.at() - course.at(other), {0.62f, 0}, 0.02f));
    }
    EXPECT_FALSE(course.tally().crushed_by);
  });
}

TEST(Intents, ASeatsActionsFillThem) {
  Course course({.space = Space::pixels2d});
  course.game.use(Actions{.map = {Action::axis("move", {}), Action::button("hop", {})}, .seats = 2});
  course.floor();
  course.stand({});
  course.world.add(course.hero, Intent2DFromInput{.seat = 1, .jump = "hop"});
  auto& controls = course.game.service<Controls>();
  controls.join(1);
  controls.set_value("move", -1, 1);
  controls.tap("hop", 1);
  course.game.step();
  EXPECT_EQ(course.tally().jumps, 1);
  EXPECT_LT(course.at().x, 0);
}

TEST(ControllerMistakes, AreNamedAndTheOthersMoveOn) {
  const auto expect_refusal = [](const std::function<void(World&, Entity)>& spoil, const char* field) {
    Course course;
    course.enter({5, 0});
    course.world.add(course.hero, Label{"bad"});
    spoil(course.world, course.hero);
    course.enter({});
    EXPECT_THAT([&] { course.game.step(); }, refuses_with("'bad'", field));
    EXPECT_LT(course.at().y, 0) << field;
  };
  expect_refusal([](World& world, Entity bad) { world.add(bad, Platformer2D{.jump_height = NAN}); }, "jump_height");
  expect_refusal([](World& world, Entity bad) { world.add(bad, Platformer2D{.rise_seconds = 0}); }, "rise_seconds");
  expect_refusal([](World& world, Entity bad) { world.add(bad, Platformer2D{.speed = -0.5f}); }, "speed is -0.5");
  expect_refusal([](World& world, Entity bad) { world.add(bad, TopDown{.grid = -1}); }, "grid");
  expect_refusal([](World& world, Entity bad) { world.add(bad, Intent2D{.move = {NAN, 0}}); }, "move");
  expect_refusal([](World& world, Entity bad) { world.add(bad, Body2D{}); }, "Motion::kinematic");
  expect_refusal([](World& world, Entity bad) { world.remove<Collider2D>(bad); }, "Collider2D");
  expect_refusal([](World& world, Entity bad) { world.add(bad, Collider2D::box({0, 1})); }, "size");

  Course course;
  course.place({});
  EXPECT_THAT([&] { move_by(course, {NAN, 0}); }, refuses_with("Entity", "movement"));
  EXPECT_THAT([&] { move_by(course, {}, {.steepest = 45}); }, refuses_with("steepest", "radians"));
  Game bare;
  bare.use(Controllers{});
  EXPECT_THAT([&] { bare.start(); }, refuses_with("Physics2D{}"));
}

void mash_buttons(World& world) {
  Random& random = world.random("mash");
  world.each([&](Intent2D& intent) {
    if (random.chance(0.06f)) intent.move = {random.whole(-1, 1), random.whole(-1, 1)};
    if (random.chance(0.1f)) intent.jump = intent.dash = !intent.jump;
    intent.drop = random.chance(0.02f);
    intent.sprint = intent.move.y > 0;
  });
}

void build_cave(Course& course) {
  course.game.system("mash", Stage::fixed, mash_buttons);
  course.tiles({R"(################)",  //
                R"(#     #        #)",  //
                R"(#  --      ##  #)",  //
                R"(#       -     ##)",  //
                R"(## #   /\  --  #)",  //
                R"(#     /##\/#   #)",  //
                R"(################)"});
  course.block({{3, 0}, {4, 0.2f}});
  course.line({{12, 0}, {13, 0.4f}, {13.5f, 0}, {15, 2}});
  course.enter({2, 0.5f}, {.air_jumps = 1});
}

TEST(Mover, MashedButtonsNeverPutItInsideAnythingOrMakeItLeap) {
#ifdef REPRISE_SANITIZED
  constexpr int steps = 300;
#else
  constexpr int steps = 10'000;
#endif
  on_each_course([](Course& course) {
    build_cave(course);
    course.world.reseed(static_cast<u64>(course.options.build) * 2 + static_cast<u64>(course.options.space));
    int hovering = 0;
    for (int step = 0; step < steps; ++step) {
      const Vec2 before = course.at();
      course.game.step();
      SCOPED_TRACE(
          fmt::format("step {} from {}, {} to {}, {}", step, before.x, before.y, course.at().x, course.at().y));
      ASSERT_LT(distance(course.at(), before), 0.5f);
      hovering = !course.state().grounded && course.at().y == before.y ? hovering + 1 : 0;
      ASSERT_LT(hovering, 4);
      for (const Separation2D& piece :
           separations(course.world, course.shape(), course.at() * course.units, 0, {.exclude = course.hero})) {
        ASSERT_TRUE(piece.one_way) << piece.distance;
      }
    }
    EXPECT_FALSE(course.tally().crushed_by);
    EXPECT_GT(course.tally().jumps, steps / 100);
  });
}

TEST(ControllerRewind, RestoringAtAnyStepAndRunningOnGivesTheSameHash) {
#ifdef REPRISE_SANITIZED
  constexpr int steps = 30;
#else
  constexpr int steps = 300;
#endif
  Course course;
  build_cave(course);
  course.platform({{8, 3}, {10, 3.2f}}, {0.5f, -0.2f});
  course.enter({9, 3.3f});
  course.world.add(course.block({{4.2f, 0}, {4.8f, 0.6f}}), Body2D{});
  course.place({5.4f, 0.5f});
  course.world.add(course.hero, TopDown{});
  course.game.system("arrive", Stage::fixed, [](World& world, const Time& time) {
    if (time.step % 25 == 0) world.spawn(Transform::at(2, 4.5f), Collider2D::circle(0.2f), Platformer2D{});
  });
  Game& game = course.game.start();
  Past past(game, steps + 6);
  EXPECT_GT(course.tally().jumps, 0);
  past.expect_repeats_from_anywhere(6);
  past.expect_decoded_copies_to_repeat(6);
}

}  // namespace
}  // namespace reprise::test
