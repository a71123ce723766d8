// The title, and the endings.

#include "look/menus/menus.hpp"
#include "rules/mission/mission.hpp"

namespace commander {
namespace {

void show_tally(Ui& ui, std::string_view what, const std::string& figure) {
  ui.row({.pad = Padding(12, 3), .justify = Justify::between, .color = Role::well}, [&] {
    ui.label(what, {.color = Role::dim});
    ui.label(figure, {.key = what, .bold = true});
  });
}

}  // namespace

void show_title(Ui& ui) {
  const Vec2 screen = ui.size();
  const float width = std::min(clamp(screen.y * 0.6f, 280, 380), screen.x - 60), inset = screen.x * 0.035f;
  ui.custom({.w = 1, .h = 1, .absolute = Absolute{}}, [=](Canvas& canvas, const Rect&) {
    const Color dusk = heraldry::ink.faded(0.85f);
    canvas.rect({{-4, -4}, {(inset + width) * 1.7f, screen.y + 4}},
                {.fill = dusk, .gradient = Gradient::along({1, 0}, dusk.faded(0))});
  });
  ui.row({.pad = Padding(inset, 0, 0, 0), .w = Length::fill, .h = Length::fill}, [&] {
    ui.column({.gap = screen.y < 500 ? 7.f : 12.f, .w = width}, [&] {
      ui.custom({.key = "logo", .h = width * 0.38f},
                [](Canvas& canvas, const Rect& box) { heraldry::draw_logo(canvas, box); });
      if (screen.y >= 500)
        ui.label("One village, one standard, and the whole Ashen Host across the water.",
                 hud_text(heraldry::cream, {}, 17));
      if (ui.button("Begin", {.kind = ButtonKind::primary})) ui.tap("onward");
      if (ui.button("How to play")) open_how_to_play(ui);
      if (ui.button("Settings")) open_settings(ui);
      if (can_quit(ui) && ui.button("Quit")) quit_game(ui);
    });
  });
}

void show_ending(Ui& ui) {
  const auto& mission = ui.world().resource<Mission>();
  const bool won = mission.phase == Phase::won;
  ui.panel({.gap = 6, .w = 480 * ui.service<Preferences>().text_size}, [&] {
    ui.row({.justify = Justify::center}, [&] {
      ui.custom({.w = 48, .h = 60}, [won](Canvas& canvas, const Rect& box) {
        heraldry::draw_banner(canvas, box, won ? Team::ours : Team::theirs, won ? Kind::commander : Kind::swordsman, 1,
                              false);
      });
      ui.label(won ? "Victory" : "Defeat",
               {.key = "outcome", .size = 46, .color = won ? heraldry::gold : heraldry::ember, .bold = true});
    });
    ui.label(mission.verdict, {.key = "verdict", .align = Across::center});
    ui.spacer(2);
    show_tally(ui, "Waves met", fmt::format("{} of {}", mission.wave, mission.waves));
    show_tally(ui, "Ours still standing", std::to_string(mission.ours));
    show_tally(ui, "Theirs still standing", std::to_string(mission.theirs));
    show_tally(ui, "Felled by the captain", std::to_string(mission.slain_by_commander));
    ui.spacer(2);
    ui.row([&] {
      if (ui.button("Fight again", {.kind = ButtonKind::primary, .box = {.grow = 2}})) ui.tap("onward");
      if (can_quit(ui) && ui.button("Quit", {.box = {.grow = 1}})) quit_game(ui);
    });
  });
}

}  // namespace commander
