#include "look/menus/menus.hpp"

#include <reprise/core/easing.hpp>
#include <reprise/input/devices.hpp>

#include "look/cast/figures.hpp"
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

std::function<bool(const World&)> during(Phase one, Phase other) {
  return [=](const World& world) {
    return world.resource<Round>().phase == one || world.resource<Round>().phase == other;
  };
}
std::function<bool(const World&)> during(Phase phase) { return during(phase, phase); }

/// They land one after another.
void draw_result_stars(Canvas& canvas, const Rect& box, int stars, float seconds) {
  for (int star = 0; star < 3; ++star) {
    const auto side = static_cast<float>(star - 1);
    const float radius = box.size().y * (star == 1 ? 0.5f : 0.4f);
    const auto placed = canvas.scope(
        {.at = box.center() + Vec2(side * 1.02f, 0.04f + 0.1f * abs(side)) * box.size().y, .angle = side * 0.25f});
    draw_star(canvas, {}, radius, false);
    if (star < stars) draw_star(canvas, {}, radius * eased(Ease::back_out, (seconds - 0.35f * (side + 2)) * 4), true);
  }
}

/// A menu keeps presses from the game's actions, so the button takes the key that the player has for retrying.
bool retry_button(Ui& ui, bool primary) {
  const Bindings& bindings = ui.service<Devices>().bindings();
  const std::vector<PhysicalInput>& keys = bindings.inputs({"retry", DeviceFamily::keyboard});
  const std::vector<PhysicalInput>& buttons = bindings.inputs({"retry", DeviceFamily::pad});
  const std::string key = keys.empty() || keys[0].name().starts_with("mouse_") ? "" : keys[0].name();
  ButtonOptions options{.kind = primary ? ButtonKind::primary : ButtonKind::secondary, .hotkey = key, .focus = primary};
  if (buttons == std::vector{PhysicalInput::pad("Y")}) options.pad_hotkey = PadButton::y;
  return ui.button("Retry", options);
}

}  // namespace

void add_menus(Game& game) {
  game.use(UI{.theme = harbour_theme()},
           Screens{.can_pause = in_level, .items = {{"Retry", taps("retry")}, {"Levels", taps("leave")}}});
  Views& views = views_of(game);
  views.add("buttons", level_buttons, {.anchor = Align::top_left, .when = in_level});
  views.add("score", scoreboard, {.anchor = Align::top_right, .when = in_level});
  views.add("prompts", prompts, {.anchor = Align::bottom, .when = during(Phase::playing)});
  views.add("title", title_menu, {.fill = true, .modal = true, .when = during(Phase::title)});
  const auto card = [](std::function<bool(const World&)> when) {
    return ViewOptions{.modal = true, .when = std::move(when), .transition = Transition::zoom};
  };
  views.add("levels", level_menu, card(during(Phase::choosing)));
  views.add("result", result_menu, card(during(Phase::won, Phase::lost)));
  views.add("ending", ending_menu, {.fill = true, .modal = true, .when = during(Phase::ending)});
}

void draw_logo(Canvas& canvas, const Rect& box, float clock) {
  const auto placed = canvas.scope({.at = box.center(), .scale = std::min(box.size().x / 460, box.size().y / 220)});
  for (const auto& [word, y] : {std::pair<std::string_view, float>("PUFFIN", -48), {"POINT", 50}}) {
    TextStyle style = lettering(104, y < 0 ? palette::paper : palette::gold);
    style.shadow = {.color = palette::ink, .offset = {0, 8}};
    float x = -(canvas.measure(word, style).x + 6 * static_cast<float>(word.size())) / 2;
    for (const char& letter : word) {
      const float width = canvas.measure({&letter, 1}, style).x + 6, wave = clock * 2 + x / 70;
      const auto bobbing = canvas.scope({.at = {x + width / 2, y + 4 * sin(wave)}, .angle = 0.05f * cos(wave)});
      x += width;
      if (letter != 'O') {
        canvas.text({&letter, 1}, {}, style);
        continue;
      }
      canvas.ring({0, 6}, 31, 38, palette::ink);
      canvas.ring({}, 31, 38, palette::ink);
      canvas.ring({}, 31, 20, palette::white);
      for (const float turn : {0.f, 1.f, 2.f, 3.f})
        canvas.arc({}, 31, turn * pi / 2 + 0.65f, turn * pi / 2 + 0.9f, 20, palette::coral);
    }
  }
}

