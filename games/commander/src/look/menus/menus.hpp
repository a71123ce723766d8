#pragma once

#include <reprise/screens.hpp>

#include "look/menus/heraldry.hpp"

namespace commander {

// Views.

void show_title(Ui& ui);
void show_ending(Ui& ui);
void show_objective(Ui& ui);
void show_army_counts(Ui& ui);
void show_orders_bar(Ui& ui);
void show_minimap(Ui& ui);
void show_vitals(Ui& ui);
void show_ability_bar(Ui& ui);
void show_direct_prompts(Ui& ui);

/// The pause menu and the settings.
void add_pause(Game& game);
void open_how_to_play(Ui& ui);
/// Draws what lies over the world in direct control: the lock, the reticle, warnings and the standard.
void add_sights(Game& game);

// What views are made of.

/// Smaller than a menu's, so that a small window still shows the battle.
LabelOptions hud_text(Color color = heraldry::cream, std::string_view key = {}, float size = 15);
/// What works it on the device in use, by the player's own bindings: a mouse button sooner than a key. It may be empty.
std::string key_for(const Ui& ui, std::string_view action);
void show_key_cap(Ui& ui, std::string_view label);
/// The action's key cap and then the words, which are keyed "prompt.ACTION". An unbound action shows nothing.
void show_prompt(Ui& ui, std::string_view action, std::string_view words);
void show_meter(Ui& ui, const Layout& box, float share, Color color);
/// "2:05"
std::string minutes_and_seconds(int steps);

}  // namespace commander
