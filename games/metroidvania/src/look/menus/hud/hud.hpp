#pragma once

#include "look/menus/parts.hpp"
#include "look/sprites.hpp"

namespace metroidvania {

/// All that lies over play.
void add_hud(Game& game);

/// What each button would do now, by the player's own bindings.
void show_prompts(Ui& ui);

/// Lets the part of the health bar that was just lost drain away, and counts the scrip toward their sum.
void drain_vitals(View& view, const World& world);
void draw_vitals(Overlay& overlay, const World& world, Service<Assets> assets);

}  // namespace metroidvania
