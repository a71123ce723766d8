#include "look/menus/parts.hpp"

#include <cctype>

namespace metroidvania {
namespace {

/// The UI's own least size would leave a small window room for nothing else.
float legible(Ui& ui, float text_size) { return std::max(text_size, is_cramped(ui) ? 15.f : 0); }

}  // namespace

bool is_cramped(Ui& ui) { return ui.size().y * ui.scale() / ui.service<Devices>().screen().density < 500; }

bool has_focus(Ui& ui, std::string_view key) {
  const std::optional<Widget> focused = ui.views().focused();
  return focused && focused->key == key;
}

void tap_choice(Ui& ui, Name action, int index) {
  set_choice(ui.service<Controls>(), index);
  ui.tap(action);
}

void show_words(Ui& ui, std::string_view text, LabelOptions options) {
  options.size = legible(ui, options.size > 0 ? options.size : 16);
  options.tiny = true;
  ui.label(text, options);
}

void show_caption(Ui& ui, std::string_view text, Color color) {
  std::string capitals(text);
  for (char& letter : capitals) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  ui.row({.gap = 10}, [&] {
    show_words(ui, capitals, {.size = 13, .color = color, .bold = true, .lines = 1});
    ui.custom({.h = 2, .grow = 1}, [color](Canvas& canvas, const Rect& box) {
      canvas.rect(box, {.fill = color.faded(0.5f), .gradient = Gradient::along({1, 0}, color.faded(0))});
    });
  });
}

void show_icon(Ui& ui, Icon icon, Color color, float size) {
  ui.custom({.w = size, .h = size}, [icon, color](Canvas& canvas, const Rect& box) {
    draw_icon(canvas, icon, box.center(), box.size().y / 2, color);
  });
}

void show_scrip(Ui& ui, int amount, Color color) {
  ui.row({.gap = 6}, [&] {
    show_icon(ui, Icon::scrip, color, 16);
    show_words(ui, std::to_string(amount), {.size = 18, .color = color, .bold = true});
  });
}

void show_pips(Ui& ui, int lit, int all, Color color) {
  constexpr float pitch = 15;
  ui.custom({.w = pitch * static_cast<float>(all) + 2, .h = 16}, [=](Canvas& canvas, const Rect& box) {
    for (int pip = 0; pip < all; ++pip) {
      const Vec2 at = box.min + Vec2(pitch * static_cast<float>(pip), 0);
      canvas.polygon({at + Vec2(5, 0), at + Vec2(16, 0), at + Vec2(11, 16), at + Vec2(0, 16)},
                     pip < lit ? color : palette::slate.faded(0.7f));
    }
  });
}

void show_meter(Ui& ui, float share, Color color) {
  ui.custom({.w = Length::fill, .h = 7}, [=](Canvas& canvas, const Rect& box) {
    canvas.rect(box, palette::slate.faded(0.5f));
    canvas.rect({box.min, {lerp(box.min.x, box.max.x, clamp01(share)), box.max.y}}, color);
  });
}

void show_figure(Ui& ui, std::string_view name, std::string_view value) {
  ui.row({.justify = Justify::between}, [&] {
    show_words(ui, name, {.color = palette::mist, .lines = 1});
    show_words(ui, value, {.key = name, .bold = true});
  });
}

void show_hint(Ui& ui, std::string_view keys, std::string_view deed, bool usable, std::string_view key) {
  key_hint(ui, keys, deed,
           {.key = key,
            .size = legible(ui, 14),
            .cap = usable ? palette::gold : palette::slate,
            .letters = palette::ink,
            .color = usable ? palette::white : palette::mist.faded(0.6f),
            .tiny = true});
}

void show_menu_hint(Ui& ui, std::string_view keys, std::string_view pad, std::string_view deed) {
  show_hint(ui, ui.device() == DeviceKind::pad ? pad : keys, deed);
}

void draw_plate(Canvas& canvas, const Rect& box, Color accent, float opacity) {
  constexpr float cut = 12, arm = 26;
  const Vec2 low = box.min, high = box.max;
  canvas.polygon({low + Vec2(cut, 0),
                  {high.x, low.y},
                  high - Vec2(0, cut),
                  high - Vec2(cut, 0),
                  {low.x, high.y},
                  low + Vec2(0, cut)},
                 {.fill = Color("#100d2b").faded(opacity), .stroke = accent.faded(0.35f), .stroke_width = 1.3f});
  for (const auto& [corner, inward] : {std::pair(low, 1.f), std::pair(high, -1.f)}) {
    const std::array<Vec2, 4> bracket{corner + Vec2(0, arm) * inward, corner + Vec2(0, cut) * inward,
                                      corner + Vec2(cut, 0) * inward, corner + Vec2(arm + cut, 0) * inward};
    canvas.polyline(bracket, 2.4f, {.fill = accent});
  }
}

Layout entry_layout(Ui& ui) {
  // No less than the UI makes the button inside it.
  return {.pad = Padding(18, 7, 14, 7), .min_h = is_cramped(ui) ? 70.f : ui.touch() ? 60.f : 48.f};
}

bool show_entry_face(Ui& ui, const EntryOptions& options) {
  // Under the button, or it would hide the light that the mouse gives that.
  ui.custom(underlay, [](Canvas& canvas, const Rect& box) { canvas.rect(box, palette::glass); });
  const bool pressed = ui.button("", {.key = options.key,
                                      .kind = ButtonKind::ghost,
                                      .disabled = options.disabled,
                                      .focus = options.focus,
                                      .box = underlay});
  const bool focused = has_focus(ui, options.key);
  const Color accent = options.disabled ? palette::slate : options.accent;
  ui.custom(underlay, [focused, accent](Canvas& canvas, const Rect& box) {
    if (focused) canvas.rect(box, {.fill = accent.faded(0.35f), .gradient = Gradient::along({1, 0}, accent.faded(0))});
    canvas.rect({box.min, {box.min.x + 4, box.max.y}}, accent.faded(focused ? 1 : 0.55f));
  });
  return pressed;
}

void show_named(Ui& ui, std::string_view name, std::string_view about, Color color, int lines) {
  ui.column({.gap = 1, .w = Length::fill}, [&] {
    show_words(ui, name, {.size = 18, .color = color, .bold = true, .lines = 1});
    if (!about.empty()) show_words(ui, about, {.size = 14, .color = palette::mist, .lines = lines});
  });
}

bool show_command(Ui& ui, std::string_view text, EntryOptions options) {
  options.key = text;
  return show_entry(ui, options, [&] { show_words(ui, text, {.size = 19, .bold = true, .lines = 1}); });
}

}  // namespace metroidvania
