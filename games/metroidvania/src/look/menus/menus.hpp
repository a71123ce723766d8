#pragma once

#include "look/menus/parts.hpp"

namespace metroidvania {

/// Every screen, and the HUD.
void add_menus(Game& game);

void show_title(Ui& ui);
/// A view apart, so that it stays behind the settings.
void show_title_city(Ui& ui);
void show_ending(Ui& ui);

struct DialogueBox {
  /// The line that is being spelt out, and the view's time when it began.
  int line = -1;
  float began = 0;
  /// The button that began the talk has been pressed again.
  bool urged = false;
};

void show_dialogue(Ui& ui);

}  // namespace metroidvania
