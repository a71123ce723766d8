#include <gtest/gtest.h>

#include <vector>

#include <reprise/melee/buffer.hpp>

namespace reprise {
namespace {

struct ServedBuffer {
  void serve(Attempt answer, int steps = 1) {
    for (int step = 0; step < steps; ++step) {
      buffer.serve([&](int) { return answer; },
                   [&](WaitingPress press, InputBuffer::Outcome) { left.push_back(press); });
      EXPECT_TRUE(buffer.adds_up());
    }
  }

  InputBuffer buffer;
  std::vector<WaitingPress> left;
};

TEST(InputBuffer, APressWaitsForExactlyItsWindow) {
  for (const int busy_steps : {0, 9, 10}) {
    ServedBuffer served;
    served.buffer.push(7);
    served.serve(Attempt::not_yet, busy_steps);
    served.serve(Attempt::accepted);
    EXPECT_EQ(served.buffer.counts.accepted, busy_steps <= 9 ? 1 : 0);
    EXPECT_EQ(served.buffer.counts.expired, busy_steps <= 9 ? 0 : 1);
    EXPECT_EQ(served.buffer.counts.buffered, busy_steps > 0 ? 1 : 0);
    ASSERT_EQ(served.left.size(), 1U);
    EXPECT_EQ(served.left[0].steps, busy_steps > 0 ? 9 : 0);
  }
}

TEST(InputBuffer, ACarriedPressKeepsItsWindowAndItsAge) {
  ServedBuffer served;
  served.buffer.push(7);
  served.serve(Attempt::carried, 30);
  served.serve(Attempt::not_yet, 9);
  served.serve(Attempt::accepted);
  EXPECT_EQ(served.buffer.counts.accepted, 1);
  EXPECT_EQ(served.left.at(0).steps, 39);
}

TEST(InputBuffer, AStepAcceptsOnlyTheOldestAndTheRestAreAllCounted) {
  ServedBuffer served;
  for (int action = 0; action < 5; ++action) EXPECT_EQ(served.buffer.push(action), action < 4);
  served.serve(Attempt::accepted, 2);
  EXPECT_EQ(served.left.at(0).action, 0);
  EXPECT_EQ(served.left.at(1).action, 1);
  served.serve(Attempt::refused);
  served.buffer.push(5);
  served.buffer.clear([](WaitingPress press) { EXPECT_EQ(press.action, 5); });
  const BufferCounts counts = served.buffer.counts;
  EXPECT_EQ((std::vector{counts.accepted, counts.refused, counts.overflow, counts.dropped}), (std::vector{2, 2, 1, 1}));
  EXPECT_TRUE(served.buffer.adds_up());
  ++served.buffer.counts.pushed;
  EXPECT_FALSE(served.buffer.adds_up());
}

}  // namespace
}  // namespace reprise
