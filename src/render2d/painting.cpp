#include <reprise/content/assets.hpp>
#include <reprise/core/detail/world_access.hpp>
#include <reprise/core/game.hpp>
#include <reprise/render2d/detail/painting.hpp>
#include <reprise/render2d/drawables.hpp>

namespace reprise::detail {

const Cosmetics& cosmetics_of(const World& holder) {
  const World& world = subject_of(holder);
  return (is_simulating(world) ? world : world.view()).resource<Cosmetics>();
}

void list_targets(const Game& game, Atlas& atlas, std::vector<const Texture*>& targets) {
  targets.clear();
  for (const World* world : game.worlds()) {
    for (const World* holder : std::initializer_list<const World*>{world, &world->view()}) {
      holder->each([&](const RenderTarget& each) { targets.push_back(&atlas.target(each.name, each.size)); });
    }
  }
}

const Texture* target_named(std::span<const Texture* const> targets, AssetId name) {
  if (!name) return nullptr;
  const auto found = std::ranges::find(targets, name, &Texture::target);
  if (found == targets.end()) fail("A camera's target doesn't exist. Spawn a RenderTarget of that name.");
  return *found;
}

std::string asset_name(const Assets& assets, AssetId asset) {
  for (std::string& name : assets.names()) {
    if (AssetId(name) == asset) return std::move(name);
  }
  return {};
}

}  // namespace reprise::detail
