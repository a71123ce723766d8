// The HUD in direct control.

#include "screens.hpp"

namespace commander {
namespace {

Script expect_answer(Drive& drive, std::string_view key, std::string_view node, std::string_view words) {
  drive.tap_key(key);
  co_await drive.seconds(0.5);
  expect_shown(drive, node, words);
}

Script play_feedback(Drive& drive) {
  co_await a_moment(drive);
  co_await expect_answer(drive, "Tab", "notice", "Into the fight");
  drive.expect_that("the vitals show", views_in(drive).find("Stamina").has_value());
  co_await expect_answer(drive, "G", "speaker", "Captain Voss");
  co_await expect_answer(drive, "Q", "refusal", "Nobody to lock on to");
  co_await expect_answer(drive, "C", "notice", "Close view");
  co_await expect_answer(drive, "C", "notice", "Wide view");
  co_await expect_answer(drive, "X", "notice", "Spear levelled");
  drive.tap_key("3");
  co_await drive.seconds(0.8);
  co_await expect_answer(drive, "3", "refusal", "Not ready yet");
  co_await expect_answer(drive, "Tab", "notice", "Commanding the army");
  drive.expect_that("the vitals are gone", !views_in(drive).find("Stamina"));
  co_await drive.seconds(1.2);
  expect_shown(drive, "notice", "");
  expect_shown(drive, "subtitle", "");
}

Script play_sights(Drive& drive) {
  co_await a_moment(drive);
  drive.tap_key("Q");
  drive.device(MouseButtonEvent{MouseButton::left, true});
  co_await drive.seconds(0.35);
  drive.picture("lock");
  drive.expect_that("the prompts name the keyboard", views_in(drive).find("Tab").has_value());
  co_await a_moment(drive);
  drive.device(MouseButtonEvent{MouseButton::left, false});
  drive.tap_pad(PadButton::y);
  co_await a_moment(drive);
  drive.expect_that("and then the pad", !views_in(drive).find("Tab") && views_in(drive).find("RB"));
  expect_tidy_layout(drive);
}

void stage_foes_on_both_sides(World& world) {
  world.get<Fighter>(spawn_commander(world, {}, 0)).weapon = Weapon::bow;
  spawn_fighter(world, {.at = {1, -6}, .yaw = pi, .passive = true});
  spawn_fighter(world, {.at = {-1.6f, 0.9f}, .yaw = -1.1f});
}

}  // namespace

void add_hud_scenarios(Book& book) {
  book.add(
      "screens_feedback", "The mode, view and stance keys each get an answer on the screen, and so do refusals.",
      [](World& world) { spawn_commander(world, {}, 0, Mode::overhead); }, play_feedback);
  book.add("screens_prompts", "The fight's prompts follow the player's device, and fit the smallest screen.",
           stage_foes_on_both_sides, play_sights)
      .size = smallest_screen;
}

}  // namespace commander
