#include <reprise/core/easing.hpp>

#include "look/cast/figures.hpp"
#include "look/menus/menus.hpp"
#include "rules/round/round.hpp"

namespace slingshot {
namespace {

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
