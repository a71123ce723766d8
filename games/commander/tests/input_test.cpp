#include <gtest/gtest.h>

#include <reprise/action.hpp>
#include <reprise/input.hpp>
#include <reprise/screens.hpp>

#include "rules/hero/presses.hpp"
#include "rules/rules.hpp"

namespace commander {
namespace {

// The menu answers to Space in a frame and not in a tick, so no scenario could agree on this at every rate.
TEST(CommanderInput, PauseOnTheRollsKeyResumesWithoutRolling) {
  Game game;
  game.use(Timing{});
  add_requests(game);
  add_answers(game);
  game.use(Screens{});
  spawn_commander(game.start().world(), {}, 0);
  auto& devices = game.service<Devices>();
  devices.bindings().set({"pause"}, {PhysicalInput::key("Space")});
  const auto tap = [&](std::string_view key) {
    for (const bool down : {true, false}) devices.handle(KeyEvent{key_named(key), down});
    game.step(20);
  };
  const EdgeCounts& rolls = game.world().resource<Edges>().of(Button::dodge);
  game.step();
  tap("Space");
  EXPECT_EQ(rolls.presses, 1);
  tap("Escape");
  ASSERT_TRUE(is_paused(game.world()));
  tap("Space");
  EXPECT_FALSE(is_paused(game.world()));
  EXPECT_EQ(rolls.presses, 1);
}

}  // namespace
}  // namespace commander
