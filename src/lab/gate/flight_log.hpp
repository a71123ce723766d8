#pragma once

#include "lab/gate/child.hpp"
#include "lab/scenario/running.hpp"

namespace reprise::lab::gate {

/// What a scenario's probes read after each frame, kept where it outlasts a child that crashes or hangs.
class FlightLog {
 public:
  FlightLog(const Lab& lab, const Scenario& scenario);

  /// In the child: plays the scenario, and logs each frame as it ends.
  [[nodiscard]] ScenarioResult run(const RunOptions& options) const;

  [[nodiscard]] std::vector<Trace> traces() const;
  /// As in trace.jsonl, with null for each frame's cost.
  [[nodiscard]] std::string lines() const;
  /// By the wall clock. Infinite when there was no frame.
  [[nodiscard]] double seconds_since_last_frame() const;

 private:
  struct Reading {
    double time;
    double wall_clock;
    /// One for each probe; NaN where it read nothing.
    std::vector<double> values;
  };
  [[nodiscard]] std::vector<Reading> readings() const;

  const Lab& lab_;
  const Scenario& scenario_;
  std::vector<Probe> probes_;
  SharedFile file_;
};

}  // namespace reprise::lab::gate
