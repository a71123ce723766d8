#include "look/menus/menus.hpp"

namespace metroidvania {
namespace {

constexpr float letters_per_second = 70;

/// Whole words only, so that none jumps to the next line as it grows.
std::string_view spoken_by(std::string_view text, float seconds) {
  const float letters = std::min(seconds * letters_per_second, static_cast<float>(text.size()));
  return text.substr(0, text.find(' ', static_cast<std::size_t>(letters)));
}

void show_voice(Ui& ui, Color color, bool speaking) {
  ui.custom({.w = 34, .h = 20}, [color, clock = speaking ? ui.time() : 0](Canvas& canvas, const Rect& box) {
    for (int bar = 0; bar < 6; ++bar) {
      const float height = 4 + 16 * scatter(bar, static_cast<int>(clock * 14)) * (clock > 0 ? 1 : 0.5f);
      canvas.rect(Rect::around({box.min.x + 2 + 6 * static_cast<float>(bar), box.center().y}, {3, height}), color);
    }
  });
}

}  // namespace

void show_dialogue(Ui& ui) {
  const Flow& flow = ui.world().resource<Flow>();
  const Conversation* conversation = find_id(content_of(ui.world()).catalogue.conversations, flow.conversation);
  if (conversation == nullptr || flow.line >= std::ssize(conversation->lines)) return;
  const Conversation::Line& line = conversation->lines[flow.line];
  auto& box = ui.service<DialogueBox>();
  if (std::exchange(box.line, flow.line) != flow.line) box.began = ui.time();
  const bool still = ui.service<Preferences>().reduced_motion;
  const std::string_view spoken = still ? line.text : spoken_by(line.text, ui.time() - box.began);
  const bool speaking = spoken.size() < line.text.size();
  const bool last = flow.line + 1 == std::ssize(conversation->lines);
  const Color color = line.speaker == "Wren" ? palette::pink : palette::cyan;

  bool urged = std::exchange(box.urged, false) || ui.back();
  ui.column({.pad = Padding(0, is_cramped(ui) ? 0 : 14), .align = Across::center, .justify = Justify::end, .h = Length::fill}, [&] {
    show_plate(ui, {.gap = 8, .w = 760}, color, [&] {
      ui.row({.gap = 10}, [&] {
        show_voice(ui, color, speaking);
        show_words(ui, line.speaker, {.key = "speaker", .size = 20, .color = color, .bold = true, .box = {.grow = 1}});
        show_pips(ui, flow.line + 1, static_cast<int>(conversation->lines.size()), color.faded(0.7f));
      });
      ui.row({.gap = 18, .align = Across::end}, [&] {
        ui.column({.w = Length::fill, .min_h = 76}, [&] { show_words(ui, spoken, {.key = "line", .size = 19}); });
        urged |= ui.button(last ? "Done" : "Next", {.key = "Next", .hotkey = "Enter", .pad_hotkey = PadButton::a, .box = {.min_w = 140}});
      });
    });
  });
  if (!urged) return;
  if (speaking) {
    box.began -= static_cast<float>(line.text.size()) / letters_per_second;
  } else {
    ui.tap("onward");
  }
}

}  // namespace metroidvania
