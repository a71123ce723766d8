#pragma once

#include "lab/gate/child.hpp"
#include "lab/gate/manifest.hpp"
#include "lab/scenario/running.hpp"

namespace reprise::lab::gate {

/// One repeat of a scenario.
struct Attempt {
  ChildEnd end;
  /// Its failures are those of behaviour alone. Of a run that didn't complete, there is only the replay so far.
  ScenarioResult result;
  /// The scenario's own failures that have a performance code.
  std::vector<Failure> slowness;

  [[nodiscard]] bool completed() const { return end.trouble.empty(); }
  [[nodiscard]] bool passed() const { return completed() && result.failures.empty(); }
};

/// Plays the entry's scenario in a child process.
Attempt make_attempt(const Lab& lab, const Entry& entry);

}  // namespace reprise::lab::gate
