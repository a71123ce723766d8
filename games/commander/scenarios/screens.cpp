// The title, pause, the settings and the endings.

#include "screens.hpp"

#include <map>

#include <reprise/action/timing.hpp>

#include "look/camera/comfort.hpp"
#include "rules/army/army.hpp"
#include "rules/hero/input_settings.hpp"
#include "rules/hero/presses.hpp"
#include "rules/mission/mission.hpp"

namespace commander {
namespace {

Phase phase_in(const Drive& drive) { return drive.world().resource<Mission>().phase; }

void expect_focus_on(Drive& drive, std::string_view label) {
  const std::optional<Widget> focused = views_in(drive).focused();
  drive.expect_that(fmt::format("the focus is on '{}'", label), focused && focused->text == label);
}

Script play_title(Drive& drive) {
  co_await drive.seconds(0.3);
  drive.picture("title");
  expect_tidy_layout(drive);
  drive.tap_key("P");
  co_await choose(drive, "How to play", Hand::keyboard);
  drive.expect_that("the title can't be paused", !is_paused(drive.world()));
  co_await switch_tab(drive, "Attacks", Hand::keyboard);
  drive.picture("how_to_play");
  drive.expect_that("the moves are listed", views_in(drive).find("Dive").has_value());
  co_await a_moment(drive);
  co_await go_back(drive, Hand::keyboard);
  expect_focus_on(drive, "How to play");
  drive.expect_that("the battle waits", phase_in(drive) == Phase::title);
  co_await choose(drive, "Begin", Hand::pad);
  drive.expect_that("the battle is on", phase_in(drive) == Phase::battle && !views_in(drive).modal_shown());
  expect_shown(drive, "speaker", "Captain Voss");
  expect_shown(drive, "subtitle", "Shields to the water. Nothing crosses today.");
  expect_shown(drive, "objective", "Keep the standard flying");
  expect_shown(drive, "countdown", "Wave 1 of 3 in 0:04");
  expect_shown(drive, "ours", fmt::format("Ours {}", drive.world().resource<Mission>().ours));
  drive.tap_key("Space");
  co_await a_moment(drive);
  drive.picture("overhead");
  expect_tidy_layout(drive);
  co_await a_moment(drive);
  drive.tap_key("Tab");
  co_await drive.seconds(0.8);
  drive.picture("direct");
  expect_tidy_layout(drive);
  co_await a_moment(drive);

  const Entity first_captain = hero_of(drive.world());
  co_await open_pause(drive, Hand::keyboard);
  co_await choose(drive, "Restart", Hand::keyboard);
  co_await choose(drive, "Restart", Hand::keyboard);
  drive.expect_that("the battle has begun again", hero_of(drive.world()) != first_captain && !is_paused(drive.world()));
}

Script play_pause(Drive& drive) {
  co_await a_moment(drive);
  const float yaw = drive.world().get<Sight>(hero_of(drive.world())).yaw;
  co_await open_pause(drive, Hand::keyboard);
  drive.picture("pause");
  drive.expect_that("the whole menu is in sight", views_in(drive).find("Restart").value_or(Widget{}).rect.max.y < 340);
  expect_shown(drive, "pause.key", "Press Esc to resume");
  drive.device(MouseMoveEvent{{20, 20}, {}});
  drive.device(MouseButtonEvent{MouseButton::right, true});
  drive.device(MouseMoveEvent{{320, 40}, {300, 20}});
  drive.device(MouseButtonEvent{MouseButton::right, false});
  co_await choose(drive, "Settings", Hand::keyboard);
  co_await switch_tab(drive, "Controls", Hand::keyboard);
  co_await choose(drive, "Pause", Hand::keyboard);
  drive.tap_key("Space");
  co_await drive.seconds(0.3);
  co_await go_back(drive, Hand::keyboard);
  expect_focus_on(drive, "Settings");
  expect_shown(drive, "pause.key", "Press Space to resume");
  drive.tap_key("Space");
  co_await drive.seconds(0.3);
  drive.expect_that("the roll's key resumes", !is_paused(drive.world()) && !views_in(drive).modal_shown());
  drive.expect_that("and doesn't roll", !drive.world().get<Act>(hero_of(drive.world())).busy());
  drive.expect("yaw", drive.world().get<Sight>(hero_of(drive.world())).yaw).equals(yaw);
}

Script pause_by_menu_buttons(Drive& drive) {
  for (const auto& [name, button] : {std::pair("DOWN", PadButton::down), std::pair("A", PadButton::a)}) {
    drive.game().service<Devices>().bindings().set({"pause", PhysicalInput::pad(name).family()},
                                                   {PhysicalInput::pad(name)});
    co_await a_moment(drive);
    co_await open_pause(drive, Hand::pad);
    if (button == PadButton::a) {
      co_await reach(drive, "Settings", Hand::pad);
      expect_shown(drive, "pause.key", "Press A to resume, X to choose");
      drive.tap_pad(PadButton::x);
      co_await drive.seconds(0.4);
      drive.expect_that("X opens the settings", !views_in(drive).scene().empty());
      co_await go_back(drive, Hand::pad);
      expect_focus_on(drive, "Settings");
    }
    drive.tap_pad(button);
    co_await drive.seconds(0.3);
    drive.expect_that(fmt::format("{} resumes", name), !is_paused(drive.world()) && !views_in(drive).modal_shown());
  }
  const Edges& edges = drive.world().resource<Edges>();
  drive.expect("presses that reached the commander", edges.total().presses).equals(0);
}

Script play_settings(Drive& drive) {
  co_await a_moment(drive);
  co_await open_pause(drive, Hand::pad);
  co_await choose(drive, "Settings", Hand::pad);
  co_await switch_tab(drive, "Commander", Hand::pad);
  co_await nudge(drive, "Look speed X", 2, Hand::pad);
  co_await nudge(drive, "Look speed Y", -1, Hand::pad);
  co_await choose(drive, "Invert Y", Hand::pad);
  drive.picture("settings");
  co_await nudge(drive, "Guard", 1, Hand::pad);
  co_await choose(drive, "Camera impulse", Hand::pad);
  co_await choose(drive, "Head bob", Hand::pad);
  co_await nudge(drive, "Field of view", 3, Hand::pad);
  co_await a_moment(drive);
  const auto& input = drive.world().resource<InputSettings>();
  drive.expect("look speed x", input.sensitivity_x).near(1.1, 1e-4);
  drive.expect("look speed y", input.sensitivity_y).near(0.95, 1e-4);
  drive.expect_that("y is inverted, and the guard toggles", input.invert_y && input.toggle_guard);
  const auto& comfort = drive.world().view().resource<const CameraComfort>();
  drive.expect_that("the impulse and the bob are off", !comfort.impulse && !comfort.head_bob);
  drive.expect("field of view", comfort.fov_scale).near(1.15, 1e-4);
}

Script play_ending(Drive& drive, std::string_view outcome, std::string_view speaker) {
  co_await a_moment(drive);
  co_await choose(drive, "Begin", Hand::keyboard);
  expect_shown(drive, "speaker", speaker);
  expect_shown(drive, "outcome", "");
  co_await drive.seconds(2.6);
  drive.picture("ending");
  expect_tidy_layout(drive);
  expect_shown(drive, "outcome", outcome);
  expect_shown(drive, "verdict", drive.world().resource<Mission>().verdict);
  expect_shown(drive, "Ours still standing", std::to_string(drive.world().resource<Mission>().ours));
  co_await a_moment(drive);
  co_await choose(drive, "Fight again", Hand::keyboard);
  drive.expect_that("the battle is on again", phase_in(drive) == Phase::battle && !views_in(drive).modal_shown());
}

void stage_last_of_host(World& world) {
  world.each([&](Entity entity, const Body& body) {
    if (body.team == Team::theirs) world.despawn(entity);
  });
  auto& mission = world.resource<Mission>();
  mission.wave = mission.waves;
  mission.steps_to_wave = -1;
}

void on_smallest_screen(Scenario& scenario, bool with_mission) {
  scenario.size = smallest_screen;
  if (with_mission) scenario.settings.clear();
}

}  // namespace

void expect_tidy_layout(Drive& drive) {
  std::map<std::string, Rect> taken;
  for (const Widget& widget : views_in(drive).widgets()) {
    if (widget.kind < WidgetKind::label || widget.rect.size().x <= 0) continue;
    Rect& rect = taken.try_emplace(widget.view, widget.rect).first->second;
    rect = {min(rect.min, widget.rect.min), max(rect.max, widget.rect.max)};
  }
  const Rect screen{{}, drive.game().service<Devices>().screen().size};
  for (const auto& [view, rect] : taken) {
    drive.expect_that(fmt::format("'{}' is on the screen", view),
                      screen.contains(rect.min) && screen.contains(rect.max));
    const TouchLayout& thumbs = drive.game().service<Devices>().touch();
    for (const Rect& control : thumbs.reserved) {
      if (thumbs.shown) drive.expect_that(fmt::format("'{}' is clear of the thumbs", view), !rect.overlaps(control));
    }
    for (const auto& [other, other_rect] : taken) {
      if (view < other)
        drive.expect_that(fmt::format("'{}' is clear of '{}'", view, other), !rect.overlaps(other_rect));
    }
  }
}

void add_screen_scenarios(Book& book) {
  const auto lone_captain = [](World& world) { spawn_commander(world, {}, 0); };
  on_smallest_screen(
      book.add(
          "screens_title",
          "The title explains the game and begins a battle, which has a HUD and subtitles, and can be restarted.",
          [](World&) {}, play_title),
      true);
  on_smallest_screen(book.add("screens_pause",
                              "Pause names its key, which resumes though it also rolls. The focus comes back, and the "
                              "pointer turns no view.",
                              lone_captain, play_pause),
                     false);
  on_smallest_screen(book.add("screens_pause_on_pad",
                              "Pause resumes when it is bound to the D-pad, or to A, which X then stands in for.",
                              lone_captain, pause_by_menu_buttons),
                     false);
  on_smallest_screen(book.add("screens_settings", "Each of the seven accessibility settings reaches its owner.",
                              lone_captain, play_settings),
                     false);
  on_smallest_screen(
      book.add("screens_victory", "A victory shows its verdict and figures, and offers another battle.",
               stage_last_of_host, [](Drive& drive) { return play_ending(drive, "Victory", "Captain Voss"); }),
      true);
  on_smallest_screen(book.add(
                         "screens_defeat", "A defeat shows its verdict and figures, and offers another battle.",
                         [](World& world) { world.get<Fighter>(hero_of(world)).health = 0; },
                         [](Drive& drive) { return play_ending(drive, "Defeat", "Marshal Crake"); }),
                     true);
  add_overhead_scenarios(book);
  add_hud_scenarios(book);
  add_touch_scenarios(book);
}

}  // namespace commander
