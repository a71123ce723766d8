#include "input/played.hpp"

namespace reprise::test {
namespace {

struct Presses : testing::Test, Played {};

struct TickPresses {
  int count = 0;
};

TEST(RandomFrames, EveryPressIsSeenExactlyOnce) {
  for (u64 seed = 1; seed <= 100; ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    Random random(seed);
    Played played;
    World& warped = played.game.add_world("warped");
    warped.system("watch", Stage::fixed, watch);
    warped
        .system("count", Stage::fixed,
                [](const Input& input, TickPresses& seen) { seen.count += input.pressed("jump"); })
        .every_tick();

    int made = 0;
    bool down = false;
    for (int frame = 0; frame < 200; ++frame) {
      for (int flips = random.pick(std::array{0, 0, 0, 0, 0, 1, 1, 2, 4}); flips > 0; --flips) {
        down = !down;
        made += down;
        down || random.chance(0.8f) ? played.key("Space", down) : played.send(FocusLostEvent{});
      }
      if (random.chance(0.1f)) warped.set_time_scale(random.pick(std::array{0.f, 0.1f, 0.5f, 1.f, 2.5f}));
      played.game.frame(random.pick(std::array{0., 0.001, 1. / 144, 1. / 60, 1. / 30, 0.07, 1.}));
    }
    played.key("Space", false);
    warped.set_time_scale(1);
    const SeatSeen seen = played.after(200);
    ASSERT_GT(made, 30);
    ASSERT_EQ(seen.presses, made);
    ASSERT_EQ(seen.pressed_steps, made);
    ASSERT_EQ(seen.releases + seen.cancels, made);
    ASSERT_EQ(warped.resource<Seen>().seats[0].presses, made);
    ASSERT_EQ(warped.resource<TickPresses>().count, made);
  }
}

TEST_F(Presses, ADoubleTapInOneFrameIsTwoPressesInOrder) {
  tap("Space");
  tap("Space");
  game.frame(0);
  for (const bool held : {true, false, true, false, false}) EXPECT_EQ(after(1).held, held);
}

TEST_F(Presses, WaitForAFrozenWorld) {
  game.start().world().set_time_scale(0);
  tap("Space");
  tap("Space");
  for (int tick = 0; tick < 10; ++tick) {
    send(MouseMoveEvent{{}, {1, 2}});
    EXPECT_EQ(after(1).presses, 0);
  }
  game.world().set_time_scale(1);
  EXPECT_TRUE(after(1).held);
  EXPECT_THAT(seen().aim.motion, points(10, 20));
  EXPECT_FALSE(after(1).held);
  EXPECT_EQ(seen().presses, 2);
  EXPECT_EQ(seen().pressed_steps, 1);
}

TEST_F(Presses, ShowInOnlyTheFirstOfASpedUpWorldsSteps) {
  game.start().world().set_time_scale(3);
  key("Space");
  send(MouseMoveEvent{{}, {1, 2}});
  EXPECT_EQ(after(1).pressed_steps, 1);
  EXPECT_EQ(seen().held_steps, 3);
  EXPECT_THAT(seen().aim.motion, points(0, 0));
}

TEST_F(Presses, AnEveryTickSystemPausesAndResumes) {
  const auto pause = [](const Input& input, World& world) {
    if (input.pressed("zoom")) world.set_time_scale(1 - world.time().scale);
  };
  game.system("pause", Stage::fixed, pause).every_tick();
  for (const u64 steps : {0, 5, 5, 10}) {
    controls().tap("zoom");
    game.step(5);
    EXPECT_EQ(game.world().time().step, steps);
  }
}

TEST_F(Presses, ThatAreWaitingAreInSnapshotsHashesAndEncodings) {
  game.start().world().set_time_scale(0);
  Game untouched = game.fork();
  Record idle;
  game.gather(idle);
  for (int tick = 0; tick < 3; ++tick) untouched.tick(idle);
  tap("Space");
  game.step(3);
  EXPECT_NE(game.hash(), untouched.hash());
  ASSERT_EQ(game.differences(untouched).size(), 1u);
  EXPECT_THAT(game.differences(untouched)[0].path, mentions("InputState.channels[1]"));

  const Snapshot waiting = game.snapshot();
  const Bytes encoded = game.encode();
  for (int round = 0; round < 3; ++round) {
    if (round == 1) game.restore(waiting);
    if (round == 2) game.decode(encoded);
    EXPECT_EQ(seen().presses, 0);
    game.world().set_time_scale(1);
    EXPECT_EQ(after(2).presses, 1);
  }
}

TEST_F(Presses, AForkIsDrivenByControlsOfItsOwn) {
  key("Space");
  game.step();
  Game fork = game.fork();
  Controls own = controls();
  own.set_axis("move", {1, 0});
  own.tap("fire");
  for (Record record; fork.ticks() < 4; fork.tick(record)) own.write(record);
  const SeatSeen there = fork.world().resource<Seen>().seats[0];
  EXPECT_EQ(there.held_steps, 4);
  EXPECT_EQ(there.fires, 1);
  EXPECT_THAT(there.move, points(1, 0));
  EXPECT_EQ(after(3).fires, 0);
  EXPECT_EQ(seen().move, Vec2(0));
}

TEST_F(Presses, BeyondAHundredWaitingAreDroppedWithoutStickingTheButton) {
  for (int count = 0; count < 500; ++count) tap("Space");
  EXPECT_EQ(after(300).presses, 100);
  EXPECT_FALSE(seen().held);
}

}  // namespace
}  // namespace reprise::test
