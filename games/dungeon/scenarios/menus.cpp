// Every menu, worked with one kind of device at a time, on a phone and on a desktop.

#include <reprise/action/timing.hpp>
#include <reprise/lab/menus.hpp>
#include <reprise/lab/sight.hpp>
#include <reprise/ui.hpp>

#include "rules/weapons/weapons.hpp"
#include "staging.hpp"

namespace dungeon {
namespace {

/// Walks right and attacks upward, or lets go.
void lean(Drive& drive, Hand hand, bool on) {
  if (hand == Hand::keyboard) {
    for (const char* key : {"D", "Up"}) drive.device(KeyEvent{key_named(key), on});
  } else if (hand == Hand::pad) {
    drive.device(PadAxisEvent{0, PadAxis::left_x, on ? 1.f : 0.f});
    drive.device(PadAxisEvent{0, PadAxis::right_y, on ? -1.f : 0.f});
  } else {
    const std::vector<TouchStick> sticks = drive.game().service<Devices>().touch().sticks;
    for (const int thumb : {0, 1}) {
      const TouchStick& stick = sticks.at(thumb);
      const Vec2 pushed = stick.rest + heading_of(thumb == 0 ? Side::right : Side::up) * stick.radius;
      drive.device(TouchEvent{thumb, on ? TouchPhase::began : TouchPhase::ended, stick.rest});
      if (on) drive.device(TouchEvent{thumb, TouchPhase::moved, pushed});
    }
  }
}

Script play_a_little(Drive& drive, Hand hand) {
  co_await drive.seconds(0.3);
  lean(drive, hand, true);
  co_await drive.seconds(0.4);
  drive.expect(drive.value("hero.x"), "cannot_play").at_least(middle().x + 60);
  drive.expect_that("the hero fires", !drive.world().query<const Shot>().empty(), "cannot_play");
  drive.picture("playing");
  co_await drive.seconds(0.1);
  lean(drive, hand, false);
}

Script change_settings(Drive& drive, Hand hand) {
  const Preferences& preferences = drive.game().service<Preferences>();
  const float music = preferences.music_volume;
  co_await choose(drive, "Settings", hand);
  co_await nudge(drive, "Music", -2, hand);
  co_await photograph(drive, "sound", "Back");
  co_await switch_tab(drive, "Display", hand);
  co_await choose(drive, "Reduced motion", hand);
  co_await photograph(drive, "display", "Back");
  co_await switch_tab(drive, "Controls", hand);
  co_await photograph(drive, "controls", "Back");
  co_await go_back(drive, hand);
  drive.expect_that("the settings changed", preferences.music_volume < music && preferences.reduced_motion);
}

Script give_up_a_run(Drive& drive, Hand hand) {
  co_await choose(drive, "Give up", hand);
  co_await photograph(drive, "question", "Cancel");
  co_await choose(drive, "Give up", hand);
  co_await drive.seconds(1);
  drive.expect_that("the run is lost", phase_of(drive) == Phase::lost && !anyone_stands(drive.world()));
  co_await photograph(drive, "ending", "Back to title");
}

Script tour_the_menus(Drive& drive, Hand hand) {
  if (hand == Hand::pad) drive.device(PadConnectionEvent{0, true});
  co_await photograph(drive, "title", "Quit");
  co_await choose(drive, "Settings", hand);
  co_await go_back(drive, hand);
  co_await choose(drive, "Play", hand);
  co_await play_a_little(drive, hand);

  co_await open_pause(drive, hand);
  co_await photograph(drive, "pause", "Resume");
  co_await change_settings(drive, hand);
  co_await choose(drive, "Resume", hand);
  drive.expect_that("play goes on", !is_paused(drive.world()));
  co_await open_pause(drive, hand);
  co_await give_up_a_run(drive, hand);

  co_await choose(drive, "Play again", hand);
  drive.expect_that("a new run has begun", phase_of(drive) == Phase::playing);
  co_await open_pause(drive, hand);
  co_await give_up_a_run(drive, hand);
  co_await choose(drive, "Back to title", hand);

  co_await choose(drive, "Records", hand);
  co_await photograph(drive, "records", "Back");
  const std::optional<Widget> runs = drive.game().service<Views>().find("RUNS");
  drive.expect_that("both runs are on record", runs && runs->text == "2");
  co_await go_back(drive, hand);
  co_await reach(drive, "Quit", hand);
  drive.expect(drive.trace("heroes"), "joined_by_accident").always(at_most(1));
}

}  // namespace

std::vector<Scenario> menu_scenarios() {
  std::vector<Scenario> all;
  for (const auto& [name, hand] : {std::pair("keyboard", Hand::keyboard), {"pad", Hand::pad}, {"touch", Hand::touch}}) {
    for (const auto& [screen, size] : {std::pair("phone", IVec2(390, 844)), {"desktop", {1920, 1080}}}) {
      all.push_back({.id = fmt::format("menus_{}_{}", name, screen),
                     .claim = fmt::format("Every menu works by {} alone, at {} by {}.", name, size.x, size.y),
                     .fps = 20,
                     .size = size,
                     .drive = [used = hand](Drive& drive) { return tour_the_menus(drive, used); }});
    }
  }
  all.push_back({.id = "menus_touch_sideways",
                 .claim = "Every menu works by touch alone on a phone held sideways.",
                 .fps = 20,
                 .size = {844, 390},
                 .drive = [](Drive& drive) { return tour_the_menus(drive, Hand::touch); }});
  return all;
}

}  // namespace dungeon
