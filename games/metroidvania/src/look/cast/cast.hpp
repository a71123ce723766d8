#pragma once

#include "look/sprites.hpp"

namespace metroidvania {

/// The sheets, sounds and systems of the enemies and bosses.
void add_foe_look(Game& game);

void leave_after_images(View& view, const World& world);

void draw_hero(Canvas& canvas, const World& world, Service<Assets> assets);
void draw_tether(Canvas& canvas, const World& world, Service<Assets> assets);
void draw_enemies(Canvas& canvas, const World& world, Service<Assets> assets);
void draw_shots(Canvas& canvas, const World& world, Service<Assets> assets);

}  // namespace metroidvania
