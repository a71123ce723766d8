#include <reprise/action.hpp>
#include <reprise/core.hpp>

#include "support/refusal.hpp"

namespace reprise::test {
namespace {

struct Lanes : testing::Test {
  /// A letter for each of the next steps: windup, a pulse's number, recovery, cooling down or ready.
  std::string play(int steps) {
    std::string shown;
    for (int step = 0; step < steps; ++step, lane.advance()) {
      const char idle = lane.ready() ? '.' : 'c';
      shown += std::string{idle, 'w', static_cast<char>('0' + lane.pulse()), 'r'}[static_cast<int>(lane.phase)];
    }
    return shown;
  }

  Game game{{.steps_per_second = 10}};
  World& world = game.world();
  AbilityLane lane;
};

TEST_F(Lanes, PlayEachPhaseForItsStepsAndShareOutThePulses) {
  ASSERT_TRUE(lane.start(world, {.windup = 0.2f, .active = 0.6f, .recovery = 0.1f, .cooldown = 0.2f, .pulses = 3}));
  EXPECT_EQ(play(13), "ww001122rcc..");
}

TEST_F(Lanes, PassOverEmptyPhasesButAlwaysActForAStep) {
  lane.start(world, {});
  EXPECT_TRUE(lane.entered(AbilityPhase::active));
  EXPECT_EQ(play(3), "0..");
}

TEST_F(Lanes, RefuseASecondStartUntilReadyButChainAtOnce) {
  const AbilityTimeline times{.windup = 0.1f, .cooldown = 0.1f};
  lane.start(world, times);
  const u32 first = lane.attack;
  for (int step = 0; step < 3; ++step, lane.advance()) EXPECT_FALSE(lane.start(world, times));
  EXPECT_EQ(lane.attack, first);
  EXPECT_TRUE(lane.start(world, times));
  const u32 second = lane.attack;
  lane.chain(world, times);
  EXPECT_TRUE(first != second && second != lane.attack && first != lane.attack);
}

TEST_F(Lanes, HoldUntilReleasedAndForTheirOwnTimeAtLeast) {
  const AbilityTimeline guard{.active = 0.3f, .recovery = 0.1f, .held = true};
  lane.start(world, guard);
  EXPECT_EQ(play(6), "000000");
  EXPECT_LT(lane.progress(), 1);
  lane.release();
  EXPECT_EQ(play(3), "0r.");
  lane.start(world, guard);
  lane.release();
  EXPECT_EQ(play(5), "000r.");
}

TEST_F(Lanes, CancelIntoTheCooldown) {
  lane.start(world, {.windup = 1, .cooldown = 0.2f});
  lane.cancel();
  EXPECT_EQ(play(3), "cc.");
  lane.cancel();
  EXPECT_TRUE(lane.ready());
}

TEST_F(Lanes, RefuseTimesAndPulsesThatCannotBe) {
  EXPECT_THAT([&] { lane.start(world, {.windup = -1}); }, refuses_with("ability's phase"));
  EXPECT_THAT([&] { lane.start(world, {.active = 0.2f, .pulses = 3}); }, refuses_with("3 pulses in 2 active steps"));
  EXPECT_FALSE(lane.busy());
}

TEST(Receipts, AcceptEachAttackPulseAndHurtboxOnceAndKeepTheNewest) {
  HitReceipts receipts;
  for (const HitReceipt each : {HitReceipt{1, 0, 0}, HitReceipt{1, 1, 0}, HitReceipt{1, 0, 1}, HitReceipt{2, 0, 0}}) {
    EXPECT_TRUE(receipts.accept(each));
    EXPECT_FALSE(receipts.accept(each));
  }
  for (u32 attack = 3; attack < 100; ++attack) ASSERT_TRUE(receipts.accept({attack}));
  EXPECT_FALSE(receipts.accept({68}));
  EXPECT_TRUE(receipts.accept({67}));
}

}  // namespace
}  // namespace reprise::test
