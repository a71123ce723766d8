#pragma once

// What a module with state of its own must pass.

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include <reprise/core.hpp>

namespace reprise::test {

/// Steps the game, and gives its hash after each step.
inline std::vector<u64> hashes_of(Game& game, int steps) {
  std::vector<u64> hashes;
  hashes.reserve(steps);
  for (int step = 0; step < steps; ++step) {
    game.step();
    hashes.push_back(game.hash());
  }
  return hashes;
}

/// A run of a game: a snapshot before each step, and the hash after it.
class Past {
 public:
  Past(Game& game, int steps) : game_(game) {
    snapshots_.reserve(steps);
    hashes_.reserve(steps);
    for (int step = 0; step < steps; ++step) {
      snapshots_.push_back(game.snapshot());
      hashes_.push_back(hashes_of(game, 1)[0]);
    }
  }

  /// Restores the game to before a step, and runs on for `steps` or to the end of the run.
  void expect_a_repeat(int from, int steps) {
    game_.restore(snapshots_[from]);
    expect_the_same(game_, from, steps);
  }

  /// From every step, out of order, so that each restore lands on the caches of another past or future.
  void expect_repeats_from_anywhere(int steps) {
    std::vector<int> order(snapshots_.size());
    std::iota(order.begin(), order.end(), 0);
    Random(5).shuffle(order);
    for (const int from : order) ASSERT_NO_FATAL_FAILURE(expect_a_repeat(from, steps));
  }

  /// The same of a copy that is decoded at each step.
  void expect_decoded_copies_to_repeat(int steps) {
    for (int from = 0; from < std::ssize(snapshots_); ++from) {
      game_.restore(snapshots_[from]);
      Game copy = game_.fork();
      copy.decode(game_.encode());
      ASSERT_NO_FATAL_FAILURE(expect_the_same(copy, from, steps));
    }
  }

 private:
  void expect_the_same(Game& game, int from, int steps) const {
    for (int step = from; step < std::min<int>(from + steps, std::ssize(hashes_)); ++step) {
      ASSERT_EQ(hashes_of(game, 1)[0], hashes_[step]) << "from " << from << " to " << step;
    }
  }

  Game& game_;
  std::vector<Snapshot> snapshots_;
  std::vector<u64> hashes_;
};

/// Of two equal games, one keeps trying a future and coming back. `probe` may use its caches straight after that.
inline void expect_no_trace_of_abandoned_futures(Game& straight, Game& wanderer, void (*probe)(const World&)) {
  for (int round = 0; round < 40; ++round) {
    const Snapshot kept = wanderer.snapshot();
    if (round % 4 != 3) wanderer.world().reseed(round + 100);
    wanderer.step(1 + round % 9);
    wanderer.restore(kept);
    if (round % 3 != 0) probe(wanderer.world());
    ASSERT_EQ(wanderer.hash(), straight.hash()) << "round " << round;
    ASSERT_EQ(hashes_of(wanderer, 6), hashes_of(straight, 6)) << "round " << round;
    const std::vector<Difference> found = wanderer.differences(straight);
    ASSERT_TRUE(found.empty()) << "round " << round << ": " << found[0].path;
  }
}

}  // namespace reprise::test
