#pragma once

#include <filesystem>

#include <reprise/lab/lab.hpp>

namespace reprise::lab::explore {

/// What is kept beside a promoted replay: enough to list its scenario and build the scene without opening the replay.
struct Promotion {
  std::string id;
  std::string claim;
  u64 seed = 1;
  std::vector<Setting> settings;
  /// The scenario whose scene it was recorded in, if any.
  std::string scene;
  std::vector<Knob> knobs;
  u64 steps = 0;
  std::vector<std::string> goals;
  /// Its last state must not be a dead end.
  bool goes_on = false;
  /// For a replay of a dead end: a search of this many steps must reach a goal from its last state. Otherwise 0.
  u64 goal_search_steps = 0;
};

std::filesystem::path promoted_folder(const Lab& lab);
/// Throws BadInput for one that is too large to be read again.
std::string promotion_json(const Promotion& promotion);
/// Its drive plays the replay at this path, which is read only then.
Scenario scenario_of(const Lab& lab, const Promotion& promotion, const std::filesystem::path& replay);

}  // namespace reprise::lab::explore
