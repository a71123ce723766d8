#pragma once

// Things that only the player sees. They live in the View, and touch nothing.

#include "look/cast/figures.hpp"

namespace slingshot {

/// Throws pieces of a block from where it was.
void shatter(View& view, const Block& block, Vec2 at, float angle);
void shed_feathers(View& view, BirdKind kind, Vec2 at, int count);
/// It is tossed up, and falls out of the picture.
void toss_crab(View& view, CrabKind kind, Vec2 at);
/// Takes away the puffs that mark the last flight.
void clear_trail(View& view);

void move_debris(View& view, const World& world);
void draw_debris(Canvas& canvas, const World& world);

}  // namespace slingshot
