#include "lab/scenario/running.hpp"

#include <algorithm>
#include <chrono>
#include <map>

#include <reprise/desktop/offscreen.hpp>
#include <reprise/lab/drive.hpp>

#include "app/screen.hpp"

namespace reprise::lab {
namespace {

/// Times each system, and adds them up for each frame.
class SystemTimer {
 public:
  explicit SystemTimer(Game& game) {
    game.observe([this](const SystemRun& run) {
      const auto now = std::chrono::steady_clock::now();
      if (run.finished) add(run, std::chrono::duration<double, std::milli>(now - began_).count());
      began_ = std::chrono::steady_clock::now();
    });
  }

  FrameTiming end_frame(double time) {
    frame_.time = time;
    return std::exchange(frame_, {});
  }

  [[nodiscard]] std::vector<SystemCost> costs() const {
    std::vector<SystemCost> all;
    all.reserve(costs_.size());
    for (const auto& each : costs_) all.push_back(each.second);
    std::ranges::sort(all, std::greater(), &SystemCost::total_ms);
    return all;
  }

 private:
  void add(const SystemRun& run, double ms) {
    SystemCost& cost = costs_[run.name.data()];
    if (cost.runs++ == 0)
      cost.name = run.world.name() == "main" ? std::string(run.name) : fmt::format("{}/{}", run.world.name(), run.name);
    cost.total_ms += ms;
    cost.worst_ms = std::max(cost.worst_ms, ms);
    frame_.frame_ms += ms;
    if (run.stage == Stage::fixed) frame_.simulation_ms += ms;
  }

  std::chrono::steady_clock::time_point began_;
  std::map<const char*, SystemCost> costs_;
  FrameTiming frame_;
};

std::string number_json(double number) { return std::isfinite(number) ? to_json(number) : "null"; }

IVec2 size_of(const Lab& lab, const Start& start) {
  return start.scenario && start.scenario->size != IVec2(0) ? start.scenario->size : lab.program.size;
}

void play_frames(const Lab& lab, const Start& start, const RunOptions& options, ScenarioResult& result) {
  Game game = start_game(lab, start);
  detail::Screen screen(game);
  screen.set_size(size_of(lab, start));
  if (game.provides<Devices>()) game.service<Devices>().set_screen({.size = Vec2(size_of(lab, start))});
  std::optional<Offscreen> offscreen;
  Recorder recorder = start_recording(lab, start, game);
  Drive drive(lab, *start.scenario, start.knobs, game);
  SystemTimer timer(game);
  const auto before_tick = [&](Record& record) {
    if (!drive.next(record)) return false;
    recorder.add_tick(record);
    if (options.on_replay) options.on_replay(recorder.bytes());
    return true;
  };
  const FrameHooks hooks{before_tick, [&] { recorder.after_tick(game); }, options.draw};

  std::vector<Hitch> hitches = start.scenario->hitches;
  std::ranges::sort(hitches, std::greater(), &Hitch::at_seconds);
  drive.sample();
  try {
    while (!drive.done()) {
      const bool hitch = !hitches.empty() && hitches.back().at_seconds <= drive.now();
      const double seconds = hitch ? hitches.back().frame_ms / 1000 : 1 / result.fps;
      game.frame(seconds, hooks);
      if (hitch) hitches.pop_back();
      drive.sample(seconds);
      for (const std::string& name : options.on_picture ? drive.take_pictures() : std::vector<std::string>()) {
        if (!offscreen) offscreen.emplace();
        options.on_picture(name, offscreen->render(screen.frame()));
      }
      result.frames.push_back(timer.end_frame(drive.now()));
    }
    result.hash = game.hash();
    recorder.add_hash(game);
  } catch (const Error& error) {
    drive.abort("error", error.what());
  }
  result.failures = drive.failures();
  for (const Probe& probe : drive.probes()) result.traces.push_back(drive.trace(probe.name));
  result.systems = timer.costs();
  result.ticks = game.ticks();
  result.replay = recorder.bytes();
}

}  // namespace

ScenarioResult run_scenario(const Lab& lab, const Start& start, const RunOptions& options) {
  ScenarioResult result{.fps = start.scenario->fps > 0 ? start.scenario->fps : options.fps};
  try {
    play_frames(lab, start, options, result);
  } catch (const Error& error) {
    result.failures.push_back({"error", "", 0, NAN, {}, false, fmt::format("error: at 0.000 s, {}", error.what())});
  }
  return result;
}

std::string trace_lines(const ScenarioResult& result) {
  std::string lines;
  for (std::size_t frame = 0; frame <= result.frames.size(); ++frame) {
    // Frame 0 is the scene before anything has run.
    const FrameTiming timing = frame == 0 ? FrameTiming{} : result.frames[frame - 1];
    std::string values;
    for (const Trace& trace : result.traces) {
      const Measure measure = trace.between(timing.time, timing.time).last();
      values += fmt::format("{}{}:{}", values.empty() ? "" : ",", to_json(trace.name()), number_json(measure.value));
    }
    lines += fmt::format(R"({{"frame":{},"time":{},"frame_ms":{:.4f},"values":{{{}}}}})", frame, timing.time,
                         timing.frame_ms, values) +
             "\n";
  }
  return lines;
}

std::string failures_json(const std::vector<Failure>& failures) {
  std::string items;
  for (const Failure& each : failures) {
    items += fmt::format(
        R"({}{{"code":{},"subject":{},"time":{},"value":{},"limit":{{"low":{},"high":{}}},"message":{}}})",
        items.empty() ? "" : ",", to_json(each.code), to_json(each.subject), each.time, number_json(each.value),
        number_json(each.limit.low), number_json(each.limit.high), to_json(each.message));
  }
  return "[" + items + "]";
}

std::optional<Image> picture_at(const Lab& lab, const Replay& replay, double seconds) {
  const Start start = start_of(lab, replay);
  Game game = start_game(lab, start, [](const std::string&) {});
  if (!game.provides<Renderer2D>()) return {};
  detail::Screen screen(game);
  screen.set_size(size_of(lab, start));
  Playback playback(replay, game);
  playback.ignore_hashes();
  const double rate = game.options().steps_per_second;
  const u64 last = std::min(replay.ticks(), static_cast<u64>(std::max(0.0, std::round(seconds * rate))));
  const FrameHooks playing{.before_tick = [&](Record& record) { return playback.next(record); }, .draw = false};
  while (game.ticks() < last) game.frame(std::min(1 / rate, 0.25), playing);
  // Almost a whole step on, so that the picture blends to the state of this tick and not the one before.
  game.frame(0.999 / rate, {.before_tick = [](Record&) { return false; }});
  return Offscreen().render(screen.frame());
}

}  // namespace reprise::lab
