#pragma once

#include <reprise/screens.hpp>

#include "look/staging.hpp"

namespace dungeon {

/// The UI in the keep's colours: the title's menu, the ending's, and the engine's pause and settings.
void add_menus(Game& game);

void title_menu(Ui& ui);
/// Once the last blow has played out.
bool is_ending_shown(const World& world);
void ending_menu(Ui& ui);

/// A number over its caption, in a box.
void show_figure(Ui& ui, std::string_view caption, std::string_view value, bool is_record = false);
/// "1:07".
std::string time_taken(const World& world, int steps);

}  // namespace dungeon
