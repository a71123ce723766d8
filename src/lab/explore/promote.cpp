#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include <reprise/desktop/files.hpp>

#include "lab/commands.hpp"
#include "lab/explore/promotion.hpp"
#include "lab/scenario/running.hpp"

namespace reprise::lab::explore {
namespace {

constexpr std::size_t longest_id = 100;

nlohmann::ordered_json read_gate_file(const Lab& lab, const std::filesystem::path& path) {
  if (std::error_code unknown; !std::filesystem::exists(path, unknown)) {
    if (!lab.folder.empty() && !std::filesystem::is_directory(lab.folder, unknown)) {
      throw BadInput(
          fmt::format("{} isn't a folder. Give --folder the one that the game's sources are in.", lab.folder));
    }
    // The gate wants a row for every scenario.
    auto rows = nlohmann::ordered_json::array();
    for (const Scenario& each : lab.scenarios)
      rows.push_back({{"id", each.id}, {"status", "required_green"}, {"gate", "scenarios"}, {"notes", each.claim}});
    return {{"version", 1}, {"scenarios", rows}};
  }
  try {
    const Bytes bytes = read_file(path, 16 << 20);
    auto manifest = nlohmann::ordered_json::parse(bytes.begin(), bytes.end());
    if (manifest.at("version") != 1) fail("Its version isn't 1.");
    if (!manifest.at("scenarios").is_array()) fail("Its \"scenarios\" isn't a list.");
    return manifest;
  } catch (const std::exception& error) {
    throw BadInput(fmt::format("{}: {} Mend it, then promote again.", path.string(), error.what()));
  }
}

/// The manifest's members get a line each, and so do its scenarios, so that a new one is a small change to the file.
std::string laid_out(const nlohmann::ordered_json& json, int depth = 0, bool in_lines = true) {
  const auto text_of = [](const nlohmann::ordered_json& value) {
    return value.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
  };
  if (!json.is_structured() || json.empty()) return text_of(json);
  const std::string margin = in_lines ? "\n" + std::string(2 * depth, ' ') : "";
  std::string text;
  for (const auto& item : json.items()) {
    if (!text.empty()) text += in_lines ? "," : ", ";
    if (in_lines) text += margin + "  ";
    if (json.is_object()) text += text_of(item.key()) + ": ";
    text += laid_out(item.value(), depth + 1, depth == 0 && item.key() == "scenarios");
  }
  return json.is_object() ? "{" + text + margin + "}" : "[" + text + margin + "]";
}

void require_free_id(const Lab& lab, const nlohmann::ordered_json& manifest, const std::string& id) {
  if (id.size() > longest_id || !is_plain_name(id)) {
    throw BadInput(
        fmt::format("'{}' can't be a scenario's id. Use up to {} letters, digits, '-' and '_'.", id, longest_id));
  }
  bool taken = std::ranges::count(lab.scenarios, id, &Scenario::id) > 0;
  for (const auto& row : manifest.at("scenarios")) taken = taken || (row.contains("id") && row.at("id") == id);
  if (taken) throw BadInput(fmt::format("The id '{}' is taken. Choose another.", id));
}

std::vector<std::string> goals_reached(const Lab& lab, const Replay& replay) {
  Game game = start_game(lab, start_of(lab, replay), [](const std::string&) {});
  std::vector<std::string> reached;
  for (const Record& record : records_of(lab, replay)) {
    game.tick(record);
    if (!game.errors().empty()) break;
    for (const Condition& goal : lab.playtest.goals) {
      if (std::ranges::count(reached, goal.name) == 0 && goal.holds(game.world())) reached.push_back(goal.name);
    }
  }
  return reached;
}

Promotion promotion_of(const Lab& lab, const Replay& replay, const std::string& id, const std::string& claim) {
  const Start start = start_of(lab, replay);
  // A staged scene needn't have any way to a goal.
  Promotion promotion{.id = id,
                      .claim = claim,
                      .seed = start.seed,
                      .settings = start.settings,
                      .scene = start.scenario ? start.scenario->id : "",
                      .knobs = start.knobs.all,
                      .steps = replay.ticks(),
                      .goals = goals_reached(lab, replay),
                      .goes_on = start.scenario == nullptr};
  if (!claim.empty()) return promotion;
  promotion.claim = "A recorded run plays with no fault";
  for (const std::string& goal : promotion.goals) promotion.claim += fmt::format(", and reaches '{}'", goal);
  promotion.claim += ".";
  return promotion;
}

/// The manifest goes last. If anything can't be written, what came before it is taken back.
void write_promotion(const Lab& lab, const Promotion& promotion, ByteSpan replay, const std::filesystem::path& gate,
                     std::string_view manifest) {
  const std::filesystem::path copy = promoted_folder(lab) / (promotion.id + ".replay");
  const std::filesystem::path notes = promoted_folder(lab) / (promotion.id + ".json");
  std::error_code ignored;
  const bool had_copy = std::filesystem::exists(copy, ignored);
  if (had_copy && !std::ranges::equal(read_file(copy, 2 * Replay::size_limit), replay)) {
    throw BadInput(fmt::format("{} is another replay. Remove it, or choose another id.", copy.string()));
  }
  try {
    write_file(copy, replay);
    write_file(notes, promotion_json(promotion));
    write_file(gate, manifest);
  } catch (const Error&) {
    if (!had_copy) std::filesystem::remove(copy, ignored);
    std::filesystem::remove(notes, ignored);
    throw;
  }
}

int promote(const Lab& lab, const std::filesystem::path& path, const std::string& id, const std::string& claim) {
  const std::filesystem::path gate = std::filesystem::path(lab.folder) / "gate.json";
  nlohmann::ordered_json manifest = read_gate_file(lab, gate);
  require_free_id(lab, manifest, id);
  const Promotion promotion = promotion_of(lab, load_replay(lab, path), id, claim);

  const Scenario scenario = scenario_of(lab, promotion, path);
  const std::vector<Failure> failures = run_scenario(lab, start_of(scenario), {}).failures;
  std::set<std::string> codes;
  for (const Failure& failure : failures) codes.insert(failure.code);
  const std::string status = codes.empty() ? "required_green" : "expected_red";
  manifest["scenarios"].push_back({{"id", id},
                                   {"status", status},
                                   {"gate", "regressions"},
                                   {"notes", fmt::format("Promoted from {}.", path.filename().string())},
                                   {"issue_codes", codes}});
  write_promotion(lab, promotion, read_file(path, 2 * Replay::size_limit), gate, laid_out(manifest) + "\n");

  fmt::print("'{}' is in {} as {}.\n", id, gate.string(), status);
  for (const Failure& failure : failures) fmt::print("  {}\n", failure.message);
  fmt::print("{}\n", failures.empty() ? "It shows no fault: no error, broken invariant or dead end. If it holds a bug, "
                                        "add an invariant that the bug breaks, and rebuild."
                                      : "Once it is fixed, the gate will ask for it to be made required_green.");
  return 0;
}

}  // namespace
}  // namespace reprise::lab::explore

int reprise::lab::promote_command(const Lab& lab, const std::string& replay, const std::string& id,
                                  const std::string& claim) {
  return explore::promote(lab, replay, id, claim);
}
