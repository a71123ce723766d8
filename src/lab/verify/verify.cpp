// Runs each tick twice from one snapshot, and compares the two after every system. It also checks that no
// presentation system changes the game, and at the end runs some ticks a third time, to catch a slow clock.
// An error that comes again when its tick does is no loss of determinism, so the replay goes on past it, as play does.

#include "lab/verify/verify.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "desktop/progress.hpp"
#include "lab/commands.hpp"

namespace reprise::lab {
namespace {

constexpr std::size_t shown_differences = 10;
/// How many ticks, spread over the run, are kept for the third pass, and in how much memory.
constexpr u64 kept_ticks = 64;
constexpr std::size_t kept_bytes_limit = std::size_t{256} << 20;
/// Long enough for a clock that counts whole seconds to have moved on.
constexpr std::chrono::milliseconds third_pass_delay{1100};
/// How the core's refusal of a write from a presentation system begins.
constexpr std::string_view refused_write = "Only scenes and fixed systems may change";

struct AfterSystem {
  u64 hash = 0;
  Snapshot state;
};

/// One tick as it first ran.
struct FirstRun {
  Snapshot before;
  Record record;
  std::vector<AfterSystem> systems;
  std::size_t count = 0;
};

struct RuleError {
  std::string system;
  std::string message;
};

class Verifier {
 public:
  Verifier(const Lab& lab, const Replay& replay)
      : replay_(replay),
        game_(start_game(lab, start_of(lab, replay), [this](const std::string& error) { note_error(error); })),
        playback_(replay, game_) {
    game_.observe([this](const SystemRun& run) {
      running_ = run.name;
      running_rule_ = run.stage == Stage::fixed;
      if (finding_.same) run.stage == Stage::fixed ? observe_rule(run) : observe_presentation(run);
    });
  }

  Finding run() {
    const FrameHooks hooks{[this](Record& record) { return before_tick(record); }, [this] { after_tick(); }};
    detail::Progress progress;
    try {
      while (finding_.same && !ended_) {
        if (progress.due()) progress.show(fmt::format("{} of {} steps", game_.ticks(), replay_.ticks()));
        game_.frame(1 / game_.options().steps_per_second, hooks);
      }
      if (finding_.same) {
        progress.show("running some steps a third time");
        run_kept_ticks_again();
      }
    } catch (const Error& error) {
      find("", error.what());
    }
    if (finding_.same && playback_.divergence()) {
      finding_ = {false, playback_.divergence()->tick, "",
                  playback_.divergence()->message() +
                      " Each step repeats here, so the rules have changed since it was recorded, or read something "
                      "that stays the same all through a run."};
    }
    if (finding_.same)
      finding_ = {.step = replay_.ticks(), .message = fmt::format("All {} steps run the same again.", replay_.ticks())};
    finding_.errors = errors_;
    return finding_;
  }

 private:
  void find(std::string_view system, std::string_view what, std::vector<Difference> differences = {}) {
    if (!finding_.same) return;
    finding_ = {false, game_.ticks(), std::string(system), fmt::format("At step {}, {}", game_.ticks(), what),
                std::move(differences)};
  }

  /// The game passes on only each system's first error. A scene's comes while `game_` is still being made.
  void note_error(const std::string& error) {
    const bool from_rule = running_rule_ && error.starts_with(fmt::format("system '{}'", running_));
    if (from_rule && repeating_) {
      find_stray({running_, error});
    } else if (from_rule) {
      rule_errors_.push_back({running_, error});
    } else if (error.find(refused_write) != std::string::npos && !running_.empty()) {
      find(running_, error);
    } else {
      go_past(error);
    }
  }

  void go_past(const std::string& error) { errors_.push_back(fmt::format("At step {}, {}", step_, error)); }

  void find_stray(const RuleError& error) {
    find(error.system, fmt::format("an error came in only one of two runs from the same state: {}", error.message));
  }

  /// On a fork, since this game would keep quiet about an error that it has reported once.
  void check_errors_repeat() {
    if (rule_errors_.empty()) return;
    Game again = game_.fork();
    again.restore(first_.before);
    again.tick(first_.record);
    for (const RuleError& error : std::exchange(rule_errors_, {})) {
      std::ranges::count(again.errors(), error.message) > 0 ? go_past(error.message) : find_stray(error);
    }
  }

  void find_change(const SystemRun& run, const Snapshot& was, std::string_view what) {
    Game earlier = game_.fork();
    earlier.restore(was);
    find(run.name, fmt::format("system '{}' in world '{}' {}", run.name, run.world.name(), what),
         earlier.differences(game_, shown_differences));
  }

  void observe_rule(const SystemRun& run) {
    if (!run.finished) return;
    if (!repeating_) {
      if (first_.count == first_.systems.size()) first_.systems.emplace_back();
      AfterSystem& after = first_.systems[first_.count++];
      after.hash = game_.hash();
      game_.snapshot(after.state);
    } else if (const AfterSystem& after = repeating_->systems.at(repeated_++); after.hash != game_.hash()) {
      find_change(run, after.state,
                  "did something else when it ran again from the same state. Look in it for a static, a global or a "
                  "capture that changes, or for a read of the clock or of a device.");
    }
  }

  void observe_presentation(const SystemRun& run) {
    if (!run.finished) {
      presented_.hash = game_.hash();
      game_.snapshot(presented_.state);
    } else if (presented_.hash != game_.hash()) {
      find_change(run, presented_.state,
                  "changed the simulation from outside the fixed stage. Look in it for a kept pointer or reference.");
    }
  }

  bool before_tick(Record& record) {
    ended_ = !finding_.same || !playback_.next(record);
    if (ended_) return false;
    step_ = game_.ticks() + 1;
    game_.snapshot(first_.before);
    first_.record = record;
    first_.count = 0;
    return true;
  }

  void after_tick() {
    check_errors_repeat();
    if (!finding_.same) return;
    repeat(first_);
    if (game_.ticks() % (1 + replay_.ticks() / kept_ticks) != 0 || kept_bytes_ > kept_bytes_limit) return;
    kept_.push_back(first_);
    kept_bytes_ += (1 + first_.systems.size()) * first_.before.bytes();
  }

  void repeat(const FirstRun& first) {
    const Outbox::Mute quiet = game_.outbox().mute();
    game_.restore(first.before);
    repeating_ = &first;
    repeated_ = 0;
    game_.tick(first.record);
    repeating_ = nullptr;
  }

  void run_kept_ticks_again() {
    std::this_thread::sleep_for(third_pass_delay);
    for (const FirstRun& first : kept_) {
      if (finding_.same) repeat(first);
    }
  }

  const Replay& replay_;
  Finding finding_;
  u64 step_ = 0;
  std::string running_;
  bool running_rule_ = false;
  std::vector<std::string> errors_;
  /// This tick's, which have yet to show that they repeat.
  std::vector<RuleError> rule_errors_;
  const FirstRun* repeating_ = nullptr;
  Game game_;
  Playback playback_;
  FirstRun first_;
  std::vector<FirstRun> kept_;
  std::size_t kept_bytes_ = 0;
  AfterSystem presented_;
  std::size_t repeated_ = 0;
  bool ended_ = false;
};

}  // namespace

Finding verify(const Lab& lab, const Replay& replay) { return Verifier(lab, replay).run(); }

int verify_command(const Lab& lab, const std::string& replay, bool json) {
  return report(verify(lab, load_replay(lab, replay)), json);
}

}  // namespace reprise::lab
