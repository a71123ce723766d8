#include <gtest/gtest.h>

#include <reprise/melee/timeline.hpp>

namespace reprise {
namespace {

TEST(ActionMarks, EachWindowSaysWhatMayTurnOrCutIt) {
  constexpr ActionMarks marks{.live_from = 0.4f, .live_to = 0.6f, .chain = 0.75f, .free = 0.9f};
  const auto expect = [&](float phase, ActionWindow window, float redirect, bool dodge, bool guard, bool chain) {
    const Interruption now = interruption_at(marks, phase);
    EXPECT_TRUE(now.window == window && now.redirect == redirect && now.can_dodge == dodge && now.can_guard == guard &&
                now.can_chain == chain)
        << phase;
  };
  expect(0.399f, ActionWindow::windup, 1, true, true, false);
  expect(0.4f, ActionWindow::early_strike, 0.35f, true, false, false);
  expect(0.469f, ActionWindow::early_strike, 0.35f, true, false, false);
  expect(0.471f, ActionWindow::committed, 0, false, false, false);
  expect(0.6f, ActionWindow::recovery, 0, true, true, false);
  expect(0.75f, ActionWindow::recovery, 0, true, true, true);
  expect(0.9f, ActionWindow::free, 1, true, true, true);
}

TEST(DefenceTimeline, BoundariesAreExactAt30And60And120StepsASecond) {
  struct FirstSteps {
    int rate, perfect, held, down, mended, rolling, recovery, done;
  };
  constexpr DefenceTimeline timeline;
  for (const FirstSteps first : {FirstSteps{30, 2, 7, 3, 30, 4, 7, 12}, FirstSteps{60, 4, 14, 5, 60, 8, 14, 24},
                                 FirstSteps{120, 8, 27, 10, 120, 15, 27, 48}}) {
    const auto changes = [&](auto window_at, int step, auto from, auto to) {
      EXPECT_TRUE((timeline.*window_at)(step - 1, first.rate) == from && (timeline.*window_at)(step, first.rate) == to)
          << "step " << step << " at " << first.rate;
    };
    changes(&DefenceTimeline::guard_at, first.perfect, GuardWindow::raising, GuardWindow::perfect);
    changes(&DefenceTimeline::guard_at, first.held, GuardWindow::perfect, GuardWindow::held);
    changes(&DefenceTimeline::release_at, first.down, GuardWindow::releasing, GuardWindow::down);
    changes(&DefenceTimeline::break_at, first.mended, GuardWindow::broken, GuardWindow::down);
    changes(&DefenceTimeline::dodge_at, 0, DodgeWindow::startup, DodgeWindow::invulnerable);
    changes(&DefenceTimeline::dodge_at, first.rolling, DodgeWindow::invulnerable, DodgeWindow::rolling);
    changes(&DefenceTimeline::dodge_at, first.recovery, DodgeWindow::rolling, DodgeWindow::recovery);
    changes(&DefenceTimeline::dodge_at, first.done, DodgeWindow::recovery, DodgeWindow::done);
  }
}

TEST(SweptBlade, FindsABodyBetweenTwoPosesThatBothMissIt) {
  const HurtCapsule body{.feet = {0, 5, 0}, .radius = 0.3f};
  const BladePose left{{-2, 6, 1}, {-2, 6, -1}}, right{{2, 6, 1}, {2, 6, -1}};
  EXPECT_FALSE(sweep_blade(left, left, 0.1f, body));
  EXPECT_FALSE(sweep_blade(right, right, 0.1f, body));
  const auto contact = sweep_blade(left, right, 0.1f, body);
  ASSERT_TRUE(contact);
  EXPECT_NEAR(contact->share, 0.4f, 0.003f);
  EXPECT_TRUE(nearly(contact->point, {-0.3f, 6, 0}, 1e-3f));
}

TEST(SweptBlade, PassesOverAHeadAndMeetsItFromAbove) {
  const HurtCapsule body{.radius = 0.3f};
  EXPECT_FALSE(sweep_blade({{-2, 2.11f, 1}, {-2, 2.11f, -1}}, {{2, 2.11f, 1}, {2, 2.11f, -1}}, 0.1f, body));
  const auto upright = sweep_blade({{0, 4, 0}, {0, 3, 0}}, {{0, 2, 0}, {0, 1, 0}}, 0.1f, body);
  ASSERT_TRUE(upright);
  EXPECT_TRUE(nearly(upright->point, {0, 2, 0}, 1e-3f));
  EXPECT_TRUE(sweep_blade({{0, 1, 0}, {0, 1, 0}}, {{0, 1, 0}, {0, 1, 0}}, 0, body));
}

}  // namespace
}  // namespace reprise
