#pragma once

#include <reprise/screens.hpp>
#include <reprise/ui/during.hpp>
#include <reprise/ui/hud.hpp>

#include "look/paint.hpp"

namespace slingshot {

/// The UI in the game's colours: its own menus and HUD, and the engine's pause and settings.
void add_menus(Game& game);

void title_menu(Ui& ui);
void level_menu(Ui& ui);
void result_menu(Ui& ui);
void ending_menu(Ui& ui);
void level_buttons(Ui& ui);
void scoreboard(Ui& ui);
/// What to do next, in the player's own bindings.
void prompts(Ui& ui);

/// Fills the width of the box.
void draw_logo(Canvas& canvas, const Rect& box, float clock);

inline LabelOptions centered(float size, UiColor color = {}) {
  return {.size = size, .color = color, .bold = true, .align = Across::center};
}
inline TextStyle lettering(float size, Color color, Align align = Align::center) {
  return {.size = size,
          .color = color,
          .align = align,
          .weight = Weight::bold,
          .outline = palette::ink,
          .outline_width = size / 8};
}
/// For drawing the world's figures in a menu: `size` units a metre, with y up.
inline Placement in_menu(Vec2 at, float size) { return {.at = at, .scale = size, .stretch = {1, -1}}; }

/// A button whose face is drawn by `draw(canvas, box)`.
bool picture_button(Ui& ui, Vec2 size, ButtonOptions options, const auto& draw) {
  bool pressed = false;
  options.box = {.w = size.x, .h = size.y};
  ui.column({.w = size.x, .h = size.y}, [&] {
    pressed = ui.button("", options);
    ui.custom({.w = size.x, .h = size.y, .absolute = Absolute{}},
              [draw](Canvas& canvas, const Rect& box) { draw(canvas, box); });
  });
  return pressed;
}

}  // namespace slingshot
