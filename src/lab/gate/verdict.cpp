#include "lab/gate/verdict.hpp"

#include <algorithm>
#include <set>

#include "lab/gate/text.hpp"

namespace reprise::lab::gate {
namespace {

/// The first of the entry's codes that a failing repeat lacks.
std::optional<std::string> missing_code(const Entry& entry, std::span<const Attempt> attempts) {
  for (const Attempt& attempt : attempts) {
    const std::vector<std::string> codes = issue_codes_of({&attempt, 1});
    for (const std::string& code : entry.issue_codes) {
      if (!attempt.passed() && std::ranges::count(codes, code) == 0) return code;
    }
  }
  return {};
}

std::string disagreement(std::size_t passes, std::size_t repeats) {
  const std::string what = passes % repeats == 0 ? "Identical repeats ended in different states"
                                                 : fmt::format("{} of {} identical repeats passed", passes, repeats);
  return what + ". Run `verify` on run.replay, and `diff` it with other.replay, to find what isn't deterministic.";
}

}  // namespace

bool agree(const Attempt& left, const Attempt& right) {
  return left.passed() == right.passed() && left.result.hash == right.result.hash;
}

std::vector<std::string> issue_codes_of(std::span<const Attempt> attempts) {
  std::set<std::string> codes;
  for (const Attempt& attempt : attempts) {
    for (const Failure& failure : attempt.result.failures) codes.insert(failure.code);
    if (!attempt.stop_code.empty()) codes.insert(attempt.stop_code);
  }
  return {codes.begin(), codes.end()};
}

Verdict judge(const Entry& entry, std::span<const Attempt> attempts) {
  const auto stopped_unexpectedly = [&](const Attempt& each) {
    return !each.completed() && std::ranges::count(entry.issue_codes, each.stop_code) == 0;
  };
  if (const auto broken = std::ranges::find_if(attempts, stopped_unexpectedly); broken != attempts.end()) {
    return {broken->end.timed_out ? "TIMEOUT" : "INCOMPLETE", Exit::incomplete,
            fmt::format("The run {}. See its log, and its replay up to there.", broken->end.trouble)};
  }
  const std::size_t passes = std::ranges::count_if(attempts, &Attempt::passed);
  const bool all_passed = passes == attempts.size();
  const bool agreed = std::ranges::all_of(attempts, [&](const Attempt& each) { return agree(each, attempts[0]); });
  const std::string failed_with = "It failed with " + listed(issue_codes_of(attempts));

  if (!entry.expected_red) {
    if (!agreed) return {"FLAKY-FAIL", Exit::disagreed, disagreement(passes, attempts.size())};
    return all_passed ? Verdict{"PASS"} : Verdict{"FAIL", Exit::failed, failed_with + "."};
  }
  if (!agreed && !entry.intermittent && !entry.nondeterministic) {
    return {"FLAKY", Exit::disagreed, disagreement(passes, attempts.size())};
  }
  if (all_passed && entry.nondeterministic) {
    return {"RED(unreproduced)", Exit::matched,
            "The fault didn't show this time. It needs a drive that always shows it."};
  }
  if (all_passed) {
    return {"FIXED", Exit::fixed,
            "It passes now. So that it stays fixed, make its row required_green and remove its issue_codes."};
  }
  if (const auto code = missing_code(entry, attempts)) {
    return {"RED(different)", Exit::failed,
            fmt::format("{}, but not always with {}. Mend the new fault, or correct the entry's issue_codes.",
                        failed_with, printable(*code))};
  }
  if (passes > 0 && !entry.nondeterministic) {
    return {"RED(intermittent)", Exit::matched,
            fmt::format("{} in {} of {} repeats.", failed_with, attempts.size() - passes, attempts.size())};
  }
  return {"RED(known)", Exit::matched, failed_with + "."};
}

}  // namespace reprise::lab::gate
