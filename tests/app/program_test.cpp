#include <gtest/gtest.h>

#include <reprise/app/program.hpp>
#include <reprise/content/preferences.hpp>

#include "app/playthrough.hpp"
#include "support/refusal.hpp"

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

TEST(Programs, KnowTheSystemsReducedMotionWhileTheyAreDefined) {
  for (const bool asked : {false, true}) {
    bool seen = !asked;
    const Program program{.define = [&](Game& game) { seen = preferences_of(game).reduced_motion; }};
    detail::make_game(program, {}, {}, asked);
    EXPECT_EQ(seen, asked);
  }
}

TEST(Programs, PostersRunForUpToAnHourAndMeasureUpTo8192) {
  const auto with_poster = [](IVec2 size) {
    return make_game({.steps_per_second = 1, .define = [](Game&) {}, .posters = {{"wide", size, 1, [](Studio&) {}}}});
  };
  EXPECT_THAT([&] { with_poster({8193, 1}); }, refuses_with("'wide'", "1 to 8192"));
  Game game = with_poster({8192, 1});
  const Studio studio(game.start(), {8192, 1}, {});
  studio.settle(3600);
  EXPECT_EQ(game.ticks(), 3600U);
  EXPECT_THAT([&] { studio.settle(3600.5); }, refuses_with("0 to 3600"));
}

}  // namespace
}  // namespace reprise::test
