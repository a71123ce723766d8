#include "watched.hpp"

namespace reprise::test {
namespace {

using lab::watch::Timeline;

struct OnATimeline : Watched {
  /// Gives the hash at each step.
  std::vector<u64> fill(Timeline& timeline, int steps) {
    std::vector<u64> hashes{game.hash()};
    for (int step = 0; step < steps; ++step) {
      game.service<Controls>().set_value("glide", step % 7 < 5 ? 1 : -1);
      game.service<Controls>().hold("hop", step % 10 == 0);
      Record record;
      game.gather(record);
      timeline.append(record);
      game.tick(timeline.next_record());
      timeline.after_tick();
      hashes.push_back(game.hash());
    }
    return hashes;
  }

  Game game = lab::start_game(rink, {});
};

TEST_F(OnATimeline, EveryStepIsReachedFromEitherSideWithNoEffects) {
  Timeline timeline(game, {});
  const std::vector<u64> hashes = fill(timeline, 100);
  int heard = 0;
  game.on([&](const Hopped&) { ++heard; });
  for (u64 turn = 0; turn <= 100; ++turn) {
    const u64 step = turn * 37 % 101;
    timeline.seek(step);
    ASSERT_EQ(game.hash(), hashes[step]) << step;
  }
  timeline.seek(5000);
  EXPECT_EQ(timeline.position(), 100u);
  EXPECT_EQ(heard, 0);
}

TEST_F(OnATimeline, SnapshotsSpreadOutToStayUnderTheMemoryLimit) {
  for (int count = 0; count < 200; ++count) game.world().spawn(Transform{});
  constexpr std::size_t limit = 1 << 20;
  int ticks = 0;
  Timeline timeline(game, {.memory_limit = limit, .on_step = [&](const Game&) { ++ticks; }});
  const std::vector<u64> hashes = fill(timeline, 3000);
  EXPECT_GT(timeline.spacing(), 30u);
  EXPECT_LE(timeline.bytes(), limit);
  for (const u64 step : {2999, 1, 1500, 1439}) {
    ticks = 0;
    timeline.seek(step);
    EXPECT_EQ(game.hash(), hashes[step]);
    EXPECT_LT(ticks, timeline.spacing());
  }
}

TEST_F(OnATimeline, ACutForgetsTheOldFuture) {
  Timeline timeline(game, {});
  fill(timeline, 100);
  timeline.seek(41);
  timeline.cut();
  EXPECT_EQ(timeline.length(), 41u);
  const std::vector<u64> hashes = fill(timeline, 59);
  timeline.seek(0);
  timeline.seek(100);
  EXPECT_EQ(game.hash(), hashes.back());
}

}  // namespace
}  // namespace reprise::test