void title_menu(Ui& ui) {
  const auto buttons = [&] {
    if (ui.button("Play", {.kind = ButtonKind::primary, .box = {.min_w = 200}})) ui.tap("onward");
    if (ui.button("Settings")) open_settings(ui);
    if (can_quit(ui) && ui.button("Quit")) quit_game(ui);
  };
  const float height = ui.size().y;
  const Padding pad(0, height * (ui.portrait() ? 0.12f : 0.03f));
  ui.column({.pad = pad, .align = Across::center, .justify = Justify::between, .w = Length::fill, .h = Length::fill},
            [&] {
              ui.custom({.w = std::min(ui.size().x * 0.9f, 700.f), .h = height * 0.34f},
                        [clock = ui.time()](Canvas& canvas, const Rect& box) { draw_logo(canvas, box, clock); });
              ui.portrait() ? ui.column({.w = 320}, buttons) : ui.row(buttons);
            });
}

void result_menu(Ui& ui) {
  const Round& round = ui.world().resource<Round>();
  const bool won = round.phase == Phase::won;
  ui.backdrop();
  ui.panel({.gap = 8, .w = 540}, [&] {
    ui.label(won ? "Shore cleared!" : "Out of birds", centered(36, won ? palette::gold : palette::paper));
    ui.custom({.h = ui.size().y < 560 ? 84 : 120}, [stars = round.stars, clock = ui.time()](Canvas& canvas,
                                                                                            const Rect& box) {
      if (stars > 0) return draw_result_stars(canvas, box, stars, clock);
      const auto placed = canvas.scope(in_menu(box.center() - Vec2(0, 6 * abs(sin(clock * 7))), box.size().y * 0.68f));
      draw_crab(canvas, CrabKind::nipper, {.mood = Mood::happy, .clock = clock});
    });
    if (won) {
      const int best = ui.world().resource<Progress>().best_scores[round.level - 1];
      ui.label(std::to_string(std::lround(static_cast<float>(round.score) * clamp01(ui.time()))), centered(44));
      ui.label(round.beat_best ? "A new best!" : fmt::format("Best {}", best), centered(18, Role::dim));
    } else {
      ui.label("The crabs keep the shore, for now.", centered(18, Role::dim));
    }
    ui.grid(won ? 3 : 2, [&] {
      if (ui.button("Levels", {.hotkey = "Escape"})) ui.tap("leave");
      if (retry_button(ui, !won)) ui.tap("retry");
      if (won && ui.button("Next", {.kind = ButtonKind::primary, .focus = true})) ui.tap("onward");
    });
  });
}

void ending_menu(Ui& ui) {
  const Progress& progress = ui.world().resource<Progress>();
  ui.column({.pad = Padding(0, ui.size().y * 0.04f),
             .align = Across::center,
             .justify = Justify::between,
             .w = Length::fill,
             .h = Length::fill},
            [&] {
              ui.panel({.gap = 6, .w = 560}, [&] {
                ui.label("The Point is ours again!", centered(34, Role::accent));
                ui.label("The Captain has scuttled off to sea, and every ledge has its nest back.", centered(18));
                ui.label(fmt::format("{} of {} stars", progress.all_stars(), 3 * level_count),
                         centered(22, Role::accent));
              });
              if (ui.button("Back to title", {.kind = ButtonKind::primary, .hotkey = "Escape", .box = {.min_w = 260}}))
                ui.tap("leave");
            });
}

}  // namespace slingshot
