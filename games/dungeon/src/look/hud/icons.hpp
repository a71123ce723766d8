#pragma once

// Each is about 20 pixels across at a size of 1.

#include "look/paint.hpp"
#include "rules/treasure/treasure.hpp"

namespace dungeon {

void draw_heart(Canvas& canvas, Vec2 at, float size);
void draw_skull(Canvas& canvas, Vec2 at, float size);
void draw_gem(Canvas& canvas, Vec2 at, float size);
void draw_relic(Canvas& canvas, Treasure treasure, Vec2 at, float size);

}  // namespace dungeon
