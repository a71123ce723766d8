#pragma once

// What a run of the gate found, which every report is made from.

#include <algorithm>
#include <map>

#include "lab/gate/machine.hpp"
#include "lab/gate/performance.hpp"
#include "lab/gate/unit_tests.hpp"
#include "lab/gate/verdict.hpp"

namespace reprise::lab::gate {

/// What an earlier run said of a scenario.
struct Earlier {
  std::string verdict;
  std::string hash;
  double p95_ms = NAN;
};
using Baseline = std::map<std::string, Earlier>;

struct Screenshot {
  double time = 0;
  /// Empty when it couldn't be taken, and then `trouble` says why.
  Bytes png;
  std::string trouble;
};

struct Row {
  Entry entry;
  const Scenario* scenario = nullptr;
  std::vector<Attempt> attempts;
  Verdict verdict;
  Performance performance;
  /// The verdict's, unless an enforced budget was missed.
  Exit exit = Exit::matched;
  std::vector<Screenshot> screenshots;
  /// One for each of the entry's `captures`.
  std::vector<Screenshot> captures;
  std::optional<Earlier> earlier;
  /// How it differs from the baseline: "new", "verdict", "state", "slower" or "faster".
  std::vector<std::string> changes;

  /// The repeat whose files are kept: the one that didn't complete, or else the first to fail, or else the first.
  [[nodiscard]] const Attempt& kept() const {
    if (!attempts.back().completed()) return attempts.back();
    const auto failing = std::ranges::find_if_not(attempts, &Attempt::passed);
    return failing == attempts.end() ? attempts.front() : *failing;
  }
  /// A completed repeat that disagrees with the kept one, if any does.
  [[nodiscard]] const Attempt* dissenter() const {
    const auto found = std::ranges::find_if(attempts, [&](const Attempt& each) { return !agree(each, kept()); });
    return found == attempts.end() ? nullptr : &*found;
  }
  [[nodiscard]] std::ptrdiff_t passes() const { return std::ranges::count_if(attempts, &Attempt::passed); }
  [[nodiscard]] double seconds() const {
    double total = 0;
    for (const Attempt& each : attempts) total += each.end.seconds;
    return total;
  }
  /// Inside --out.
  [[nodiscard]] std::string folder() const { return "scenarios/" + entry.id; }
};

struct Results {
  const Lab& lab;
  Machine machine;
  /// In UTC, as ISO 8601.
  std::string began;
  std::string manifest;
  bool enforce_performance = false;
  /// Its folder. Empty when there is none.
  std::string baseline;
  /// In the baseline, and no longer in the manifest.
  std::vector<std::string> removed;
  std::vector<UnitTestRun> unit_tests;
  std::vector<Row> rows;

  /// That of the first row which doesn't match.
  [[nodiscard]] Exit exit() const {
    const auto first = std::ranges::find_if(rows, [](const Row& row) { return row.exit != Exit::matched; });
    return first == rows.end() ? Exit::matched : first->exit;
  }
  [[nodiscard]] std::size_t matched() const { return std::ranges::count(rows, Exit::matched, &Row::exit); }
};

inline std::string hash_text(const Attempt& attempt) {
  return attempt.completed() ? fmt::format("{:016x}", attempt.result.hash) : "";
}

}  // namespace reprise::lab::gate
