// Lays out crates from a file. Run it in a window, and edit examples/assets/crates.json.

#include <reprise/app.hpp>
#include <reprise/content.hpp>

using namespace reprise;

struct Crate {};

void lay_crates(World& world, const RuleAssets& assets) {
  const auto& places = assets.get<std::vector<Vec2>>("crates");
  world.each<Crate>([&](Entity crate) { world.despawn(crate); });
  for (const Vec2 place : places) world.spawn(Crate{}, Transform::at(place), Shape::rect({0.9f, 0.9f}, "#b5803f"));
}

void follow_edits(World& world, const RuleAssets& assets, Reader<AssetReloaded> reloads) {
  for (const AssetReloaded reload : reloads) {
    if (reload.asset == "crates") lay_crates(world, assets);
  }
}

void define(Game& game) {
  game.use(Render2D{});
  Assets& assets = assets_of(game);
  assets.add_loader("places", [](Loading& file) { return from_json<std::vector<Vec2>>(file.read_text(file.path())); });
  assets.add("crates", {.type = "places", .path = "crates.json", .for_rules = true});
  game.scene(lay_crates);
  game.system("follow_edits", Stage::fixed, follow_edits);
}

int main(int argc, char** argv) {
  return run({.name = "crates", .asset_folder = EXAMPLE_ASSETS, .define = define}, argc, argv);
}
