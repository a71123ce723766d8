#pragma once

#include <reprise/lab/trace.hpp>

namespace reprise {

/// Something that is either so or not, of the main world.
struct Condition {
  std::string name;
  std::function<bool(const World&)> holds;
};

/// What `explore`, `batch` and `promote` need to know about a game.
struct Playtest {
  /// Two states with the same key count as the same ground. It is read every few steps, so keep it cheap.
  std::function<u64(const World&)> novelty;
  /// What must be so after every step.
  std::vector<Condition> invariants;
  std::vector<Condition> goals;
  /// Read at the end of each of `batch`'s runs.
  std::vector<Probe> statistics;
};

}  // namespace reprise
