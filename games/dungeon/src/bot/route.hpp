#pragma once

#include "rules/floor/floor.hpp"

namespace dungeon {

/// The movement keys that lead from one place toward another.
Vec2 keys_toward(Vec2 from, Vec2 to);
/// The keys to hold in a clear room: for its chest, or for the door toward the nearest room not yet seen.
Vec2 explore(const Floor& floor, Vec2 at);

}  // namespace dungeon
