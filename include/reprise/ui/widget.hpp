#pragma once

// Layout as tests and tools read it. Lengths are in pixels of the picture, from its top left.

#include <string>
#include <vector>

#include <reprise/core/math.hpp>
#include <reprise/core/numbers.hpp>

namespace reprise {

enum class WidgetKind : u8 {
  // clang-format off
  group, panel, grid, scroll, backdrop, spacer, label, bar, image, custom,
  button, toggle, slider, choice, tabs, tab, text_field,
  // clang-format on
};

struct Widget {
  WidgetKind kind = WidgetKind::group;
  std::string view;
  std::string key;
  /// Its label, whole.
  std::string text;
  /// A slider's or a bar's number; 0 or 1 for a toggle or a tab; the index of a choice or of tabs; how far it has
  /// scrolled; a field's caret, in bytes.
  float value = 0;
  /// How far along a slider or a bar is, from 0 to 1.
  float share = 0;
  /// A field's contents, the chosen text, a slider's number as shown, or a button's hotkey while that is shown.
  std::string detail;
  Rect rect;
  /// A slider's track, a choice's arrows and text, a field's box, or a toggle's switch. Otherwise the same as `rect`.
  Rect control;
  float text_size = 0;
  bool focused = false;
  bool disabled = false;
  /// A button whose hotkey is Escape.
  bool goes_back = false;
  /// False while its middle is scrolled out of sight.
  bool visible = true;
};

struct Preview {
  /// By key, or else by label. Throws when there is none.
  const Widget& operator[](std::string_view key_or_label) const;

  /// The whole view, with its margin.
  Rect rect;
  /// Pixels a unit.
  float scale = 1;
  /// Parents come before their children.
  std::vector<Widget> widgets;
};

}  // namespace reprise
