#pragma once

#include "look/hud/prompts.hpp"
#include "look/staging.hpp"

namespace dungeon {

/// Where the HUD's parts go. Each is drawn around its own origin.
struct HudLayout {
  struct Seat {
    Placement status;
    /// The first relic, and the step to each next one.
    Placement relics;
    Vec2 relic_step{};
    Placement weapon;
  };
  std::array<Seat, 2> seats;
  Placement heading;
  Placement map;
  Placement announcement;
};

/// Around the room in the 880 by 660 layout, or twice as large above and below it on an upright phone.
HudLayout lay_out_hud(const Rect& window, bool party);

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
/// The title without its menu. `window` is all that shows, in the layout's units.
void draw_title_art(Overlay& overlay, const Rect& window, float clock, bool party = false);
void draw_title(Overlay& overlay, const Run& run, const View& view, const Input& input);
/// Fades in each new floor.
void draw_curtain(Overlay& overlay, const Run& run, const View& view);

}  // namespace dungeon
