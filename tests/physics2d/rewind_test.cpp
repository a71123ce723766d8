#include "support/rewind.hpp"

#include "physics2d/kernels/kernels.hpp"
#include "scrapyard.hpp"
#include "yard.hpp"

namespace reprise::test {
namespace {

constexpr int scrapyard_steps = 300;

Game scrapyard_game(bool wide_lanes, u64 seed = 1) {
  Game game({.seed = seed});
  scrapyard::define(game, wide_lanes);
  game.start();
  return game;
}

using Rewind = testing::TestWithParam<bool>;
INSTANTIATE_TEST_SUITE_P(Lanes, Rewind, testing::Bool(),
                         [](const auto& run) { return run.param ? "widest" : "narrow"; });

TEST_P(Rewind, RestoringAtAnyStepAndRunningOnGivesTheSameHashes) {
  Game game = scrapyard_game(GetParam());
  Past past(game, scrapyard_steps);
  const auto tally = game.world().resource<scrapyard::Tally>();
  for (const u32 times : {tally.starts, tally.ends, tally.hits, tally.enters, tally.exits, tally.joints, tally.despawns,
                          tally.sleeps, tally.wakes}) {
    EXPECT_GE(times, 5);
  }
  past.expect_repeats_from_anywhere(4);
  for (int from = 0; from < scrapyard_steps; from += 60) past.expect_a_repeat(from, scrapyard_steps);
}

TEST_P(Rewind, AnAbandonedFutureLeavesNoTrace) {
  Game straight = scrapyard_game(GetParam(), 2), wanderer = scrapyard_game(GetParam(), 2);
  expect_no_trace_of_abandoned_futures(straight, wanderer,
                                       [](const World& world) { raycast(world, {0, 9}, {0, -1}, 20); });
}

TEST_P(Rewind, AForkAndADecodedCopyAtTheOtherWidthRunOnAlike) {
  Game game = scrapyard_game(GetParam(), 3), joiner = scrapyard_game(!GetParam(), 4);
  for (int round = 0; round < 6; ++round) {
    Game fork = game.fork();
    joiner.decode(game.encode());
    const std::vector<u64> hashes = hashes_of(game, 35);
    ASSERT_EQ(hashes_of(fork, 35), hashes);
    ASSERT_EQ(hashes_of(joiner, 35), hashes);
  }
}

// Every compiler and processor must come to this. Only a deliberate change to the simulation may alter it.
TEST_P(Rewind, TheGoldenHash) {
  Game game = scrapyard_game(GetParam());
  game.step(600);
  EXPECT_EQ(fmt::format("{:016x}", game.hash()), "6c9413942376069b");
}

TEST(Lanes, BothWidthsGiveTheSameBits) {
  if (&physics::widest_kernels() == &physics::baseline_kernels) GTEST_SKIP() << "This processor has only one width.";
  for (u64 seed = 10; seed < 13; ++seed) {
    Game wide = scrapyard_game(true, seed), narrow = scrapyard_game(false, seed);
    ASSERT_EQ(hashes_of(wide, scrapyard_steps), hashes_of(narrow, scrapyard_steps)) << seed;
    EXPECT_EQ(wide.encode(), narrow.encode());
  }
}

}  // namespace
}  // namespace reprise::test
