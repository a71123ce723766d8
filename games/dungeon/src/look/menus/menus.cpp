#include "look/menus/menus.hpp"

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

bool is_title_shown(const World& world) { return world.resource<Run>().phase == Phase::title; }

}  // namespace

void add_menus(Game& game) {
  const MenuItem surrender{.label = "Give up", .choose = sends(GiveUp{}), .question = "End this run?"};
  game.use(UI{.theme = keep_theme()}, Screens{.items = {surrender}});
  Views& views = views_of(game);
  views.add("title", title_menu, {.anchor = Align::bottom, .modal = true, .when = is_title_shown});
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

std::string minutes_and_seconds(const World& world, int steps) {
  const int seconds = static_cast<int>(steps * world.time().dt);
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace dungeon
