#pragma once

#include <reprise/screens.hpp>

#include "look/sprites.hpp"

namespace metroidvania {

/// The pause and settings screens, and the prompts.
void add_menus(Game& game);

/// What each button would do now, by the player's own bindings.
void show_prompts(Ui& ui);

/// Lets the part of the health bar that was just lost drain away.
void drain_vitals(View& view, const World& world);
void draw_vitals(Overlay& overlay, const World& world, Service<Assets> assets);

}  // namespace metroidvania
