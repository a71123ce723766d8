// The whole game by fingers.

#include <algorithm>

#include <reprise/action/timing.hpp>

#include "combat_parts.hpp"
#include "look/touch/discs.hpp"
#include "rules/hero/presses.hpp"
#include "screens_command.hpp"

namespace commander {
namespace {

constexpr int left_thumb = 1, right_thumb = 2;

const TouchLayout& thumbs_in(const Drive& drive) { return drive.game().service<Devices>().touch(); }

Vec2 middle_of_button(const Drive& drive, std::string_view action) {
  const std::vector<TouchButton>& buttons = thumbs_in(drive).buttons;
  const auto found = std::ranges::find(buttons, action, &TouchButton::action);
  if (found == buttons.end()) fail("There is no touch button for '{}'.", action);
  return found->center;
}

Script touch_node(Drive& drive, std::string_view key) {
  const std::optional<Widget> node = views_in(drive).find(key);
  if (!node) fail("'{}' isn't on the screen.", key);
  drive.touch(node->rect.center());
  co_await a_moment(drive);
}

Script touch_disc(Drive& drive, std::string_view action) {
  const std::string key = disc_key(action);
  co_await touch_node(drive, key);
}

/// It leaves the finger down.
void drag_finger(Drive& drive, int finger, Vec2 from, Vec2 by) {
  drive.device(TouchEvent{finger, TouchPhase::began, from});
  drive.device(TouchEvent{finger, TouchPhase::moved, from + by});
}

Script fight_by_touch(Drive& drive) {
  const auto consumed = [&](Button button) { return drive.world().resource<Edges>().of(button).consumed; };
  co_await a_moment(drive);
  drag_finger(drive, right_thumb, {400, 200}, {-50, 0});
  drive.device(TouchEvent{right_thumb, TouchPhase::ended, {350, 200}});
  co_await a_moment(drive);
  drive.expect("the yaw, after a drag", to_degrees(own<Sight>(drive).yaw)).near(9, 0.01);

  co_await touch_disc(drive, "sprint");
  drag_finger(drive, left_thumb, {150, 300}, {0, -80});
  co_await drive.seconds(0.4);
  drive.expect("his speed, with the stick and the disc", ground_speed(drive)).near(motor_tuning::sprint_speed, 0.01);
  drive.device(TouchEvent{left_thumb, TouchPhase::ended, {150, 220}});
  co_await a_moment(drive);
  drive.expect_that("the sprint ends with the stick", !drive.world().resource<Requests>().sprint.held);

  for (const TouchPhase end : {TouchPhase::ended, TouchPhase::cancelled}) {
    drive.device(TouchEvent{right_thumb, TouchPhase::began, middle_of_button(drive, "guard")});
    co_await drive.seconds(0.3);
    drive.expect_that("a finger holds the guard", own<Arms>(drive).guard.up());
    drive.device(TouchEvent{right_thumb, end, middle_of_button(drive, "guard")});
    co_await a_moment(drive);
    drive.expect_that("it drops however the finger leaves", !own<Arms>(drive).guard.up());
  }
  using enum Button;
  for (const Button button :
       {lock, cycle, attack, heavy, dodge, jump, bash, second_wind, stance, close_view, rush, mode}) {
    const bool has_button = button == attack || button == heavy || button == dodge;
    if (has_button) drive.touch(middle_of_button(drive, name_of(button)));
    if (!has_button) co_await touch_disc(drive, name_of(button));
    co_await await_rest(drive);
    drive.expect(fmt::format("presses of {} that were taken", name_of(button)), consumed(button)).equals(1);
  }
}

Script lead_by_touch(Drive& drive) {
  co_await a_moment(drive);
  drive.touch(pixel_of(drive, swords_start));
  co_await expect_selection(drive, "6 swordsmen");
  drive.touch(pixel_of(drive, {-15, -14}));
  co_await expect_order(drive, 1, Order::Kind::move);
  drive.expect("miss", distance(order_of_number(drive, 1).to, Vec2(-15, -14))).at_most(0.1);
  co_await touch_disc(drive, "select_more");
  drive.touch(pixel_of(drive, spears_start));
  co_await expect_selection(drive, "10 soldiers");
  co_await touch_disc(drive, "select_more");
  co_await touch_disc(drive, "attack_move");
  drive.touch(pixel_of(drive, {0, -14}));
  co_await expect_order(drive, 2, Order::Kind::advance);
  co_await touch_node(drive, "card.2");
  expect_shown(drive, "selection", "4 spearmen");
  co_await touch_disc(drive, "select_all");
  drive.touch(pixel_of(drive, host_start));
  co_await expect_order(drive, 1, Order::Kind::attack);
  co_await touch_disc(drive, "hold");
  co_await expect_order(drive, 1, Order::Kind::hold);

  const Vantage& vantage = overhead_in(drive).vantage;
  const Vec2 grabbed = pixel_of(drive, {0, -14}), by{60, 40};
  drag_finger(drive, left_thumb, grabbed, by);
  drive.device(TouchEvent{left_thumb, TouchPhase::ended, grabbed + by});
  co_await a_moment(drive);
  drive.expect("pixels between a finger and its ground", distance(pixel_of(drive, {0, -14}), grabbed + by)).at_most(1);
  drive.device(TouchEvent{left_thumb, TouchPhase::began, {250, 120}});
  drag_finger(drive, right_thumb, {300, 120}, {-50, 100});
  drive.device(TouchEvent{left_thumb, TouchPhase::ended, {250, 120}});
  drive.device(TouchEvent{right_thumb, TouchPhase::ended, {250, 220}});
  co_await a_moment(drive);
  drive.expect("the distance, after a pinch", vantage.wanted_distance).near(overhead_tuning::first_distance / 2, 0.01);
  drive.expect("the yaw, after a twist", vantage.yaw).near(pi / 2, 1e-3);

  co_await open_pause(drive, Hand::touch);
  drive.expect_that("the corner button pauses", is_paused(drive.world()));
  co_await choose(drive, "Resume", Hand::touch);
  co_await expect_order(drive, 1, Order::Kind::hold);
}

Script begin_by_touch(Drive& drive) {
  co_await drive.seconds(0.3);
  co_await choose(drive, "How to play", Hand::touch);
  drive.expect_that("it names gestures, not keys", views_in(drive).find("Pinch") && !views_in(drive).find("Tab"));
  co_await go_back(drive, Hand::touch);
  co_await choose(drive, "Begin", Hand::touch);
  co_await touch_disc(drive, "select_all");
  drive.picture("overhead");
  expect_tidy_layout(drive);
  co_await a_moment(drive);
  co_await touch_disc(drive, "rally");
  drive.expect_that("the army is called", order_of_number(drive, 1).kind == Order::Kind::advance);
  co_await touch_disc(drive, "mode");
  co_await drive.seconds(0.5);
  drive.picture("direct");
  drive.expect_that("the vitals show", views_in(drive).find("Stamina").has_value());
  expect_tidy_layout(drive);
  co_await a_moment(drive);
}

}  // namespace

void add_touch_scenarios(Book& book) {
  book.add("screens_touch_fight", "A stick, a drag, four buttons and the discs work all that he can do.",
           Bout{.enemies = {{-2, -8}, {2, -9}}, .passive = true, .stamina = 600}, fight_by_touch)
      .size = smallest_screen;
  book.add("screens_touch_orders",
           "Taps select and order. A drag, a pinch, a twist and the pause button order nothing.", stage_small_command,
           lead_by_touch)
      .size = smallest_screen;
  Scenario& hud = book.add(
      "screens_touch_hud", "By touch, each mode's HUD fits the smallest screen beside the thumbs.", [](World&) {},
      begin_by_touch);
  hud.size = smallest_screen;
  hud.settings.clear();
}

}  // namespace commander
