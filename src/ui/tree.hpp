#pragma once

// A view's nodes, in one array with parents before their children. Lengths are in UI units.

#include <unordered_map>

#include <reprise/ui/views.hpp>

namespace reprise::detail {

/// A part of a view's `letters`.
struct UiText {
  u32 first = 0;
  u32 size = 0;
};

struct UiNode {
  [[nodiscard]] bool is_container() const { return kind <= WidgetKind::scroll || kind == WidgetKind::tabs; }
  [[nodiscard]] bool is_control() const { return kind >= WidgetKind::button && kind != WidgetKind::tab; }
  /// Tabs that are too wide for one row are a grid too.
  [[nodiscard]] bool is_grid() const { return kind == WidgetKind::grid || (kind == WidgetKind::tabs && count > 0); }
  [[nodiscard]] bool scrolls() const { return overflow > 0; }

  WidgetKind kind = WidgetKind::group;
  int parent = -1;
  /// One past its last descendant.
  int end = 0;
  /// The same from frame to frame. Only controls, scrolls and containers with a key have their own.
  u64 id = 0;
  UiText key, text, detail;

  /// 0 is x, and 1 is y.
  int axis = 1;
  /// A grid's columns, a label's most lines, or a custom node's drawing.
  int count = 0;
  float gap = 0;
  Padding pad;
  Across align = Across::stretch;
  Justify justify = Justify::start;
  Length length[2];
  float grow = 0;
  Vec2 smallest{}, largest{};
  std::optional<Absolute> absolute;

  Color color = transparent;
  float text_size = 0;
  bool bold = false, outline = false, disabled = false, focusable = false, wants_focus = false;
  ButtonKind button = ButtonKind::secondary;
  std::optional<Key> hotkey;
  std::optional<PadButton> pad_hotkey;
  reprise::Filter filter = reprise::Filter::linear;
  AssetId image;
  Rect source;
  float value = 0;
  /// From 0 to 1: where a knob is drawn.
  float share = 0;
  /// The width that the part beside a control's label would like, or a label's own before it wraps.
  float control_width = 0;
  /// The width of a control's label, and whether that lies above the rest for want of room.
  float words = 0;
  bool stacked = false;

  /// The size that it would like, and the size that it can be squeezed to.
  Vec2 natural{}, least{};
  float extent = 0;
  bool settled = false;
  float overflow = 0;
  /// The nearest ancestor that scrolls, or -1.
  int scroller = -1;
  Rect rect, clip;
};

/// What a node keeps between frames.
struct UiMemory {
  float position = 0;
  float speed = 0;
  u64 last_build = 0;
};

struct UiView {
  [[nodiscard]] std::string_view read(UiText text) const { return {letters.data() + text.first, text.size}; }
  UiText keep(std::string_view text);
  /// An id that no other node of this build has.
  u64 claim(u64 wanted);
  /// -1 when there is none.
  [[nodiscard]] int index_of(u64 id) const;
  [[nodiscard]] int index_named(std::string_view key_or_label) const;
  UiMemory& memory_of(const UiNode& node, float first_position = 0);
  template <class Visit>
  void each_child(int parent, Visit visit) {
    for (int child = parent + 1; child < nodes[parent].end; child = nodes[child].end) {
      if (!nodes[child].absolute) visit(nodes[child]);
    }
  }

  std::string name;
  ViewFunction show;
  ViewOptions options;
  u64 serial = 0;
  bool is_scene = false;
  /// A removed view stays until it has faded.
  bool removed = false;
  bool shown = false;
  bool asks_back = false;
  /// From 0 to 1 as it comes in, and the side that it slides from or to.
  float presence = 0;
  float side = 1;
  double shown_at = 0;

  u64 builds = 0;
  std::vector<UiNode> nodes;
  std::string letters;
  std::vector<UiDrawing> drawings;
  /// An open hash table of the ids in use, and how often each was asked for.
  std::vector<std::pair<u64, u64>> claims;
  std::size_t claimed = 0;
  std::unordered_map<u64, UiMemory> memories;
  u64 focus = 0;
  /// Where the focus was among the controls, for when its node is gone.
  int focus_rank = -1;
};

struct UiScreen {
  /// The height of text that asks for `wanted`.
  [[nodiscard]] float text(float wanted) const { return std::max(wanted, least_text) * text_factor; }
  [[nodiscard]] Rect to_pixels(const Rect& units) const { return {units.min * scale, units.max * scale}; }
  [[nodiscard]] Rect to_units(const Rect& pixels) const { return {pixels.min / scale, pixels.max / scale}; }
  [[nodiscard]] Rect clear_of_zones(const Rect& box) const;

  Vec2 size{};
  float scale = 1;
  float least_text = 0;
  float least_target = 0;
  float text_factor = 1;
  DeviceKind device = DeviceKind::keyboard;
  /// Inside the insets.
  Rect safe;
  std::vector<Rect> zones;
};

/// Measures text whether or not frames are drawn, and remembers what it found.
class UiRuler {
 public:
  explicit UiRuler(Atlas& atlas) : canvas_(atlas, YAxis::down), known_(4096) {}

  Vec2 measure(std::string_view text, const TextStyle& style);
  /// As much as fits in so many lines of that width, then an ellipsis. It lasts until the next call.
  std::string_view fit(std::string_view text, TextStyle style, float width, int lines = 1);
  [[nodiscard]] Atlas& atlas() const { return canvas_.atlas(); }

 private:
  struct Known {
    u64 key = 0;
    Vec2 size{};
  };

  Canvas canvas_;
  std::vector<Known> known_;
  std::string fitted_;
};

inline TextStyle style_of(const UiNode& node, const UiTheme& theme) {
  return {.size = node.text_size, .weight = node.bold ? Weight::bold : Weight::regular, .font = theme.font};
}
inline Rect shared_part(const Rect& a, const Rect& b) { return {max(a.min, b.min), min(a.max, b.max)}; }
/// A box of that size whose anchor lies on the same anchor of `outer`.
inline Rect anchored(const Rect& outer, Align anchor, Vec2 size, Vec2 offset = {}) {
  return Rect::at(outer.min + (outer.size() - size) * anchor_of(anchor) + offset, size);
}
/// The nearest byte at or before `at` that starts a letter.
inline std::size_t letter_start(std::string_view text, std::size_t at) {
  while (at > 0 && at < text.size() && (text[at] & 0xc0) == 0x80) --at;
  return std::min(at, text.size());
}

/// Room between a control's edge and what is in it.
inline constexpr float control_inset = 14;
/// The share of a control's width that its label has.
inline constexpr float label_share = 0.44f;
inline constexpr float stacked_label_ems = 1.5f;
/// Room at the right of a scroll, for its bar.
inline constexpr float scroll_gutter = 16;

void lay_out(UiView& view, const UiScreen& screen, UiRuler& ruler, const UiTheme& theme);
/// Places the nodes again, after their scrolling has changed.
void follow_scrolling(UiView& view);
/// The part beside a control's label. A slider's holds its track and its number.
Rect control_part(const UiNode& node);
Rect slider_track(const UiNode& node);
Rect scroll_thumb(const UiNode& node);
/// False when it could go no further.
bool scroll_by(UiView& view, int index, float distance);

}  // namespace reprise::detail
