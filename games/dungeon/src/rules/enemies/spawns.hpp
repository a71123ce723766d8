#pragma once

#include "rules/enemies/tuning.hpp"
#include "rules/floor/floor.hpp"

namespace dungeon {

Entity spawn_enemy(World& world, EnemyKind kind, Vec2 at);
/// Fills a room that the heroes have just entered by the door on that side.
void populate(World& world, RoomKind kind, Side entry);

}  // namespace dungeon
