#include "look/menus/menus.hpp"

#include "look/menus/hud/bulletins.hpp"
#include "look/menus/hud/hud.hpp"
#include "look/menus/listening.hpp"
#include "look/menus/map/chart.hpp"
#include "look/menus/profile.hpp"
#include "look/menus/slots.hpp"
#include "look/menus/tabs/tabs.hpp"
#include "look/toggles.hpp"

namespace metroidvania {
namespace {

UiTheme menu_theme() {
  return {.colors = {.text = palette::white,
                     .dim = palette::mist,
                     .panel = "#1b1742",
                     .raised = "#322e6b",
                     .well = "#151138",
                     .edge = "#05030d",
                     .accent = palette::cyan,
                     .on_accent = palette::ink,
                     .danger = palette::crimson,
                     .good = palette::lime,
                     .focus = palette::gold,
                     .backdrop = palette::ink.faded(0.78f)},
          .text_size = 18,
          .radius = 1,
          .border = 1.5f,
          .shadow = ShadowKind::none};
}

ViewOptions on_screens(auto... screens) {
  return {.fill = true, .modal = true, .when = during(&Flow::screen, screens...), .transition = Transition::fade};
}

}  // namespace

void add_menus(Game& game) {
  // The rules have a pause of their own, so the engine's is never let in.
  game.use(UI{.theme = menu_theme()}, Screens{.pause_action = "",
                                              .can_pause = [](const World&) { return false; },
                                              .tabs = {{"Game", show_profile_rows}}});
  game.provide<SlotDesk>();
  game.provide<Chart>();
  game.provide<Bulletins>();
  add_listening(game);
  add_profile(game);
  add_toggles(game);
  game.system("serve_slots", Stage::update, serve_slots);
  add_hud(game);

  Views& views = views_of(game);
  views.add(
      "title_city", show_title_city,
      {.safe = false, .fill = true, .when = during(&Flow::screen, Screen::title), .transition = Transition::fade});
  views.add("title", show_title, on_screens(Screen::title));
  views.add("dialogue", show_dialogue, on_screens(Screen::dialogue));
  views.add("pause_menu", show_pause_menu, on_screens(Screen::pause, Screen::terminal));
  views.add("ending", show_ending, on_screens(Screen::ending));
}

}  // namespace metroidvania
