#include "harness.hpp"

#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include <reprise/core/error.hpp>

namespace reprise::bench {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double sample_nanoseconds = 2e6;
constexpr std::chrono::milliseconds case_time{2000};

double nanoseconds_each(const Contender& contender, int runs) {
  if (contender.prepare) {
    contender.prepare();
    runs = 1;
  }
  const Clock::time_point start = Clock::now();
  for (int run = 0; run < runs; ++run) contender.run();
  return std::chrono::duration<double, std::nano>(Clock::now() - start).count() / runs;
}

void check_agreement(const std::string& name, const std::vector<Contender>& contenders) {
  for (const Contender& each : contenders) nanoseconds_each(each, 1);
  if (contenders.size() == 1) return;
  const double ours = contenders[0].outcome();
  for (const Contender& each : contenders) {
    if (!each.outcome || std::abs(each.outcome() - ours) <= 1e-6 * std::abs(ours)) continue;
    fail("In {}, {} came to {} and {} to {}, so they did different work.", name, contenders[0].name, ours, each.name,
         each.outcome());
  }
}

}  // namespace

void Harness::compare(const std::string& name, int count, const std::vector<Contender>& contenders,
                      const std::string& unit) {
  if (!wants(name)) return;
  check_agreement(name, contenders);
  Row row{name, unit};
  std::vector<int> runs;
  for (const Contender& each : contenders) {
    const double once = nanoseconds_each(each, 1);
    row.figures.push_back({each.name, once / count});
    runs.push_back(static_cast<int>(std::clamp(sample_nanoseconds / once, 1.0, 1e5)));
  }
  for (const Clock::time_point end = Clock::now() + case_time; !quick_ && Clock::now() < end;) {
    for (std::size_t at = 0; at < contenders.size(); ++at) {
      row.figures[at].value = std::min(row.figures[at].value, nanoseconds_each(contenders[at], runs[at]) / count);
    }
  }
  add(std::move(row));
}

void Harness::add(Row row) {
  if (isatty(STDERR_FILENO) != 0) fmt::print(stderr, "\r\033[Kmeasured {}\r", row.name);
  rows_.push_back(std::move(row));
}

}  // namespace reprise::bench
