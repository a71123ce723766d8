#pragma once

#include <memory>

#include <reprise/app/program.hpp>
#include <reprise/input/device_events.hpp>
#include <reprise/lab/expect.hpp>
#include <reprise/lab/scenario.hpp>

namespace reprise {

struct Lab;

/// A scenario's player and judge. It sees a const world and writes only the record, so whatever it does, a person
/// could have done, and its replay plays without it.
class Drive {
 public:
  /// The game must have been made for the scenario, and not yet ticked.
  Drive(const Lab& lab, const Scenario& scenario, Knobs knobs, Game& game);
  ~Drive();

  // ---- Seeing

  [[nodiscard]] const World& world() const;
  [[nodiscard]] const Game& game() const;
  /// Seconds of ticks since the scenario began.
  [[nodiscard]] double now() const;
  /// The length of the frames that have ended. It runs ahead of `now` when a stall makes the game slow down.
  [[nodiscard]] double seconds_shown() const;
  [[nodiscard]] float knob(std::string_view name) const;
  /// Its own stream, apart from the game's.
  Random& random();
  /// What the probe has read so far, and what it reads now.
  [[nodiscard]] Trace trace(std::string_view probe) const;
  [[nodiscard]] Measure value(std::string_view probe) const;

  // ---- Playing

  Controls& controls();
  void hold(Name button, int seat = 0) { controls().press(button, seat); }
  void release(Name button, int seat = 0) { controls().release(button, seat); }
  void tap(Name button, int seat = 0) { controls().tap(button, seat); }
  void steer(Name axis2d, Vec2 value, int seat = 0) { controls().set_axis(axis2d, value, seat); }
  /// While this is on, the game's own bot has the controls.
  void let_bot_play(bool playing = true);
  /// Puts a command in the next record.
  template <class T>
  void send(const T& command) {
    own_game().send(command);
  }
  /// Makes this the next tick's whole record, in place of the controls'.
  void play(Record record);

  // ---- Playing on the devices themselves, which is what menus and bindings answer to

  void device(const DeviceEvent& event);
  /// Each of these goes down and up at once.
  void tap_key(std::string_view key);
  void tap_pad(PadButton button, int pad = 0);
  void touch(Vec2 pixel);

  /// Has `run --out` keep the frame under way as NAME.png. Unlike a picture from a replay, it shows the menus' state.
  void picture(std::string name);

  // ---- Waiting: `co_await` these

  struct [[nodiscard]] Wait {
    Drive* drive;
    u64 ticks;

    [[nodiscard]] bool await_ready() const { return ticks == 0; }
    void await_suspend(std::coroutine_handle<> script) const { drive->sleep(script, ticks); }
    static void await_resume() {}
  };
  Wait ticks(u64 count) { return {this, count}; }
  Wait seconds(double count);
  /// Until `condition()` holds. If it doesn't in time, the drive ends there, failing with "wait_timed_out".
  template <class Condition>
  Script until(const char* what, Condition condition, double patience_seconds = 10) {
    static_assert(std::is_trivially_destructible_v<Condition>,
                  "g++ 12 would free this lambda's captures twice. Capture by reference: [&].");
    for (const double began = now(); !condition();) {
      check_patience(what, now() - began, patience_seconds);
      co_await ticks(1);
    }
  }

  // ---- Judging. A failure is kept, and the drive goes on.

  MeasureCheck expect(Measure measure, std::string code = {});
  MeasureCheck expect(std::string name, double value, std::string code = {});
  TraceCheck expect(Trace trace, std::string code = {});
  /// "untrue"
  void expect_that(std::string_view claim, bool holds, std::string code = {});
  /// Each press of the button so far, in each seat, has had a PressHandled of its own ("press_lost"), none was posted
  /// with no press to answer ("press_doubled"), and at most `drops` were dropped ("press_dropped").
  void expect_presses_handled(Name button, int drops = 0);
  /// The same for releases and ReleaseHandled: "release_lost", "release_doubled" and "release_dropped".
  void expect_releases_handled(Name button, int drops = 0);
  /// Both of those, for every button.
  void expect_edges_handled(int drops_each = 0);

  // ---- For hosts

  /// Runs the script up to its next wait and fills the tick's record. False once the drive has ended.
  bool next(Record& record);
  /// Reads the probes. Call it once before the first frame, and after each with its length.
  void sample(double frame_seconds = 0);
  /// Ends the drive with a failure that it didn't see coming, such as an error in a system.
  void abort(std::string code, std::string_view message);
  [[nodiscard]] bool done() const;
  /// The pictures asked for since the last call.
  std::vector<std::string> take_pictures();
  [[nodiscard]] const std::vector<Failure>& failures() const;
  /// The lab's probes, then the scenario's.
  [[nodiscard]] const std::vector<Probe>& probes() const;

 private:
  void sleep(std::coroutine_handle<> script, u64 count);
  void check_patience(const char* what, double waited, double patience);
  void resume();
  Game& own_game();

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace reprise
