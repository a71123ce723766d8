#pragma once

#include <reprise/content/image.hpp>
#include <reprise/lab/expect.hpp>

#include "lab/games.hpp"

namespace reprise::lab {

struct RunOptions {
  /// For a scenario that names no rate of its own.
  double fps = 60;
  /// Runs the render stage, so that frames cost what they do in a window, the rasteriser aside.
  bool draw = false;
  /// Called each time the replay grows, with all of it, so that a host can keep it through a crash.
  std::function<void(ByteSpan)> on_replay;
  /// Gets each picture that the drive asks for. It needs `draw`.
  std::function<void(const std::string& name, const Image&)> on_picture;
};

struct FrameTiming {
  /// Seconds of game ticks at the frame's end.
  double time = 0;
  /// What the frame and its ticks took by the wall clock, without the drive's own work.
  double frame_ms = 0;
  double simulation_ms = 0;
};

struct SystemCost {
  std::string name;
  double total_ms = 0;
  double worst_ms = 0;
  u64 runs = 0;
};

struct ScenarioResult {
  /// In the order they were found. An error in a system is one, with the code "error".
  std::vector<Failure> failures;
  std::vector<Trace> traces;
  std::vector<FrameTiming> frames;
  /// The dearest first.
  std::vector<SystemCost> systems;
  double fps = 0;
  u64 ticks = 0;
  /// 0 if the state can't be hashed.
  u64 hash = 0;
  Bytes replay;
};

/// Plays a scenario headless. `start.scenario` says which.
ScenarioResult run_scenario(const Lab& lab, const Start& start, const RunOptions& options);

/// One JSON object a frame: {"frame", "time", "frame_ms", "values": {probe: number}}.
std::string trace_lines(const ScenarioResult& result);
/// A JSON array of {"code", "subject", "time", "value", "limit", "message"}.
std::string failures_json(const std::vector<Failure>& failures);

/// The picture at one moment of a replay, through the real renderer. Nothing for a game that has none.
std::optional<Image> picture_at(const Lab& lab, const Replay& replay, double seconds);

}  // namespace reprise::lab
