#include "rules/pause/pause.hpp"

#include "look/hud/hud.hpp"

namespace dungeon {

void draw_pause(Overlay& overlay, const World& world, const Prompts& prompts) {
  if (!world.resource<Pause>().on) return;
  overlay.tile(overlay.visible(), palette::night.faded(0.66f));
  const auto card = overlay.scope({.at = overlay.visible().center()});
  draw_panel(overlay, Rect::around({}, {300, 140}));
  overlay.text("PAUSED", {0, -24}, label_style(38, palette::paper));
  draw_prompt(overlay, {0, 32}, prompts.of("pause"), "Carry on");
}

}  // namespace dungeon
