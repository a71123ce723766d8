#include "look/menus/profile.hpp"

#include <gtest/gtest.h>

#include <reprise/content/storage.hpp>

#include "program.hpp"

namespace commander {
namespace {

Game launch_with(const SavePlace& place) {
  Program launched = program();
  launched.asset_folder = COMMANDER_FOLDER "/assets";
  launched.define = [&](Game& game) {
    save_place_of(game) = place;
    program().define(game);
  };
  Game game = make_game(launched, {.settings = {{"mission", "false"}}});
  game.frame(2 * step_seconds);
  return game;
}

TEST(CommanderProfile, IsAppliedAtTheNextLaunchButNeverToABot) {
  const SavePlace place;
  {
    Game first = launch_with(place);
    first.service<Profile>() = {2, 0.5f, true, true, false, false, 1.25f};
    first.frame(step_seconds);
  }
  Game second = launch_with(place);
  EXPECT_EQ(second.world().resource<InputSettings>(), (InputSettings{2, 0.5f, true, true}));
  const auto& comfort = second.view().resource<CameraComfort>();
  EXPECT_FALSE(comfort.impulse || comfort.head_bob);
  EXPECT_EQ(comfort.fov_scale, 1.25f);

  Game watched = launch_with({.borrowed = place.storage});
  EXPECT_EQ(watched.world().resource<InputSettings>(), InputSettings{});
  EXPECT_EQ(watched.view().resource<CameraComfort>().fov_scale, 1.25f);
}

}  // namespace
}  // namespace commander
