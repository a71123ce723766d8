#pragma once

// What the 2D and 3D renderers have in common.

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include <reprise/draw/atlas.hpp>
#include <reprise/render2d/offsets.hpp>

namespace reprise {

class Game;

namespace detail {

/// The moment that a frame shows, which lies between the last two steps.
inline double drawn_seconds(const Time& time) { return std::max(0.0, time.now + (time.alpha - 1.0) * time.dt); }

/// Of a world, or of a View's. Empty in the fixed stage.
const Cosmetics& cosmetics_of(const World& holder);

/// Replaces `targets` with the pictures of the RenderTargets of every world and View.
void list_targets(const Game& game, Atlas& atlas, std::vector<const Texture*>& targets);
/// For a camera's `target`: null when it names none. Throws when it isn't among these.
const Texture* target_named(std::span<const Texture* const> targets, AssetId name);

/// For a warning. Empty for an asset that was never added.
std::string asset_name(const Assets& assets, AssetId asset);

}  // namespace detail
}  // namespace reprise
