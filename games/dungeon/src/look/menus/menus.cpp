#include "look/menus/menus.hpp"

#include <reprise/ui/during.hpp>
#include <reprise/ui/hud.hpp>

namespace dungeon {
namespace {

UiTheme keep_theme() {
  return {.colors = {.text = palette::paper,
                     .dim = palette::muted,
                     .panel = palette::panel,
                     .raised = palette::trim,
                     .well = palette::night,
                     .edge = "#0c0818",
                     .accent = palette::gold,
                     .on_accent = palette::ink,
                     .danger = "#c9334a",
                     .good = palette::mint,
                     .focus = palette::paper,
                     .backdrop = palette::night.faded(0.72f)},
          .radius = 9};
}

}  // namespace

void add_menus(Game& game) {
  const MenuItem surrender{.label = "Give up", .choose = sends(GiveUp{}), .question = "End this run?"};
  game.use(UI{.theme = keep_theme()}, Screens{.items = {surrender}});
  Views& views = views_of(game);
  views.add("title", title_menu, {.anchor = Align::bottom, .modal = true, .when = during(&Run::phase, Phase::title)});
  views.add("ending", ending_menu, {.modal = true, .when = is_ending_shown, .transition = Transition::zoom});
}

void show_figure(Ui& ui, std::string_view caption, std::string_view value, bool is_record) {
  ui.column({.gap = 0, .pad = Padding(4, 8), .color = Role::well}, [&] {
    ui.label(value, {.key = caption,
                     .size = 25,
                     .color = is_record ? Role::accent : Role::text,
                     .bold = true,
                     .align = Across::center});
    ui.label(caption, {.size = 13, .color = Role::dim, .bold = true, .align = Across::center, .tiny = true});
  });
}

std::string time_taken(const World& world, int steps) {
  return minutes_and_seconds(static_cast<int>(steps * world.time().dt));
}

}  // namespace dungeon
