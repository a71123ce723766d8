#include "look/menus/menus.hpp"

#include "rules/round/round.hpp"

namespace slingshot {
namespace {

UiTheme harbour_theme() {
  return {.colors = {.text = palette::paper,
                     .dim = "#b5d3ea",
                     .panel = palette::navy,
                     .raised = "#2f77a8",
                     .well = "#182a4d",
                     .edge = palette::ink,
                     .accent = palette::gold,
                     .on_accent = palette::ink,
                     .danger = "#cf3f34",
                     .good = palette::grass,
                     .focus = palette::white,
                     .backdrop = palette::ink.faded(0.45f)},
          .radius = 14};
}

}  // namespace

void add_menus(Game& game) {
  game.use(UI{.theme = harbour_theme()},
           Screens{.can_pause = in_level, .items = {{"Retry", taps("retry")}, {"Levels", taps("leave")}}});
  Views& views = views_of(game);
  views.add("buttons", level_buttons, {.anchor = Align::top_left, .when = in_level});
  views.add("score", scoreboard, {.anchor = Align::top_right, .when = in_level});
  views.add("prompts", prompts, {.anchor = Align::bottom, .when = during(&Round::phase, Phase::playing)});
  views.add("title", title_menu, {.fill = true, .modal = true, .when = during(&Round::phase, Phase::title)});
  const auto card = [](std::function<bool(const World&)> when) {
    return ViewOptions{.modal = true, .when = std::move(when), .transition = Transition::zoom};
  };
  views.add("levels", level_menu, card(during(&Round::phase, Phase::choosing)));
  views.add("result", result_menu, card(during(&Round::phase, Phase::won, Phase::lost)));
  views.add("ending", ending_menu, {.fill = true, .modal = true, .when = during(&Round::phase, Phase::ending)});
}

}  // namespace slingshot
