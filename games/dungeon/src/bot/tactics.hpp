#pragma once

// The bot's choices in a fight. Each needs at least one enemy in the room.

#include <optional>

#include "rules/weapons/weapons.hpp"

namespace dungeon {

/// The movement keys that best line up an attack from this range while keeping out of harm's way.
Vec2 maneuver(const World& world, Entity hero, float range, Random& random);
/// The keys that lead straight at the nearest enemy.
Vec2 rush(const World& world, Entity hero);

/// Nothing, when no attack would land.
std::optional<Side> choose_aim(const World& world, Entity hero, Weapon weapon);

}  // namespace dungeon
