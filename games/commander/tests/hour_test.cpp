#include "support/hour.hpp"

#include <gtest/gtest.h>

#include "program.hpp"

namespace commander {
namespace {

TEST(DISABLED_Hour, TheBotFightsMissionAfterMissionAndTheHeapStaysFlat) {
  Program played = program();
  played.asset_folder = COMMANDER_FOLDER "/assets";
  Game game = make_game(played);
  Bot captain = mission_bot();
  int endings = 0, victories = 0;
  test::expect_flat_heap_for_an_hour(game, [&](const World& world, Controls& controls, Random& random) {
    const auto& mission = world.resource<Mission>();
    if (mission.phase <= Phase::battle) return captain(world, controls, random);
    // Long enough for the ending's screen to come up.
    if (world.time().step != mission.phase_step + steps_in(5)) return;
    ++endings;
    victories += mission.phase == Phase::won ? 1 : 0;
    captain = mission_bot();
    controls.release_all();
    controls.tap("onward");
  });
  fmt::print("The bot won {} of {} missions\n", victories, endings);
  EXPECT_GE(endings, 10);
  EXPECT_GT(victories, 0);
}

}  // namespace
}  // namespace commander
