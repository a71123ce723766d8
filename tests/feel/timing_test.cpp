#include <reprise/feel.hpp>
#include <reprise/render2d.hpp>

#include "timed.hpp"

namespace reprise::test {
namespace {

using Pace = Timed;

TEST_F(Pace, TwoHitStopsHoldForTheLonger) {
  hit_stop(world, steps(4));
  hit_stop(world, steps(2));
  EXPECT_EQ(pace(6), "000011");
  hit_stop(world, steps(2));
  EXPECT_EQ(pace(1), "0");
  hit_stop(world, steps(3));
  EXPECT_EQ(pace(5), "00011");
}

TEST_F(Pace, TheSlowestSlowMotionHoldsAndTheGamesOwnScaleComesBack) {
  world.set_time_scale(2);
  slow_motion(world, 0.25f, steps(10));
  slow_motion(world, 0.125f, steps(6));
  EXPECT_EQ(pace(12), "100010101022");
  EXPECT_EQ(world.time().scale, 2);
}

TEST_F(Pace, APauseFreezesTheOtherCounters) {
  hit_stop(world, steps(2));
  slow_motion(world, 0.5f, steps(6));
  EXPECT_EQ(pace(1), "0");
  set_paused(world, true);
  EXPECT_TRUE(is_paused(world));
  EXPECT_EQ(pace(10), "0000000000");
  set_paused(world, false);
  EXPECT_EQ(pace(7), "0101011");
}

TEST_F(Pace, AButtonOrACommandPausesAndResumes) {
  game.service<Controls>().tap("pause");
  EXPECT_EQ(pace(3), "000");
  game.send(SetPaused{false});
  EXPECT_EQ(pace(2), "11");
  game.send(SetPaused{true});
  EXPECT_EQ(pace(2), "00");
  game.service<Controls>().tap("pause");
  EXPECT_EQ(pace(2), "11");
}

/// A runner, with every kind of tween and hold going on around it.
Game busy_game(bool with_feel) {
  Game game = timed_game();
  game.use(Render2D{});
  if (with_feel) game.use(Feel{});
  game.scene([](World& world) { world.spawn(Label{"runner"}, Transform{}, Gauge{}, Shape{}, Trail{}, Particles{}); });
  game.system("run", Stage::fixed, [](World& world, const Time& time) {
    const Entity runner = world.named("runner");
    world.get<Transform>(runner).move({1, 0});
    if (time.step % 7 == 0) hit_stop(world, steps(3));
    if (time.step % 11 == 0) slow_motion(world, 0.3f, steps(9));
    if (time.step % 13 != 1) return;
    sequence(world,
             {TweenStep::to(runner, &Gauge::value, 3, {.seconds = 0.1f, .ease = Ease::elastic_out, .relative = true}),
              TweenStep::cue("half"), TweenStep::to(&Weather::rain, 1, {.yoyo = true, .unscaled = true})});
    tween(world, runner, &Shape::opacity, 0.2f, {.repeat = TweenOptions::forever});
    burst(world, "explosion", runner);
    shake(world, 0.5f);
  });
  const auto pause = [](World& world, const Time& time) { set_paused(world, time.tick % 40 > 33); };
  game.system("pause", Stage::fixed, pause).every_tick();
  return game;
}

TEST(Holds, NothingDrawnEverMovesBackwardsOrDriftsWhileFrozen) {
  Game game = busy_game(false);
  const World& world = game.start().world();
  float last = 0, last_scale = 1;
  for (int frame = 0; frame < 600; ++frame) {
    game.frame(1 / 144.0);
    const float x = drawn_pose(world, world.named("runner")).at.x, scale = world.time().scale;
    ASSERT_GE(x, last - 1e-4f) << frame;
    if (scale == 0 && last_scale == 0) {
      ASSERT_EQ(x, last) << frame;
      ASSERT_NEAR(x, world.get<Transform>(world.named("runner")).position.x, 1e-4f);
    }
    // Slow motion leaves no part of a step behind, which would make full speed judder.
    if (scale == 1 && last_scale == 1 && frame > 5) {
      ASSERT_NEAR(x - last, 60 / 144.f, 1e-3f) << frame;
    }
    last = x;
    last_scale = scale;
  }
  EXPECT_GT(last, 50);
}

TEST(Holds, TheHashIsTheSameAtAnyFrameRateAfterAnyRestoreAndWithoutFeel) {
  constexpr u64 ticks = 120;
  Game plain = busy_game(false);
  std::vector<u64> hashes{plain.start().hash()};
  Game fork = plain.fork(), decoded = busy_game(true);
  decoded.start();
  while (plain.ticks() < ticks) {
    const Snapshot before = plain.snapshot();
    decoded.decode(plain.encode());
    plain.step(3);
    plain.restore(before);
    plain.step();
    decoded.step();
    Record record;
    plain.gather(record);
    fork.tick(record);
    ASSERT_EQ(fork.hash(), hashes.emplace_back(plain.hash()));
    ASSERT_EQ(decoded.hash(), hashes.back());
  }
  EXPECT_THAT(plain.world().resource<Heard>().cues, mentions("half@7"));
  for (const double rate : {30, 144}) {
    Game game = busy_game(true);
    const auto check = [&] { EXPECT_EQ(game.hash(), hashes.at(game.ticks())) << rate; };
    while (game.ticks() < ticks) game.frame(1 / rate, {.after_tick = check});
  }
}

}  // namespace
}  // namespace reprise::test
