#pragma once

#include "look/hud/prompts.hpp"
#include "look/staging.hpp"

namespace dungeon {

/// Centres the 880 by 660 layout in the window, where the camera puts it too.
inline Placement layout_in(const Overlay& overlay) { return {.at = (overlay.visible().size() - screen_size) / 2.f}; }

inline void draw_panel(Canvas& canvas, const Rect& box, Color edge = palette::trim) {
  canvas.rounded_rect(box.grown(1), 10, edge);
  canvas.rounded_rect(box.grown(-1), 8, palette::panel);
}

/// Spaced capitals, for short labels.
inline TextStyle label_style(float size, Color color, Align align = Align::center) {
  return {.size = size, .color = color, .align = align, .weight = Weight::bold, .spacing = 0.12f};
}

void draw_hud(Overlay& overlay, const World& world, const View& view, const Prompts& prompts);
void draw_minimap(Overlay& overlay, const Floor& floor, const Run& run, const View& view);
/// The title without its prompts. `window` is all that shows, in the layout's units.
void draw_title_art(Overlay& overlay, const Rect& window, float clock);
void draw_title(Overlay& overlay, const Run& run, const View& view, const Prompts& prompts);
void draw_ending(Overlay& overlay, const World& world, const View& view, const Prompts& prompts);
void draw_pause(Overlay& overlay, const World& world, const Prompts& prompts);
/// Fades in each new floor.
void draw_curtain(Overlay& overlay, const Run& run, const View& view);

}  // namespace dungeon
