#include "lab/gate/reports.hpp"
#include "lab/gate/text.hpp"

namespace reprise::lab::gate {
namespace {

/// The element that JUnit has for what became of the row. A known fault is a skipped test, so that it stays in sight.
std::string_view outcome_element(const Row& row) {
  if (row.exit == Exit::incomplete) return "error";
  if (row.exit != Exit::matched) return "failure";
  return row.entry.expected_red ? "skipped" : "";
}

std::string test_case(const std::string& game, const Row& row) {
  std::string text = fmt::format("    <testcase name=\"{}\" classname=\"{}.{}\" time=\"{:.3f}\">\n",
                                 escaped(row.entry.id), escaped(game), escaped(row.entry.gate), row.seconds());
  if (const std::string_view element = outcome_element(row); !element.empty()) {
    const bool slow = row.exit == Exit::slow;
    std::string details = row.scenario->claim;
    for (const Failure& each : slow ? row.performance.misses : row.kept().result.failures)
      details += "\n" + each.message;
    const std::string message = slow ? "It missed a performance budget." : row.verdict.name + ": " + row.verdict.reason;
    text += fmt::format("      <{0} message=\"{1}\">{2}</{0}>\n", element, escaped(message), escaped(details));
  }
  if (const std::string& log = row.kept().end.log; !log.empty()) {
    text += fmt::format("      <system-out>{}</system-out>\n", escaped(log_ending(log)));
  }
  return text + "    </testcase>\n";
}

}  // namespace

std::string junit_report(const Results& results) {
  const auto count = [&](std::string_view element) {
    return std::ranges::count(results.rows, element, outcome_element);
  };
  std::string cases;
  double seconds = 0;
  for (const Row& row : results.rows) {
    cases += test_case(results.lab.program.name, row);
    seconds += row.seconds();
  }
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites>
  <testsuite name="{}" tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.3f}" timestamp="{}">
{}  </testsuite>
</testsuites>
)",
                     escaped(results.lab.program.name), results.rows.size(), count("failure"), count("error"),
                     count("skipped"), seconds, results.began, cases);
}

}  // namespace reprise::lab::gate
