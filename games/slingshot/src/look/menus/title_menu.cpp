#include "look/cast/figures.hpp"
#include "look/menus/menus.hpp"
#include "rules/round/round.hpp"

namespace slingshot {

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

}  // namespace slingshot
