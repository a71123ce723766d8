#include "lab/gate/baseline.hpp"

#include <reprise/desktop/files.hpp>

#include "lab/gate/json.hpp"
#include "lab/gate/text.hpp"

namespace reprise::lab::gate {
namespace {

Baseline parse_baseline(const Bytes& file, std::string_view game) {
  try {
    const Json summary = parse_json(std::string(file.begin(), file.end()));
    if (summary.at("version") != 1) throw BadInput("It is from another version of the lab.");
    if (summary.at("game").get<std::string>() != game) throw BadInput("It is from another game.");
    Baseline baseline;
    for (const Json& row : summary.at("scenarios")) {
      const Json& p95 = row.at("performance").at("p95_ms");
      baseline[printable(row.at("id").get<std::string>())] = {printable(row.at("verdict").get<std::string>()),
                                                              row.at("hash").get<std::string>(),
                                                              p95.is_null() ? NAN : p95.get<double>()};
    }
    return baseline;
  } catch (const Json::exception&) {
    throw BadInput("It isn't a gate's summary.");
  }
}

/// Timings wander from run to run, so a change counts only when it is large both in share and in time.
bool is_much_dearer(double cost_ms, double other_ms) { return cost_ms > 1.25 * other_ms && cost_ms > other_ms + 0.5; }

}  // namespace

Baseline read_baseline(const std::filesystem::path& folder, std::string_view game) {
  const std::filesystem::path path = folder / "gate_summary.json";
  try {
    return parse_baseline(read_file(path, std::size_t{64} << 20), game);
  } catch (const Error& error) {
    throw BadInput(fmt::format("{}: {} Give --baseline the --out of an earlier run.", path.string(), error.what()));
  }
}

void compare_with(const Baseline& baseline, Row& row) {
  const auto found = baseline.find(row.entry.id);
  if (found == baseline.end()) {
    row.changes = {"new"};
    return;
  }
  const Earlier& earlier = row.earlier.emplace(found->second);
  if (earlier.verdict != row.verdict.name) row.changes.emplace_back("verdict");
  if (earlier.hash != hash_text(row.kept())) row.changes.emplace_back("state");
  if (is_much_dearer(row.performance.p95_ms, earlier.p95_ms)) row.changes.emplace_back("slower");
  if (is_much_dearer(earlier.p95_ms, row.performance.p95_ms)) row.changes.emplace_back("faster");
}

}  // namespace reprise::lab::gate
