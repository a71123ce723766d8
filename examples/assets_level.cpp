// Builds a level from a JSON asset, with files served from memory, as a test would serve them.

#include <reprise/content.hpp>
#include <reprise/core.hpp>

using namespace reprise;

struct Level {
  std::string title;
  std::vector<Vec2> crates;
};

void build_level(World& world, const RuleAssets& assets) {
  const auto level = assets.get<JsonText>("level").as<Level>();
  for (const Vec2 place : level.crates) world.spawn(Transform::at(place));
}

int main() {
  const std::map<std::string, std::string> files{{"cave.json", R"({"title": "Cave", "crates": [[1, 0], [4, 2]]})"},
                                                 {"credits.txt", "Made with Reprise"}};
  Game game;
  Assets& assets = assets_of(game);
  assets.add("level", {.type = "json", .path = "cave.json", .for_rules = true});
  assets.add("credits", {.type = "text", .path = "credits.txt", .group = "ending"});
  assets.provide("crate", Image(16, 16, "#b5803f"));

  assets.set_reader([&](const std::string& path) { return Bytes(files.at(path).begin(), files.at(path).end()); });
  game.scene(build_level);
  game.start();

  assets.preload("ending", [](AssetProgress progress) { fmt::print("{:.0f}%\n", 100 * progress.fraction()); });
  fmt::print("{}\n", assets.get<std::string>("credits"));
  return game.world().entity_count() == 2 ? 0 : 1;
}
