#include <reprise/input/prompts.hpp>

#include "look/menus/menus.hpp"
#include "look/touch/discs.hpp"

namespace commander {

LabelOptions hud_text(Color color, std::string_view key, float size) {
  return {.key = key, .size = size, .color = color, .bold = true, .outline = true, .tiny = true};
}

std::string key_for(const Ui& ui, std::string_view action) {
  const Bindings& bindings = ui.service<Devices>().bindings();
  if (ui.touch()) return touch_control_for(bindings, action);
  if (ui.device() == DeviceKind::pad) return prompt_for(bindings, action, DeviceKind::pad).text;
  for (const BindingSlot& slot : bindings.slots(action, DeviceFamily::keyboard)) {
    for (const PhysicalInput input : bindings.inputs(slot)) {
      const bool clicks = input == PhysicalInput::key("mouse_left") || input == PhysicalInput::key("mouse_right");
      if (clicks && slot.part == ActionPart::button) return input.label();
    }
  }
  return prompt_for(bindings, action, DeviceKind::keyboard).text;
}

void show_key_cap(Ui& ui, std::string_view label) {
  ui.row({.pad = Padding(5, 1), .justify = Justify::center, .min_w = 20, .color = heraldry::cream},
         [&] { ui.label(label, {.size = 13, .color = heraldry::ink, .bold = true, .lines = 1, .tiny = true}); });
}

void show_prompt(Ui& ui, std::string_view action, std::string_view words) {
  const std::string key = key_for(ui, action);
  if (key.empty()) return;
  ui.row({.gap = 5}, [&] {
    show_key_cap(ui, key);
    ui.label(words, hud_text(heraldry::cream, fmt::format("prompt.{}", action), 14));
  });
}

void show_meter(Ui& ui, const Layout& box, float share, Color color) {
  ui.custom(box, [=](Canvas& canvas, const Rect& rect) { heraldry::draw_meter(canvas, rect, share, color); });
}

std::string minutes_and_seconds(int steps) {
  const int seconds = (steps + steps_per_second - 1) / steps_per_second;
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace commander
