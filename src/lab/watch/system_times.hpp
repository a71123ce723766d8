#pragma once

#include <chrono>
#include <map>

#include <reprise/core/game.hpp>

namespace reprise::lab::watch {

struct SystemTime {
  std::string name;
  Stage stage = Stage::fixed;
  u64 runs = 0;
  /// Of about its last 60 runs.
  double mean_ms = 0;
  double worst_ms = 0;
};

/// What each system costs. It is given to `Game::observe`.
class SystemTimes {
 public:
  void note(const SystemRun& run);
  /// The dearest first.
  [[nodiscard]] std::vector<SystemTime> sorted() const;

 private:
  std::chrono::steady_clock::time_point began_;
  std::map<const char*, SystemTime> times_;
};

}  // namespace reprise::lab::watch
