#pragma once

// The options of Ui calls. Lengths are in UI units: see `Ui::scale`.

#include <initializer_list>
#include <optional>
#include <ranges>
#include <string_view>

#include <reprise/draw/style.hpp>
#include <reprise/input/device_events.hpp>
#include <reprise/ui/theme.hpp>

namespace reprise {

enum class Direction : u8 { column, row };
/// Where children go across a container.
enum class Across : u8 { start, center, end, stretch };
/// Where they go along it.
enum class Justify : u8 { start, center, end, between, around };

/// A number of units, or as much as the content needs, or as much as the parent has.
struct Length {
  enum Rule : u8 { content, fill, fixed };

  constexpr Length(Rule chosen = content) : rule(chosen) {}
  constexpr Length(float length) : rule(fixed), units(length > 0 ? length : 0) {}

  Rule rule;
  float units = 0;
};

struct Padding {
  constexpr Padding(float all = 0) : Padding(all, all) {}
  constexpr Padding(float sides, float ends) : Padding(sides, ends, sides, ends) {}
  constexpr Padding(float left, float top, float right, float bottom) : before(left, top), after(right, bottom) {}

  Vec2 before;
  Vec2 after;
};

/// Takes a node out of the flow, and puts its `anchor` on its parent's.
struct Absolute {
  Align anchor = Align::top_left;
  Vec2 offset{};
};

/// How a node is sized and placed, and how a container places its children.
struct Layout {
  static constexpr float unlimited = 1e6f;

  /// Names it for `Views::find`, and tells its children from others with the same labels.
  std::string_view key;
  /// For a panel. A column, unless it is given.
  std::optional<Direction> dir;
  std::optional<float> gap;
  std::optional<Padding> pad;
  /// Columns stretch their children, and rows centre them, unless it is given.
  std::optional<Across> align;
  Justify justify = Justify::start;
  Length w;
  Length h;
  /// Its share of the room that is left along its parent.
  float grow = 0;
  float min_w = 0;
  float max_w = unlimited;
  float min_h = 0;
  float max_h = unlimited;
  std::optional<Absolute> absolute;
  /// A container's background.
  UiColor color;
};

struct LabelOptions {
  std::string_view key;
  /// 0 is the theme's.
  float size = 0;
  UiColor color;
  bool bold = false;
  Across align = Across::start;
  /// It wraps, and ends in an ellipsis past this many lines. 0 is no limit.
  int lines = 0;
  /// A dark edge, for text that lies straight over the game.
  bool outline = false;
  /// Lets it be smaller than 16 pixels.
  bool tiny = false;
  Layout box;
};

enum class ButtonKind : u8 { secondary, primary, danger, ghost };

struct ButtonOptions {
  std::string_view key;
  ButtonKind kind = ButtonKind::secondary;
  /// A key's name, as in a Binding. With "Escape", a pad's B presses it too.
  std::string_view hotkey;
  std::optional<PadButton> pad_hotkey;
  bool disabled = false;
  /// Has the focus when its view opens, in place of the first control.
  bool focus = false;
  AssetId icon;
  Layout box;
};

/// For toggles, choices and tabs.
struct ControlOptions {
  std::string_view key;
  bool disabled = false;
  Layout box;
};

struct SliderOptions {
  std::string_view key;
  float low = 0;
  float high = 1;
  /// Values are whole steps from `low`.
  float step = 0.05f;
  /// Shows 1 as "100%". Left out, it does so when `high` is 1.
  std::optional<bool> percent;
  bool disabled = false;
  Layout box;
};

struct FieldOptions {
  std::string_view key;
  /// Shown while it is empty.
  std::string_view hint;
  /// Unicode code points.
  int most_letters = 64;
  bool disabled = false;
  Layout box;
};

/// What the player did to a text field. As a condition, it is `changed`.
struct FieldResult {
  explicit operator bool() const { return changed; }

  bool changed = false;
  /// Enter, or Done on the key grid.
  bool submitted = false;
};

struct BarOptions {
  std::string_view key;
  UiColor color;
  std::string_view text;
  Layout box;
};

struct ImageOptions {
  std::string_view key;
  /// The part to draw, in pixels from the top left. Empty means all of it.
  Rect source{};
  UiColor tint;
  Filter filter = Filter::linear;
  /// Without `w` and `h`, a pixel of the picture takes a unit. It keeps its proportions.
  Layout box;
};

/// Texts to choose between: a braced list, or a vector or array of strings. Like a span, it doesn't own them.
class Choices {
 public:
  Choices(const std::initializer_list<std::string_view>& texts) : Choices(std::data(texts), texts.size(), nullptr) {}
  template <std::ranges::contiguous_range Texts>
  Choices(const Texts& texts) : Choices(std::data(texts), std::size(texts), nullptr) {}

  [[nodiscard]] int size() const { return size_; }
  std::string_view operator[](int index) const { return text_at_(texts_, index); }

 private:
  template <class Item>
  Choices(const Item* texts, std::size_t size, std::nullptr_t)
      : texts_(static_cast<const void*>(texts)),
        size_(static_cast<int>(size)),
        text_at_([](const void* all, int index) { return std::string_view(static_cast<const Item*>(all)[index]); }) {}

  const void* texts_;
  int size_;
  std::string_view (*text_at_)(const void*, int);
};

}  // namespace reprise
