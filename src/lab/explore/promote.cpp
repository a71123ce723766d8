#include <nlohmann/json.hpp>

#include <algorithm>

#include <reprise/desktop/files.hpp>

#include "lab/commands.hpp"
#include "lab/explore/promotion.hpp"
#include "lab/gate/json.hpp"
#include "lab/gate/verdict.hpp"

namespace reprise::lab::explore {
namespace {

constexpr std::size_t longest_id = 100;
/// Reaching a goal takes far longer than seeing that the ground has run out.
constexpr u64 trials_per_goal_search = 50;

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
    const Bytes bytes = read_file(path, gate::manifest_size_limit);
    gate::Json manifest = gate::parse_json(std::string(bytes.begin(), bytes.end()));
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
  const std::string margin = in_lines ? fmt::format("\n{:{}}", "", 2 * depth) : "";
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

void warn_if_it_diverges(const Lab& lab, const Replay& replay, const std::filesystem::path& path) {
  Game game = start_game(lab, start_of(lab, replay), [](const std::string&) {});
  Playback playback(replay, game);
  try {
    playback.run_to_end();
  } catch (const Error&) {
    return;  // A state that can't be hashed is already among the row's faults.
  }
  if (!playback.divergence()) return;
  tell(lab, fmt::format("{}: {} Watch it, to see that it still shows what it did.", path.string(),
                        playback.divergence()->message()));
}

/// It has no goals yet, since only playing the replay can tell those.
Promotion promotion_of(const Lab& lab, const Replay& replay, const std::string& id) {
  const Start start = start_of(lab, replay);
  // A staged scene needn't have any way to a goal.
  return {.id = id,
          .seed = start.seed,
          .settings = start.settings,
          .scene = start.scenario ? start.scenario->id : "",
          .knobs = start.knobs.all,
          .steps = replay.ticks(),
          .goes_on = start.scenario == nullptr || !start.scenario->scene};
}

std::string plain_claim(const Promotion& promotion) {
  std::string claim = "A recorded run plays with no fault";
  for (const std::string& goal : promotion.goals) claim += fmt::format(", and reaches '{}'", goal);
  return claim + (promotion.goal_search_steps > 0 ? ", and leaves a way to a goal." : ".");
}

/// How the gate will run the new row. A wrong default is the gate's to complain of.
gate::Entry default_entry(const nlohmann::ordered_json& manifest) {
  gate::Entry entry;
  const auto read = [&](const char* name, double least, double& target) {
    if (!manifest.contains("defaults") || !manifest["defaults"].contains(name)) return;
    const auto& value = manifest["defaults"][name];
    if (value.is_number() && value >= least) value.get_to(target);
  };
  read("fps", 1, entry.fps);
  read("timeout_seconds", 0.01, entry.timeout_seconds);
  return entry;
}

/// Plays it as the gate will, in a process of its own.
gate::Attempt rehearse(const Lab& lab, const Promotion& promotion, const std::filesystem::path& replay,
                       const gate::Entry& entry) {
  gate::Attempt attempt = gate::make_attempt(lab, scenario_of(lab, promotion, replay), entry);
  if (attempt.completed() || !attempt.stop_code.empty()) return attempt;
  throw BadInput(fmt::format(
      R"({}: It was still playing when it {}. Raise "timeout_seconds" in the "defaults" of gate.json, then promote again.)",
      replay.string(), attempt.end.trouble));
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
  const Replay replay = load_replay(lab, path);
  Promotion promotion = promotion_of(lab, replay, id);
  const gate::Attempt attempt = rehearse(lab, promotion, path, default_entry(manifest));
  if (std::ranges::count(attempt.result.failures, "dead_end", &Failure::code) > 0) {
    promotion.goal_search_steps = trials_per_goal_search * lab.playtest.dead_end_steps;
  }
  const std::vector<std::string> codes = gate::issue_codes_of({&attempt, 1});
  // A fix may send the run elsewhere, so only a run with no fault is held to the goals that it reached.
  if (codes.empty()) promotion.goals = goals_reached(lab, replay);
  // Only now is it known to be safe to play here.
  if (attempt.completed()) warn_if_it_diverges(lab, replay, path);
  promotion.claim = claim.empty() ? plain_claim(promotion) : claim;

  const std::string status = codes.empty() ? "required_green" : "expected_red";
  manifest["scenarios"].push_back({{"id", id},
                                   {"status", status},
                                   {"gate", "regressions"},
                                   {"notes", fmt::format("Promoted from {}.", path.filename().string())},
                                   {"issue_codes", codes}});
  write_promotion(lab, promotion, read_file(path, 2 * Replay::size_limit), gate, laid_out(manifest) + "\n");

  fmt::print("'{}' is in {} as {}.\n", id, gate.string(), status);
  for (const Failure& failure : attempt.result.failures) fmt::print("  {}\n", failure.message);
  if (!attempt.completed()) fmt::print("  {}: the run {}.\n", attempt.stop_code, attempt.end.trouble);
  fmt::print("{}\n", codes.empty()
                         ? "It shows no fault. If it holds a bug, add an invariant that the bug breaks, and rebuild."
                         : "Once it is fixed, the gate will ask for it to be made required_green.");
  return 0;
}

}  // namespace
}  // namespace reprise::lab::explore

int reprise::lab::promote_command(const Lab& lab, const std::string& replay, const std::string& id,
                                  const std::string& claim) {
  return explore::promote(lab, replay, id, claim);
}
