#include "lab/explore/promotion.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include <reprise/desktop/files.hpp>
#include <reprise/lab/drive.hpp>

#include "lab/commands.hpp"
#include "lab/explore/dead_end.hpp"
#include "lab/games.hpp"
#include "lab/gate/json.hpp"

namespace reprise::lab::explore {
namespace {

constexpr int promotion_version = 1;
/// Its settings hold the saves that the run began with.
constexpr std::size_t promotion_size_limit = std::size_t{64} << 20;

Promotion read_promotion(const std::filesystem::path& path) {
  try {
    const Bytes bytes = read_file(path, promotion_size_limit);
    const gate::Json json = gate::parse_json(std::string(bytes.begin(), bytes.end()));
    if (json.at("version") != promotion_version) fail("Its version isn't {}.", promotion_version);
    Promotion promotion{.id = path.stem().string()};
    json.at("claim").get_to(promotion.claim);
    json.at("seed").get_to(promotion.seed);
    json.at("scene").get_to(promotion.scene);
    json.at("steps").get_to(promotion.steps);
    json.at("goals").get_to(promotion.goals);
    json.at("goes_on").get_to(promotion.goes_on);
    if (json.contains("goal_search_steps")) {
      if (!json.at("goal_search_steps").is_number_unsigned()) fail("Its goal_search_steps isn't a count.");
      json.at("goal_search_steps").get_to(promotion.goal_search_steps);
    }
    for (const auto& each : json.at("settings")) promotion.settings.push_back({each.at("key"), each.at("value")});
    for (const auto& each : json.at("knobs")) {
      promotion.knobs.push_back({each.at("name"), each.at("value"), each.at("min"), each.at("max")});
    }
    if (promotion.scene == promotion.id) fail("Its scene is itself.");
    return promotion;
  } catch (const std::exception& error) {
    throw BadInput(
        fmt::format("{}: {} Mend it, or remove it and promote its replay again.", path.string(), error.what()));
  }
}

/// Keeps track of what a promoted replay must show, step by step.
class Judge {
 public:
  Judge(const Lab& lab, const Promotion& promotion, Drive& drive)
      : lab_(lab), promotion_(promotion), drive_(drive), goals_left_(promotion.goals) {
    for (const Condition& invariant : lab.playtest.invariants) unbroken_.push_back(&invariant);
    note_goals();
  }

  void after_step() {
    std::erase_if(unbroken_, [&](const Condition* invariant) {
      const bool holds = invariant->holds(drive_.world());
      drive_.expect_that(invariant->name, holds, "invariant_broken");
      return !holds;
    });
    note_goals();
  }

  void at_end() {
    for (const std::string& goal : goals_left_) {
      drive_.expect_that(fmt::format("the goal '{}' is reached", goal), false, "goal_missed");
    }
    if (promotion_.goes_on && drive_.failures().empty()) {
      drive_.expect_that("play can go on from here", !try_to_go_on(lab_, drive_.game()).is_dead_end, "dead_end");
    }
    // A search that fails spends all its steps, so it waits until the short trial has passed.
    if (const u64 steps = promotion_.goal_search_steps; steps > 0 && drive_.failures().empty()) {
      drive_.expect_that(fmt::format("a search of {} steps reaches a goal from here", steps),
                         reaches_a_goal(lab_, drive_.game(), steps), "dead_end");
    }
  }

 private:
  void note_goals() {
    for (const Condition& goal : lab_.playtest.goals) {
      if (!goals_left_.empty() && goal.holds(drive_.world())) std::erase(goals_left_, goal.name);
    }
  }

  const Lab& lab_;
  const Promotion& promotion_;
  Drive& drive_;
  std::vector<const Condition*> unbroken_;
  std::vector<std::string> goals_left_;
};

Script play_promoted(const Lab& lab, const Promotion& promotion, const std::filesystem::path& replay, Drive& drive) {
  std::vector<Record> records;
  try {
    records = records_of(lab, load_replay(lab, replay));
  } catch (const BadInput& error) {
    // A code of its own, or a lost file would pass for the very error that the scenario is expected to show.
    drive.abort("replay_unreadable", error.what());
    co_return;
  }
  Judge judge(lab, promotion, drive);
  for (const Record& record : records) {
    drive.play(record);
    co_await drive.ticks(1);
    judge.after_step();
  }
  judge.at_end();
}

void build_scene(const Scenario& original, World& world, const Knobs& recorded) {
  // The scenario may have gained knobs since.
  Knobs knobs{original.knobs};
  for (Knob& knob : knobs.all) {
    const auto found = std::ranges::find(recorded.all, knob.name, &Knob::name);
    if (found != recorded.all.end()) knob.value = found->value;
  }
  if (original.scene) original.scene(world, knobs);
}

}  // namespace

std::filesystem::path promoted_folder(const Lab& lab) {
  return std::filesystem::path(lab.folder) / "scenarios" / "promoted";
}

std::string promotion_json(const Promotion& promotion) {
  auto settings = nlohmann::ordered_json::array(), knobs = settings;
  for (const Setting& each : promotion.settings) settings.push_back({{"key", each.key}, {"value", each.value}});
  for (const Knob& each : promotion.knobs) {
    knobs.push_back({{"name", each.name}, {"value", each.value}, {"min", each.min}, {"max", each.max}});
  }
  const nlohmann::ordered_json json{{"version", promotion_version},
                                    {"claim", promotion.claim},
                                    {"goals", promotion.goals},
                                    {"goes_on", promotion.goes_on},
                                    {"goal_search_steps", promotion.goal_search_steps},
                                    {"steps", promotion.steps},
                                    {"seed", promotion.seed},
                                    {"settings", settings},
                                    {"scene", promotion.scene},
                                    {"knobs", knobs}};
  std::string text = gate::json_text(json);
  // One that couldn't be read back would stop every command of the lab.
  if (text.size() > promotion_size_limit) {
    throw BadInput("Its settings and starting saves come to over 64 MiB. Record it again, with smaller saves.");
  }
  gate::parse_json(text);
  return text;
}

Scenario scenario_of(const Lab& lab, const Promotion& promotion, const std::filesystem::path& replay) {
  Scenario scenario{
      .id = promotion.id,
      .claim = promotion.claim,
      .seed = promotion.seed,
      .settings = promotion.settings,
      .knobs = promotion.knobs,
      .longest_seconds = static_cast<double>(promotion.steps + 1) / lab.program.steps_per_second + 1,
      .drive = [&lab, promotion, replay](Drive& drive) { return play_promoted(lab, promotion, replay, drive); }};
  if (promotion.scene.empty()) return scenario;
  scenario.scene = [&lab, id = promotion.scene](World& world, const Knobs& knobs) {
    build_scene(scenario_named(lab, id), world, knobs);
  };
  const auto original = std::ranges::find(lab.scenarios, promotion.scene, &Scenario::id);
  if (original != lab.scenarios.end()) scenario.probes = original->probes;
  return scenario;
}

}  // namespace reprise::lab::explore

std::vector<reprise::Scenario> reprise::lab::promoted_scenarios(const Lab& lab) {
  std::vector<std::filesystem::path> paths;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(explore::promoted_folder(lab), absent)) {
    if (entry.path().extension() == ".json") paths.push_back(entry.path());
  }
  std::ranges::sort(paths);
  std::vector<Scenario> scenarios;
  for (std::filesystem::path& path : paths) {
    const explore::Promotion promotion = explore::read_promotion(path);
    scenarios.push_back(explore::scenario_of(lab, promotion, path.replace_extension(".replay")));
  }
  return scenarios;
}
