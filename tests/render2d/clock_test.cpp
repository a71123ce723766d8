#include <gmock/gmock.h>

#include <reprise/core/game.hpp>
#include <reprise/render2d/clock.hpp>

namespace reprise::test {
namespace {

TEST(SmoothNow, MovesInEveryFrameAndStopsWithItsWorld) {
  Game game({.steps_per_second = 10});
  std::vector<float> seen;
  game.system("look", Stage::update, [&seen](const Time& time) { seen.push_back(smooth_now(time)); });
  for (int frame = 1; frame <= 10; ++frame) {
    game.frame(0.03);
    EXPECT_NEAR(seen.back(), 0.03 * frame, 1e-4);
  }
  game.world().set_time_scale(0);
  game.run(0.5);
  const float frozen = seen.back();
  game.frame(0.03);
  EXPECT_EQ(seen.back(), frozen);
}

}  // namespace
}  // namespace reprise::test
