#include "rules/content/content.hpp"

#include <reprise/content/tile_map.hpp>

#include "rules/content/content_loader.hpp"

namespace metroidvania {
namespace {

constexpr auto starting_content_asset = "starting_content";

/// Kept from start-up, so that nothing is parsed again until a reload or a replay gives the rules other files.
struct StartingContent {
  Content content;
  std::vector<std::pair<std::string, std::shared_ptr<const void>>> sources;
};

authoring::WorldPlan plan_of_city() {
  authoring::WorldPlan plan{.start = std::string(first_checkpoint)};
  for (const char area : {'T', 'F', 'B'}) {
    for (int number = 0; number < 9; ++number) plan.sections.push_back(fmt::format("{}{}", area, number));
  }
  return plan;
}

Content content_or_bad_input(authoring::CheckedContent checked) {
  const std::size_t count = checked.diagnostics.size();
  if (count == 0) return std::move(checked.content);
  std::string message = fmt::format("The maps and the catalogue have {} problem{}:", count, count == 1 ? "" : "s");
  for (const authoring::Diagnostic& each : checked.diagnostics) message += "\n  " + each.line();
  throw BadInput(message);
}

}  // namespace

void add_content(Game& game) {
  Assets& assets = assets_of(game);
  const authoring::WorldPlan plan = plan_of_city();
  StartingContent starting{content_or_bad_input(authoring::load_content(assets, plan))};
  for (const std::string& name : authoring::assets_in(plan)) {
    const std::shared_ptr<const void> map = assets.find<TileMap>(name);
    starting.sources.emplace_back(name, map ? map : assets.find<JsonText>(name));
  }
  assets.provide_for_rules(starting_content_asset, std::move(starting));
}

Content read_content(const RuleAssets& assets) {
  const auto& starting = assets.get<StartingContent>(starting_content_asset);
  const bool unchanged = std::ranges::all_of(starting.sources, [&](const auto& source) {
    const auto& [name, value] = source;
    return value.get() == assets.find<TileMap>(name) || value.get() == assets.find<JsonText>(name);
  });
  return unchanged ? starting.content : content_or_bad_input(authoring::check_content(assets, plan_of_city()));
}

}  // namespace metroidvania
