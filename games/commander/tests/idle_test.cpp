#include <gtest/gtest.h>

#include <reprise/desktop.hpp>
#include <reprise/input.hpp>

#include "rules/mission/mission.hpp"
#include "rules/rules.hpp"

namespace commander {
namespace {

TEST(IdleCommander, LosesTheStandardThoughTheFieldWasClearBetweenWaves) {
  Game game({.space = Space::world3d});
  assets_of(game).set_reader(folder_reader(COMMANDER_FOLDER "/assets"));
  add_rules(game);
  game.start().service<Controls>().tap("onward");
  const auto mission = [&] { return game.world().resource<Mission>(); };
  bool was_clear = false;
  while (mission().phase <= Phase::battle && game.ticks() < steps_in(400)) {
    game.step();
    was_clear = was_clear || (mission().theirs == 0 && mission().phase == Phase::battle);
  }
  EXPECT_TRUE(was_clear);
  EXPECT_EQ(mission().phase, Phase::lost);
  EXPECT_EQ(mission().taken, 1);
}

}  // namespace
}  // namespace commander
