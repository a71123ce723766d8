#pragma once

// What every screen is made of.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include <reprise/screens.hpp>
#include <reprise/ui.hpp>
#include <reprise/ui/during.hpp>
#include <reprise/ui/hud.hpp>

#include "look/menus/icons.hpp"
#include "rules/run/flow.hpp"

namespace metroidvania {

namespace palette {
/// For what is out of reach, or over.
inline constexpr Color muted = "#737bb3";
/// Behind an entry.
inline constexpr Color glass = "#1c1843ed";
}  // namespace palette

/// Behind the other children of its container.
inline constexpr Layout underlay{.w = Length::fill, .h = Length::fill, .absolute = Absolute{}};

inline Screen screen_of(const World& world) { return world.resource<Flow>().screen; }
/// The window is so small that headings and margins must give way.
bool is_cramped(Ui& ui);
bool has_focus(Ui& ui, std::string_view key);
/// Taps one of the flow's actions, about the thing with that index.
void tap_choice(Ui& ui, Name action, int index);

void show_words(Ui& ui, std::string_view text, LabelOptions options = {});
/// Small capitals and a rule, over a part of a screen.
void show_caption(Ui& ui, std::string_view text, Color color = palette::cyan);
void show_icon(Ui& ui, Icon icon, Color color, float size = 20);
void show_scrip(Ui& ui, int amount, Color color = palette::gold);
/// A row of cells, of which the first few are lit.
void show_pips(Ui& ui, int lit, int all, Color color);
void show_meter(Ui& ui, float share, Color color);
void show_figure(Ui& ui, std::string_view name, std::string_view value);
/// A key cap and what it does. It shows nothing without both.
void show_hint(Ui& ui, std::string_view keys, std::string_view deed, bool usable = true, std::string_view key = {});
/// For the menus' own keys, which can't be remapped.
void show_menu_hint(Ui& ui, std::string_view keys, std::string_view pad, std::string_view deed);

/// Dark glass with two corners cut off.
void draw_plate(Canvas& canvas, const Rect& box, Color accent, float opacity = 0.92f);

void show_plate(Ui& ui, Layout box, Color accent, auto&& children) {
  box.pad = box.pad.value_or(is_cramped(ui) ? 12 : 18);
  ui.column(box, [&] {
    ui.custom(underlay, [accent](Canvas& canvas, const Rect& rect) { draw_plate(canvas, rect, accent); });
    children();
  });
}

struct EntryOptions {
  std::string_view key;
  Color accent = palette::cyan;
  bool disabled = false;
  bool focus = false;
};

Layout entry_layout(Ui& ui);
bool show_entry_face(Ui& ui, const EntryOptions& options);

/// A button that holds a row of anything.
bool show_entry(Ui& ui, const EntryOptions& options, auto&& children) {
  bool pressed = false;
  ui.row(entry_layout(ui), [&] {
    pressed = show_entry_face(ui, options);
    children();
  });
  return pressed;
}

/// For an entry: a name over a line about it, which take all the spare width.
void show_named(Ui& ui, std::string_view name, std::string_view about, Color color = palette::white, int lines = 2);
/// An entry that is only a word, and is known by it.
bool show_command(Ui& ui, std::string_view text, EntryOptions options = {});

}  // namespace metroidvania
