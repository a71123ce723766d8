#include <gtest/gtest.h>

#include <reprise/app/program.hpp>

namespace reprise::test {
namespace {

u64 ticks_in_a_stall(Program program) {
  program.define = [](Game&) {};
  Game game = make_game(program);
  game.start().frame(0.2);
  return game.ticks();
}

TEST(Programs, CatchUpOnATwelfthOfASecondUnlessTheySayOtherwise) {
  EXPECT_EQ(ticks_in_a_stall({}), 5U);
  EXPECT_EQ(ticks_in_a_stall({.steps_per_second = 600}), 50U);
  EXPECT_EQ(ticks_in_a_stall({.max_steps_per_frame = 2}), 2U);
}

TEST(Programs, CanLeaveOutTheTransforms) {
  EXPECT_FALSE(make_game({.transforms = false, .define = [](Game&) {}}).options().transforms);
}

}  // namespace
}  // namespace reprise::test
