// Every screen, worked with one kind of device at a time.

#include <algorithm>

#include <reprise/action/timing.hpp>
#include <reprise/audio.hpp>
#include <reprise/lab/menus.hpp>
#include <reprise/lab/sight.hpp>
#include <reprise/ui.hpp>

#include "lab.hpp"

namespace slingshot {
namespace {

/// With none, it is the mouse.
using Device = std::optional<Hand>;

std::optional<Widget> widget(const Drive& drive, const char* name) { return views_of(drive).find(name); }

Script point_at(Drive& drive, const char* control, Device device) {
  const Vec2 at = widget(drive, control).value_or(Widget{}).rect.center();
  if (device) {
    drive.touch(at);
  } else {
    drive.device(MouseMoveEvent{at, {1, 0}});
    for (const bool down : {true, false}) drive.device(MouseButtonEvent{MouseButton::left, down});
  }
  co_await drive.seconds(0.4);
}

Script pick(Drive& drive, const char* control, Device device) {
  return device ? choose(drive, control, *device) : point_at(drive, control, device);
}
Script pause(Drive& drive, Device device) {
  return device ? open_pause(drive, *device) : point_at(drive, "pause", device);
}

/// A full pull at about 30 degrees, which clears the first island.
Script launch_one(Drive& drive, Device device) {
  co_await wait_for_bird(drive);
  const Vec2 from = drive.game().service<Devices>().screen().size * Vec2(0.7f, 0.4f), by{-230, 170};
  if (!device) {
    drive.device(MouseMoveEvent{from, {1, 0}});
    drive.device(MouseButtonEvent{MouseButton::left, true});
  }
  for (const bool letting_go : {false, true}) {
    if (device == Hand::keyboard) drive.tap_key("Space");
    if (device == Hand::pad) drive.tap_pad(PadButton::a);
    if (device == Hand::touch)
      drive.device(TouchEvent{0, letting_go ? TouchPhase::ended : TouchPhase::began, letting_go ? from + by : from});
    if (!device && letting_go) drive.device(MouseButtonEvent{MouseButton::left, false});
    co_await drive.seconds(0.1);
    if (letting_go) break;
    if (device == Hand::touch) drive.device(TouchEvent{0, TouchPhase::moved, from + by});
    if (!device) drive.device(MouseMoveEvent{from + by, by});
    co_await drive.seconds(0.2);
    drive.picture("aiming");
    co_await drive.seconds(0.1);
  }
  drive.expect("birds in the air", birds_in(drive.world(), BirdState::flying)).equals(1);
}

Script pause_and_mute(Drive& drive, Device device) {
  const Preferences& preferences = drive.game().service<Preferences>();
  co_await pause(drive, device);
  const u64 paused_at = drive.world().time().step;
  co_await photograph(drive, "pause", "Resume");
  co_await pick(drive, "Settings", device);
  co_await pick(drive, "Mute", device);
  co_await photograph(drive, "settings", "Back");
  co_await pick(drive, "Back", device);
  drive.expect_that("it is muted, and no step has passed", preferences.muted && drive.world().time().step == paused_at);
  co_await pick(drive, "Resume", device);
  drive.expect_that("play goes on", drive.world().time().step > paused_at);
  if (device == Hand::pad) co_return;
  if (device == Hand::keyboard) drive.tap_key("M");
  if (device != Hand::keyboard) co_await point_at(drive, "mute", device);
  co_await drive.seconds(0.1);
  drive.expect_that("the sound is back", !preferences.muted);
}

Script tour_the_screens(Drive& drive, Device device) {
  if (device == Hand::pad) drive.device(PadConnectionEvent{0, true});
  co_await photograph(drive, "title", "Quit");
  co_await pick(drive, "Play", device);
  co_await photograph(drive, "levels", "Back");
  drive.expect_that("only the first level is open",
                    !widget(drive, "level1").value().disabled && widget(drive, "level2").value().disabled);
  co_await pick(drive, "level1", device);
  co_await photograph(drive, "level", "mute", 1.5);
  co_await launch_one(drive, device);
  co_await pause_and_mute(drive, device);
  co_await pause(drive, device);
  co_await pick(drive, "Retry", device);
  drive.expect(drive.value("birds")).equals(3);

  for (int bird = 0; bird < 3; ++bird) co_await shoot(drive, {Vec2(0.3f, 0)});
  co_await see_it_out(drive);
  co_await photograph(drive, "lost", "Retry");
  co_await pick(drive, "Levels", device);
  co_await pick(drive, "Back", device);
  drive.expect_that("it is back at the title", round_of(drive).phase == Phase::title);
}

void lay_an_easy_finale(World& world, const Knobs&) {
  const Yard yard(world, {BirdKind::puffin, BirdKind::puffin});
  yard.cliff(19, 21, 0);
  yard.crab("victim", CrabKind::nipper, {20, 0});
}

Script tour_the_ending(Drive& drive, Device device) {
  if (device == Hand::pad) drive.device(PadConnectionEvent{0, true});
  co_await shoot(drive, {aim_at(sling_of(drive), {20, Yard::turf + 0.6f})});
  co_await see_it_out(drive);
  co_await photograph(drive, "won", "Next", 1.5);
  const auto& heard = drive.game().service<Sounds>().history();
  for (const char* sound : {"creak", "twang", "thump", "yelp", "fanfare", "pickup", "chime"}) {
    drive.expect_that(fmt::format("'{}' was played", sound), std::ranges::count(heard, sound, &PlayedSound::name) > 0);
  }
  co_await pick(drive, "Next", device);
  co_await photograph(drive, "ending", "Back to title", 1);
  co_await pick(drive, "Back to title", device);
  drive.expect_that("it is back at the title", round_of(drive).phase == Phase::title);
}

Script remap_the_launch(Drive& drive) {
  const auto shown = [&] { return text_shown(drive, "fire_hint.keys"); };
  co_await wait_for_bird(drive);
  drive.expect_that("the prompt says Space", shown() == "Space");
  co_await open_pause(drive, Hand::keyboard);
  co_await choose(drive, "Settings", Hand::keyboard);
  co_await switch_tab(drive, "Controls", Hand::keyboard);
  co_await choose(drive, "Launch, or trick", Hand::keyboard);
  drive.tap_key("K");
  co_await drive.seconds(0.4);
  co_await go_back(drive, Hand::keyboard);
  co_await choose(drive, "Resume", Hand::keyboard);
  drive.expect_that("the prompt says K", shown() == "K");
  drive.tap_key("K");
  co_await drive.seconds(0.1);
  drive.expect_that("K draws the sling", sling_of(drive).drawn());
}

}  // namespace

Scenarios menu_scenarios() {
  struct Setup {
    const char* name;
    Device device;
    IVec2 size;
  };
  Scenarios all{in_level(1, "prompts_follow_bindings", "Once a key is remapped, the prompt names the new one.",
                         remap_the_launch)};
  for (const Setup setup : {Setup{"mouse", {}, {1280, 720}},
                            {"keyboard", Hand::keyboard, {1920, 1080}},
                            {"pad", Hand::pad, {1280, 720}},
                            {"phone", Hand::touch, {390, 844}},
                            {"sideways", Hand::touch, {844, 390}}}) {
    all.push_back(in_level(0, fmt::format("screens_{}", setup.name),
                           "The title, level select, a launch, pause, settings, mute and a loss all work.",
                           [setup](Drive& drive) { return tour_the_screens(drive, setup.device); }));
    all.back().size = setup.size;
    all.back().saves = true;
    all.push_back(in_level(level_count, fmt::format("ending_{}", setup.name),
                           "Winning the last level leads to the ending, and from there to the title.",
                           [setup](Drive& drive) { return tour_the_ending(drive, setup.device); }));
    all.back().size = setup.size;
    all.back().scene = lay_an_easy_finale;
  }
  return all;
}

}  // namespace slingshot
