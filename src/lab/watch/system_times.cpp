#include "lab/watch/system_times.hpp"

#include <algorithm>

namespace reprise::lab::watch {

void SystemTimes::note(const SystemRun& run) {
  const auto now = std::chrono::steady_clock::now();
  const double ms = std::chrono::duration<double, std::milli>(now - std::exchange(began_, now)).count();
  if (!run.finished) return;
  SystemTime& time = times_[run.name.data()];
  if (time.runs++ == 0) {
    time.name = run.world.name() == "main" ? std::string(run.name) : fmt::format("{}/{}", run.world.name(), run.name);
    time.stage = run.stage;
  }
  time.mean_ms += (ms - time.mean_ms) / static_cast<double>(std::min<u64>(time.runs, 60));
  time.worst_ms = std::max(time.worst_ms, ms);
}

std::vector<SystemTime> SystemTimes::sorted() const {
  std::vector<SystemTime> all;
  all.reserve(times_.size());
  for (const auto& each : times_) all.push_back(each.second);
  std::ranges::sort(all, std::greater(), &SystemTime::mean_ms);
  return all;
}

}  // namespace reprise::lab::watch
