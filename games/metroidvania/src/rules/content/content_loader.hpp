#pragma once

#include "rules/content/content.hpp"
#include "rules/content/diagnostic.hpp"

namespace metroidvania::authoring {

struct WorldPlan {
  /// Each is the file sections/ID.tmj.
  std::vector<std::string> sections;
  /// The checkpoint where a new game begins.
  std::string start;
};

struct CheckedContent {
  /// Empty unless the diagnostics are.
  Content content;
  /// By file.
  Diagnostics diagnostics;
};

/// Adds and loads the plan's maps and the catalogue, for rules. It never throws on what the files hold.
CheckedContent load_content(Assets& assets, const WorldPlan& plan);
/// From the assets that `load_content` added, as the rules have them now.
CheckedContent check_content(const RuleAssets& assets, const WorldPlan& plan);
/// The names of those assets.
std::vector<std::string> assets_in(const WorldPlan& plan);

}  // namespace metroidvania::authoring
