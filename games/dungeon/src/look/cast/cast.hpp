#pragma once

#include "look/paint.hpp"

namespace dungeon {

/// Heroes and enemies.
void draw_cast(Canvas& canvas, const World& world, const View& view);
/// The marks on the floor that say where harm is coming.
void draw_telegraphs(Canvas& canvas, const World& world, const View& view);
/// Shots, swings and embers.
void draw_attacks(Canvas& canvas, const World& world, const View& view);

}  // namespace dungeon
