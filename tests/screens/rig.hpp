#pragma once

#include <reprise/content/storage.hpp>
#include <reprise/lab.hpp>
#include <reprise/replay/recorder.hpp>
#include <reprise/screens.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

struct Tally {
  int steps = 0;
  int jumps = 0;
  int sprints_released = 0;
  int sprints_cancelled = 0;
  int restarts = 0;
  bool open = true;
};
struct Restart {};
struct Close {};

inline const Tally& tally_of(const World& world) { return world.resource<Tally>(); }

inline Screens usual_screens() {
  return {.can_pause = [](const World& world) { return tally_of(world).open; },
          .items = {{"Hop", taps("jump")}, {"Restart", sends(Restart{}), "Start again?"}},
          .tabs = {{"Game", [](Ui& ui) { ui.button("Own tab"); }}, {"Sound", [](Ui& ui) { ui.button("Own row"); }}}};
}

struct ScreensSetup {
  IVec2 size{1280, 720};
  std::vector<Action> more_actions;
  int seats = 1;
  std::shared_ptr<Storage> storage = std::make_shared<MemoryStorage>();
  Screens screens = usual_screens();
  std::function<void(Game&)> before = [](Game&) {};
};

inline Game game_with_screens(const ScreensSetup& setup) {
  Game game;
  use_storage(game, setup.storage);
  Actions actions{{Action::axis2d("move", {.keys = "wasd arrows", .pad = "left dpad"}),
                   Action::button("jump", {.keys = "Space", .pad = "A"}),
                   Action::button("sprint", {.keys = "LeftShift", .pad = "RT", .holding = Holding::hold})},
                  setup.seats};
  actions.map.insert(actions.map.end(), setup.more_actions.begin(), setup.more_actions.end());
  game.use(actions);
  setup.before(game);
  game.use(setup.screens);
  game.system("tally", Stage::fixed,
              [](Tally& tally, const Input& input, Reader<Restart> restarts, Reader<Close> closes) {
                ++tally.steps;
                tally.jumps += input.presses("jump");
                tally.sprints_released += input.releases("sprint");
                tally.sprints_cancelled += input.cancelled("sprint");
                for ([[maybe_unused]] const Restart each : restarts) ++tally.restarts;
                for ([[maybe_unused]] const Close each : closes) tally.open = false;
              });
  game.service<Renderer2D>().set_size(setup.size);
  game.service<Devices>().set_screen({.size = setup.size});
  return game;
}

struct ScreensRig {
  explicit ScreensRig(const ScreensSetup& setup = {}) : game(game_with_screens(setup)) {}

  /// Gives the drive's failures.
  std::string play(const std::function<Script(Drive&)>& script, double fps = 60, Recorder* recorder = nullptr) {
    const Lab lab;
    const Scenario scenario{.drive = script};
    Drive drive(lab, scenario, {}, game.start());
    const auto before_tick = [&](Record& record) {
      if (!drive.next(record)) return false;
      if (recorder != nullptr) recorder->add_tick(record);
      return true;
    };
    while (!drive.done()) game.frame(1 / fps, {.before_tick = before_tick, .draw = false});
    std::string failures;
    for (const Failure& each : drive.failures()) failures += each.message + "\n";
    return failures;
  }
  void choose_each(std::initializer_list<const char*> controls, Hand hand = Hand::keyboard) {
    for (const char* each : controls) ASSERT_EQ(play([&](Drive& drive) { return choose(drive, each, hand); }), "");
  }
  void open_tab(const char* label, Hand hand = Hand::keyboard) {
    ASSERT_EQ(play([&](Drive& drive) { return open_pause(drive, hand); }), "");
    choose_each({"Settings"}, hand);
    ASSERT_EQ(play([&](Drive& drive) { return switch_tab(drive, label, hand); }), "");
  }
  void frames(int count = 3, double seconds = 1. / 60) {
    for (int done = 0; done < count; ++done) game.frame(seconds, {.draw = false});
  }
  void send(std::initializer_list<DeviceEvent> events) {
    game.start();
    for (const DeviceEvent& event : events) devices().handle(event);
    frames();
  }
  void key(const char* name) { send({KeyEvent{key_named(name), true}, KeyEvent{key_named(name), false}}); }
  void pad(PadButton button) { send({PadButtonEvent{0, button, true}, PadButtonEvent{0, button, false}}); }
  void touch(Vec2 pixel) { send({TouchEvent{0, TouchPhase::began, pixel}, TouchEvent{0, TouchPhase::ended, pixel}}); }
  void click(Vec2 pixel) {
    send({MouseMoveEvent{pixel, {1, 0}}});
    send({MouseButtonEvent{MouseButton::left, true}, MouseButtonEvent{MouseButton::left, false}});
  }
  [[nodiscard]] Devices& devices() const { return game.service<Devices>(); }
  [[nodiscard]] Views& views() const { return game.service<Views>(); }
  [[nodiscard]] Preferences& preferences() const { return game.service<Preferences>(); }
  [[nodiscard]] bool paused() const { return is_paused(game.world()); }
  [[nodiscard]] Widget widget(std::string_view name) const { return views().find(name).value_or(Widget{}); }

  Game game;
};

}  // namespace reprise::test
