#include "lab/gate/performance.hpp"

#include <gtest/gtest.h>

namespace reprise::lab::gate {
namespace {

TEST(Percentiles, LeaveThePrewarmOutAndPoolTheRepeats) {
  std::vector<Attempt> attempts(2);
  attempts[0].result.frames = {{0.1, 500, 500}, {0.75, 30, 30}};
  for (int cost = 100; cost >= 1; --cost) attempts[cost % 2].result.frames.push_back({1, cost / 10.0, cost / 100.0});
  attempts[0].result.systems = {{"a", 3, 1, 5}, {"b", 2, 1, 5}};
  attempts[1].result.systems = {{"b", 4, 2, 5}};

  const Performance found = measure_performance({}, attempts);
  EXPECT_EQ(found.prewarm_frames, 2U);
  EXPECT_EQ(found.prewarm_max_ms, 500);
  EXPECT_EQ((std::vector{found.p50_ms, found.p95_ms, found.p99_ms, found.worst_ms, found.simulation_p95_ms}),
            (std::vector{5.0, 9.5, 9.9, 10.0, 0.95}));
  EXPECT_TRUE(found.misses.empty());
  ASSERT_EQ(found.systems.size(), 2U);
  EXPECT_EQ(found.systems[0].name, "b");
  EXPECT_EQ(found.systems[0].total_ms, 6);
  EXPECT_EQ(found.systems[0].worst_ms, 2);
}

TEST(Percentiles, TheFrameBudgetCoversTheLaterPrewarm) {
  std::vector<Attempt> attempts(1);
  attempts[0].result.frames = {{0.2, 90, 0}, {0.5, 34, 0}};
  const Performance found = measure_performance({}, attempts);
  EXPECT_TRUE(std::isnan(found.p95_ms));
  ASSERT_EQ(found.misses.size(), 1U);
  EXPECT_EQ(found.misses[0].code, "frame_budget_exceeded");
  EXPECT_EQ(found.misses[0].time, 0.5);
}

}  // namespace
}  // namespace reprise::lab::gate
