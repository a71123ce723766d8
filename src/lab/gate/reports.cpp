#include "lab/gate/reports.hpp"

#include "lab/gate/json.hpp"

namespace reprise::lab::gate {
namespace {

// The library writes a number that isn't finite as null.

Json described(const std::vector<Failure>& failures) {
  Json all = Json::array();
  for (const Failure& each : failures) {
    all.push_back({{"code", each.code},
                   {"subject", each.subject},
                   {"time", each.time},
                   {"value", each.value},
                   {"limit", {{"low", each.limit.low}, {"high", each.limit.high}}},
                   {"message", each.message}});
  }
  return all;
}

Json described(const Machine& machine) {
  return {{"commit", machine.commit},         {"uncommitted_changes", machine.uncommitted_changes},
          {"build_type", machine.build_type}, {"compiler", machine.compiler},
          {"processor", machine.processor},   {"cores", machine.cores},
          {"system", machine.system},         {"kernel", machine.kernel},
          {"gpu_vendor", machine.gpu.vendor}, {"gpu_renderer", machine.gpu.renderer},
          {"gl_version", machine.gpu.version}};
}

Json described(const GpuTiming& timing) {
  if (timing.frames_ms.empty()) return {{"status", "unavailable"}, {"reason", timing.trouble}};
  std::vector<double> costs = timing.frames_ms;
  return {{"status", "measured"},
          {"frames", costs.size()},
          {"p50_ms", percentile(costs, 50)},
          {"p95_ms", percentile(costs, 95)},
          {"worst_ms", percentile(costs, 100)}};
}

Json described(const Performance& found) {
  Json codes = Json::array();
  for (const Failure& miss : found.misses) codes.push_back(miss.code);
  return {{"within_budget", found.misses.empty()},
          {"issue_codes", codes},
          {"prewarm_frames", found.prewarm_frames},
          {"prewarm_max_ms", found.prewarm_max_ms},
          {"frames", found.frames},
          {"p50_ms", found.p50_ms},
          {"p95_ms", found.p95_ms},
          {"p99_ms", found.p99_ms},
          {"worst_ms", found.worst_ms},
          {"simulation_p95_ms", found.simulation_p95_ms},
          {"gpu", described(found.gpu)}};
}

Json described(const Row& row) {
  return {{"id", row.entry.id},
          {"claim", row.scenario->claim},
          {"gate", row.entry.gate},
          {"status", row.entry.status()},
          {"notes", row.entry.notes},
          {"verdict", row.verdict.name},
          {"reason", row.verdict.reason},
          {"exit_code", static_cast<int>(row.exit)},
          {"completed", row.kept().completed()},
          {"repeats", row.entry.repeats},
          {"repeats_passed", row.passes()},
          {"issue_codes", issue_codes_of(row.attempts)},
          {"hash", hash_text(row.kept())},
          {"performance", described(row.performance)},
          {"artifacts", row.folder()}};
}

Json comparison(const Results& results) {
  if (results.baseline.empty()) return nullptr;
  Json changed = Json::array();
  for (const Row& row : results.rows) {
    if (row.changes.empty()) continue;
    Json& each = changed.emplace_back(Json{{"id", row.entry.id}, {"changes", row.changes}, {"before", nullptr}});
    if (const auto& was = row.earlier)
      each["before"] = {{"verdict", was->verdict}, {"hash", was->hash}, {"p95_ms", was->p95_ms}};
  }
  return {{"folder", results.baseline}, {"changed", changed}, {"removed", results.removed}};
}

}  // namespace

std::string scenario_report(const Row& row) {
  Json report = described(row);
  report["failures"] = described(row.kept().result.failures);
  for (const Attempt& each : row.attempts) {
    report["runs"].push_back({{"completed", each.completed()},
                              {"timed_out", each.end.timed_out},
                              {"trouble", each.end.trouble},
                              {"passed", each.passed()},
                              {"issue_codes", issue_codes_of({&each, 1})},
                              {"steps", each.result.ticks},
                              {"hash", hash_text(each)},
                              {"seconds", each.end.seconds}});
  }
  report["performance"]["misses"] = described(row.performance.misses);
  Json& systems = report["performance"]["systems"] = Json::array();
  for (const SystemCost& each : row.performance.systems) {
    systems.push_back(
        {{"name", each.name}, {"total_ms", each.total_ms}, {"worst_ms", each.worst_ms}, {"runs", each.runs}});
  }
  return json_text(report);
}

std::string scenario_config(const Results& results, const Row& row) {
  const Entry& entry = row.entry;
  const Scenario& scenario = *row.scenario;
  const Program& program = results.lab.program;
  Json settings = Json::object(), knobs = Json::object(), hitches = Json::array();
  for (const Setting& each : scenario.settings) settings[each.key] = each.value;
  for (const Knob& each : scenario.knobs) knobs[each.name] = each.value;
  for (const Hitch& each : scenario.hitches)
    hitches.push_back({{"at_seconds", each.at_seconds}, {"frame_ms", each.frame_ms}});
  const Json budget{{"p95_ms", entry.budget.p95_ms},
                    {"p99_ms", entry.budget.p99_ms},
                    {"worst_ms", entry.budget.worst_ms},
                    {"simulation_p95_ms", entry.budget.simulation_p95_ms},
                    {"frame_budget_ms", entry.budget.frame_budget_ms}};
  return json_text({{"id", entry.id},
                    {"game", program.name},
                    {"game_version", program.version},
                    {"rules_version", program.rules_version},
                    {"seed", scenario.seed},
                    {"settings", settings},
                    {"knobs", knobs},
                    {"fps", scenario.fps > 0 ? scenario.fps : entry.fps},
                    {"hitches", hitches},
                    {"viewport", {program.size.x, program.size.y}},
                    {"repeats", entry.repeats},
                    {"timeout_seconds", entry.timeout_seconds},
                    {"prewarm_seconds", entry.prewarm_seconds},
                    {"gpu_frames", entry.gpu_frames},
                    {"captures", entry.captures},
                    {"budget", budget},
                    {"machine", described(results.machine)}});
}

std::string run_report(const Results& results, bool finished) {
  Json ran = Json::array();
  for (const Row& row : results.rows) ran.push_back(row.entry.id);
  return json_text({{"version", 1},
                    {"game", results.lab.program.name},
                    {"began", results.began},
                    {"finished", finished},
                    {"manifest", results.manifest},
                    {"enforce_performance", results.enforce_performance},
                    {"scenarios", ran},
                    {"machine", described(results.machine)}});
}

std::string summary_report(const Results& results) {
  Json rows = Json::array();
  for (const Row& row : results.rows) rows.push_back(described(row));
  Json unit_tests = Json::array();
  for (const UnitTestRun& each : results.unit_tests) {
    unit_tests.push_back({{"program", each.tests.program}, {"filter", each.tests.filter}, {"passed", each.passed}});
  }
  return json_text({{"version", 1},
                    {"game", results.lab.program.name},
                    {"passed", results.exit() == Exit::matched},
                    {"exit_code", static_cast<int>(results.exit())},
                    {"matched", results.matched()},
                    {"enforce_performance", results.enforce_performance},
                    {"unit_tests", unit_tests},
                    {"scenarios", rows},
                    {"baseline", comparison(results)}});
}

}  // namespace reprise::lab::gate
