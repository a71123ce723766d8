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

std::vector<u64> hashes_of(Game& game, int steps) {
  std::vector<u64> hashes;
  for (int step = 0; step < steps; ++step) {
    game.step();
    hashes.push_back(game.hash());
  }
  return hashes;
}

using Rewind = testing::TestWithParam<bool>;
INSTANTIATE_TEST_SUITE_P(Lanes, Rewind, testing::Bool(),
                         [](const auto& run) { return run.param ? "widest" : "narrow"; });

TEST_P(Rewind, RestoringAtAnyStepAndRunningOnGivesTheSameHashes) {
  Game game = scrapyard_game(GetParam());
  std::vector<Snapshot> snapshots;
  std::vector<u64> hashes;
  std::vector<int> order;
  for (int step = 0; step < scrapyard_steps; ++step) {
    snapshots.push_back(game.snapshot());
    hashes.push_back(hashes_of(game, 1)[0]);
    order.push_back(step);
  }
  const auto tally = game.world().resource<scrapyard::Tally>();
  for (const u32 times : {tally.starts, tally.ends, tally.hits, tally.enters, tally.exits, tally.joints, tally.despawns,
                          tally.sleeps, tally.wakes}) {
    EXPECT_GE(times, 5);
  }
  // Out of order, so that each restore lands on the caches of another past or future.
  Random(5).shuffle(order);
  for (const int from : order) {
    game.restore(snapshots[from]);
    for (int step = from; step < (from % 60 == 0 ? scrapyard_steps : std::min(from + 4, scrapyard_steps)); ++step) {
      ASSERT_EQ(hashes_of(game, 1)[0], hashes[step]) << "from " << from << " to " << step;
    }
  }
}

TEST_P(Rewind, AnAbandonedFutureLeavesNoTrace) {
  Game straight = scrapyard_game(GetParam(), 2), wanderer = scrapyard_game(GetParam(), 2);
  for (int round = 0; round < 40; ++round) {
    const Snapshot kept = wanderer.snapshot();
    if (round % 2 == 0) wanderer.world().reseed(round + 100);
    wanderer.step(1 + round % 7);
    wanderer.restore(kept);
    ASSERT_EQ(hashes_of(wanderer, 6), hashes_of(straight, 6)) << round;
  }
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
  EXPECT_EQ(fmt::format("{:016x}", game.hash()), "802360a74600b676");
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
