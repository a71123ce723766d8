// The mode, losing control, and the input settings.

#include <reprise/action/timing.hpp>
#include <reprise/input.hpp>

#include "motor_parts.hpp"
#include "rules/combat/arms.hpp"
#include "rules/hero/input_settings.hpp"
#include "rules/hero/presses.hpp"

namespace commander {
namespace {

void push_key(Drive& drive, std::string_view key) { drive.device(KeyEvent{key_named(key), true}); }
const Edges& edges_in(const Drive& drive) { return drive.world().resource<Edges>(); }

void expect_let_go(Drive& drive) {
  const auto& requests = drive.world().resource<Requests>();
  drive.expect_that("nothing is held", requests.move == Vec2() && !requests.sprint.held && !requests.guard.held);
  drive.expect_that("nothing is running", !own<Act>(drive).busy() && own<Motor>(drive).roll_step < 0 &&
                                              !own<Motor>(drive).invulnerable && !own<Arms>(drive).guard.up());
  drive.expect("speed", ground_speed(drive)).equals(0);
}

/// It leaves him in a roll, with keys down and a jump waiting.
Script fill_both_hands(Drive& drive) {
  push_key(drive, "W");
  push_key(drive, "LeftShift");
  co_await drive.seconds(0.3);
  drive.expect_that("he sprints", own<Motor>(drive).sprinting);
  drive.tap_key("Space");
  co_await drive.ticks(2);
  drive.tap_key("E");
  push_key(drive, "K");
  co_await drive.ticks(2);
  drive.expect_that("he rolls", own<Motor>(drive).invulnerable);
}

Script use_mode_key(Drive& drive) {
  const auto is_in = [&](Mode mode) {
    const auto& devices = drive.game().service<const Devices>();
    const bool direct = mode == Mode::direct;
    return drive.world().resource<Command>().mode == mode && devices.group_on("direct") == direct &&
           devices.group_on("overhead") != direct && (devices.lock().hint() != LockHint::none) == direct;
  };
  co_await at_time(drive, 0.1);
  drive.tap("dodge");
  co_await at_time(drive, 0.2);
  drive.expect_that("he starts overhead, with the mouse free", is_in(Mode::overhead));
  drive.expect("rolls refused overhead", edges_in(drive).of(Button::dodge).refused).equals(1);
  drive.tap_key("Tab");
  co_await drive.ticks(2);
  drive.expect_that("the key enters direct control, where the mouse can lock", is_in(Mode::direct));
  co_await fill_both_hands(drive);
  drive.tap_pad(PadButton::back);
  co_await drive.seconds(0.4);
  drive.expect_that("the pad's button leaves it", is_in(Mode::overhead));
  drive.expect("jumps dropped", edges_in(drive).of(Button::jump).dropped).equals(1);
  expect_let_go(drive);
  drive.tap_key("Tab");
  co_await drive.seconds(0.3);
  drive.expect_that("he is back", is_in(Mode::direct));
  expect_let_go(drive);
}

Script lose_focus(Drive& drive) {
  co_await at_time(drive, 0.1);
  co_await fill_both_hands(drive);
  drive.device(FocusLostEvent{});
  co_await drive.seconds(0.5);
  drive.expect_that("it pauses", is_paused(drive.world()));
  drive.expect("releases of control", edges_in(drive).releases_of_control).equals(1);
  drive.tap_key("P");
  co_await drive.seconds(0.5);
  drive.expect("jumps dropped", edges_in(drive).of(Button::jump).dropped).equals(1);
  expect_let_go(drive);
}

Script pause_on_shared_key(Drive& drive) {
  drive.game().service<Devices>().bindings().set({"pause"}, {PhysicalInput::key("E")});
  co_await at_time(drive, 0.1);
  drive.tap_key("E");
  co_await at_time(drive, 0.4);
  drive.expect_that("in direct control the key jumps", own<Motor>(drive).airborne && !is_paused(drive.world()));
  drive.hold("sprint");
  drive.tap_key("Escape");
  co_await at_time(drive, 0.9);
  drive.expect_that("Escape still pauses", is_paused(drive.world()));
  drive.tap("dodge");
  co_await at_time(drive, 1);
  drive.tap_key("E");
  co_await at_time(drive, 2);
  drive.expect_that("the shared key resumes", !is_paused(drive.world()));
  drive.expect("jumps asked for", edges_in(drive).of(Button::jump).presses).equals(1);
  drive.expect("rolls refused in the pause", edges_in(drive).of(Button::dodge).refused).equals(1);
  drive.expect("height", own<Body>(drive).lift).equals(0);
  expect_let_go(drive);
}

/// The mouse goes 100 pixels right and up, and the stick then goes left and down for 0.2 s each.
Script expect_look(Drive& drive, InputSettings settings, Vec2 scale) {
  const auto view = [&] { return Vec2(to_degrees(own<Sight>(drive).free_yaw), to_degrees(own<Sight>(drive).pitch)); };
  drive.send(SetInputSettings{settings});
  Vec2 from = view();
  drive.controls().move_pointer("look", {100, -100});
  co_await drive.ticks(2);
  drive.expect("yaw by the mouse", view().x - from.x).near(-18 * scale.x, 0.01);
  drive.expect("pitch by the mouse", view().y - from.y).near(12 * scale.y, 0.01);
  from = view();
  drive.steer("turn", {-1, 0});
  co_await drive.seconds(0.2);
  drive.steer("turn", {0, -1});
  co_await drive.seconds(0.2);
  drive.steer("turn", {});
  drive.expect("yaw by the stick", view().x - from.x).near(21 * scale.x, 0.01);
  drive.expect("pitch by the stick", view().y - from.y).near(-14 * scale.y, 0.01);
}

Script change_look_settings(Drive& drive) {
  co_await expect_look(drive, {}, {1, 1});
  co_await expect_look(drive, {.sensitivity_x = 2}, {2, 1});
  co_await expect_look(drive, {.sensitivity_y = 0.5f}, {1, 0.5f});
  co_await expect_look(drive, {.invert_y = true}, {1, -1});
  co_await expect_look(drive, {.sensitivity_x = 1000, .sensitivity_y = -4}, {3, 0.25f});
}

/// Its hash is compared across frame rates, which would show a pointer placed by the drawn camera.
Script look_by_real_mouse(Drive& drive) {
  co_await at_time(drive, 0.1);
  drive.steer("move", {0, 1});
  drive.device(MouseButtonEvent{MouseButton::right, true});
  for (int move = 1; move <= 10; ++move) {
    drive.device(MouseMoveEvent{{300 + 10 * move, 300}, {10, 0}});
    co_await drive.ticks(2);
  }
  drive.expect("yaw", to_degrees(own<Sight>(drive).free_yaw)).near(-18, 0.01);
}

Script toggle_the_guard(Drive& drive) {
  const auto tap_leaves_it = [&](bool up) -> Script {
    drive.tap("guard");
    co_await drive.seconds(0.4);
    drive.expect_that(up ? "the guard is up" : "the guard is down", own<Arms>(drive).guard.up() == up);
  };
  co_await tap_leaves_it(false);
  drive.send(SetInputSettings{{.toggle_guard = true}});
  co_await tap_leaves_it(true);
  co_await tap_leaves_it(false);
  co_await tap_leaves_it(true);
  drive.send(SetPaused{true});
  co_await drive.seconds(0.2);
  drive.send(SetPaused{false});
  co_await drive.seconds(0.4);
  expect_let_go(drive);
  co_await tap_leaves_it(true);
  drive.send(SetInputSettings{});
  co_await drive.seconds(0.4);
  expect_let_go(drive);
}

}  // namespace

void add_input_scenarios(Book& book) {
  book.add(
      "rpg_input_mode_key", "One key enters and leaves direct control, and leaving lets go of everything.",
      [](World& world) { spawn_commander(world, {}, 0, Mode::overhead); }, use_mode_key);
  book.add("rpg_input_focus_loss", "Losing the window's focus pauses, and lets go of everything.", stand_at_origin,
           lose_focus);
  book.add("rpg_input_shared_pause_key", "The pause key resumes, and does nothing else, whatever shares it.",
           stand_at_origin, pause_on_shared_key);
  book.add("rpg_input_look_settings", "Each sensitivity scales its own axis, and inverting turns the pitch over.",
           stand_at_origin, change_look_settings);
  book.add("rpg_input_mouse_motion_only",
           "The mouse turns the view, and leaves nothing of the drawn camera in the record.", stand_at_origin,
           look_by_real_mouse);
  book.add("rpg_input_toggle_guard", "A toggled guard stays up until the next press, or a pause.", stand_at_origin,
           toggle_the_guard);
}

}  // namespace commander
