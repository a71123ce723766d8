#include <array>
#include <ctime>

#include <reprise/desktop/files.hpp>

#include "desktop/progress.hpp"
#include "lab/commands.hpp"
#include "lab/gate/artifacts.hpp"
#include "lab/gate/baseline.hpp"
#include "lab/gate/reports.hpp"
#include "lab/gate/text.hpp"

namespace reprise::lab::gate {
namespace {

constexpr double unit_test_patience_seconds = 600;

Manifest load_manifest(const Lab& lab, const std::string& path) {
  std::vector<std::string> ids;
  ids.reserve(lab.scenarios.size());
  for (const Scenario& each : lab.scenarios) ids.push_back(each.id);
  try {
    const Bytes file = read_file(path, manifest_size_limit);
    return parse_manifest(std::string(file.begin(), file.end()), ids);
  } catch (const Error& error) {
    throw BadInput(fmt::format("{}: The manifest can't be used. {}", path, error.what()));
  }
}

std::string utc_now() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%FT%TZ", gmtime_r(&now, &parts))};
}

Row run_entry(const Lab& lab, const GateCall& call, const Entry& entry, std::string_view place) {
  const detail::Progress progress;
  Row row{.entry = entry, .scenario = &scenario_named(lab, entry.id)};
  row.entry.timeout_seconds = call.timeout_seconds.value_or(entry.timeout_seconds);
  // A repeat that doesn't complete settles the verdict, so a hang is waited for only once.
  do {
    progress.show(
        fmt::format("scenario {}: {}, run {} of {}", place, entry.id, row.attempts.size() + 1, entry.repeats));
    row.attempts.push_back(make_attempt(lab, *row.scenario, row.entry));
  } while (std::ssize(row.attempts) < entry.repeats && row.attempts.back().completed());
  row.verdict = judge(entry, row.attempts);
  row.performance = measure_performance(entry, row.attempts);
  row.performance.gpu = time_gpu(lab, row.entry, row.kept());
  const bool too_slow = call.enforce_performance && !row.performance.misses.empty();
  row.exit = row.verdict.exit == Exit::matched && too_slow ? Exit::slow : row.verdict.exit;
  return row;
}

void print_row(const Row& row, std::size_t id_width) {
  constexpr std::size_t most_failures = 10;
  const Performance& found = row.performance;
  const std::string cost =
      found.frames == 0 ? "" : fmt::format("  p95 {:.2f} ms, worst {:.2f} ms", found.p95_ms, found.worst_ms);
  fmt::print("{:<17}  {:<{}}  {}/{}{}\n", row.verdict.name, row.entry.id, id_width, row.passes(), row.entry.repeats,
             cost);
  if (!row.verdict.reason.empty()) fmt::print("    {}\n", row.verdict.reason);
  const std::span failures(row.kept().result.failures);
  for (const Failure& each : failures.first(std::min(failures.size(), most_failures)))
    fmt::print("    {}\n", each.message);
  for (const Failure& each : found.misses) fmt::print("    {}\n", each.message);
  if (!row.changes.empty()) {
    fmt::print("    Against the baseline: {}{}.\n", listed(row.changes),
               row.earlier ? fmt::format(" (it was {})", row.earlier->verdict) : "");
  }
}

void print_conclusion(const Results& results, const std::filesystem::path& out) {
  for (const UnitTestRun& each : results.unit_tests) {
    fmt::print("Unit tests that passed in {}: {}.\n", printable(each.tests.program), each.passed);
  }
  if (!results.removed.empty()) fmt::print("Only in the baseline: {}.\n", listed(results.removed));
  fmt::print("The gate {}: {} of {} scenarios match the manifest. See {}\n",
             results.exit() == Exit::matched ? "passed" : "failed", results.matched(), results.rows.size(),
             (out / "index.html").string());
}

int run_gate(const Lab& lab, const GateCall& call) {
  if (call.out.empty()) throw BadInput("--out can't be empty. Give a folder.");
  Results results{
      .lab = lab,
      .began = utc_now(),
      .manifest = call.manifest.empty() ? (std::filesystem::path(lab.folder) / "gate.json").string() : call.manifest,
      .enforce_performance = call.enforce_performance,
      .baseline = call.baseline};
  Manifest manifest = load_manifest(lab, results.manifest);
  std::vector<Entry>& entries = manifest.entries;
  for (const std::string& id : call.only) scenario_named(lab, id);
  if (std::error_code unknown; !call.only.empty() && std::filesystem::equivalent(call.baseline, call.out, unknown)) {
    throw BadInput("A run of some scenarios would replace the whole baseline. Give --out another folder.");
  }
  // Before the folder is claimed, since it may be the same one.
  const Baseline baseline = call.baseline.empty() ? Baseline() : read_baseline(call.baseline, lab.program.name);
  for (const auto& each : baseline) {
    if (std::ranges::count(entries, each.first, &Entry::id) == 0) results.removed.push_back(each.first);
  }
  std::erase_if(entries,
                [&](const Entry& each) { return !call.only.empty() && std::ranges::count(call.only, each.id) == 0; });
  std::size_t id_width = 0;
  for (const Entry& entry : entries) id_width = std::max(id_width, entry.id.size());

  results.machine = describe_machine(lab.folder);
  claim_folder(call.out, results);
  if (call.only.empty()) {
    const detail::Progress progress;
    progress.show("unit tests");
    results.unit_tests = run_unit_tests(results.manifest, manifest.unit_tests, unit_test_patience_seconds);
  }
  // One at a time, or they would spoil each other's timings.
  for (const Entry& entry : entries) {
    const std::string place = fmt::format("{} of {}", results.rows.size() + 1, entries.size());
    Row& row = results.rows.emplace_back(run_entry(lab, call, entry, place));
    if (!call.baseline.empty()) compare_with(baseline, row);
    if (!call.json) print_row(row, id_width);
    write_scenario_files(call.out, results, row);
  }
  write_conclusions(call.out, results);
  call.json ? fmt::print("{}", summary_report(results)) : print_conclusion(results, call.out);
  return static_cast<int>(results.exit());
}

}  // namespace
}  // namespace reprise::lab::gate

int reprise::lab::gate_command(const Lab& lab, const GateCall& call) {
  try {
    return gate::run_gate(lab, call);
  } catch (const BadInput&) {
    throw;
  } catch (const std::exception& error) {
    // The gate's own trouble mustn't be taken for a scenario's failure.
    tell(lab, error.what());
    return static_cast<int>(gate::Exit::incomplete);
  }
}
