#pragma once

#include "lab/gate/child.hpp"
#include "lab/gate/manifest.hpp"
#include "lab/scenario/running.hpp"

namespace reprise::lab::gate {

/// One repeat of a scenario.
struct Attempt {
  ChildEnd end;
  /// Its failures are those of behaviour alone. Of a run that didn't complete, there is only the replay and the traces
  /// so far.
  ScenarioResult result;
  /// The scenario's own failures that have a performance code.
  std::vector<Failure> slowness;
  /// Of a run that didn't complete: "crash" or "hang". Empty if the watchdog stopped one that was still getting on.
  std::string stop_code;
  /// Of a run that didn't complete, its trace.jsonl.
  std::string partial_trace;

  [[nodiscard]] bool completed() const { return end.trouble.empty(); }
  [[nodiscard]] bool passed() const { return completed() && result.failures.empty(); }
};

/// Plays the scenario in a child process, at the entry's rate and under its watchdog.
Attempt make_attempt(const Lab& lab, const Scenario& scenario, const Entry& entry);

}  // namespace reprise::lab::gate
