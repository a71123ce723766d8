#pragma once

#include <span>
#include <string>
#include <vector>

namespace reprise::lab::gate {

/// The most that frames may cost, in milliseconds.
struct Budget {
  double p95_ms = 16.67;
  double p99_ms = 20;
  double worst_ms = 33.3;
  double simulation_p95_ms = 8;
  /// Unlike the others, this one also covers the later part of the prewarm.
  double frame_budget_ms = 33.34;
};

/// One scenario's row, with the manifest's defaults filled in.
struct Entry {
  std::string id;
  bool expected_red = false;
  std::string gate;
  std::string notes;
  std::vector<std::string> issue_codes;
  int repeats = 1;
  bool nondeterministic = false;
  bool intermittent = false;
  double fps = 60;
  double timeout_seconds = 120;
  double prewarm_seconds = 0.75;
  Budget budget;
  /// How many frames to time on the graphics device.
  int gpu_frames = 0;
  /// The times to take a picture at, whatever the verdict.
  std::vector<double> captures;

  [[nodiscard]] const char* status() const { return expected_red ? "expected_red" : "required_green"; }
};

/// Some of a GoogleTest program's tests.
struct UnitTests {
  std::string program;
  std::string filter;
};

struct Manifest {
  std::vector<UnitTests> unit_tests;
  std::vector<Entry> entries;
};

constexpr std::size_t capture_limit = 12;
constexpr std::size_t manifest_size_limit = std::size_t{4} << 20;

/// Throws BadInput, with one line for each problem, unless the text has exactly one good row for each of the ids.
Manifest parse_manifest(std::string_view text, std::span<const std::string> scenario_ids);

/// Whether a failure with this code is about speed, and so no part of a scenario's behaviour.
bool is_performance_code(std::string_view code);

}  // namespace reprise::lab::gate
