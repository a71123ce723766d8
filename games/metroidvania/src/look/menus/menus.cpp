#include "look/menus/menus.hpp"

#include "rules/gyms/gyms.hpp"

namespace metroidvania {

void add_menus(Game& game) {
  const UiTheme theme{.colors = {.text = palette::white,
                                 .dim = palette::mist,
                                 .panel = palette::night,
                                 .raised = "#322e6b",
                                 .well = palette::ink,
                                 .edge = "#05030d",
                                 .accent = palette::cyan,
                                 .on_accent = palette::ink,
                                 .danger = palette::crimson,
                                 .good = palette::lime,
                                 .focus = palette::gold,
                                 .backdrop = palette::ink.faded(0.6f)},
                      .radius = 3,
                      .border = 2};
  game.use(UI{.theme = theme}, Screens{});
  game.system("drain_vitals", Stage::update, drain_vitals);
  game.system("draw_vitals", Stage::render, draw_vitals).before("ui.draw");
  views_of(game).add("prompts", show_prompts, {.anchor = Align::bottom, .when = [](const World& world) {
                                                 return !world.resource<Gallery>().on;
                                               }});
}

}  // namespace metroidvania
