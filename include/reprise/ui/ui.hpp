#pragma once

#include <cstring>
#include <string>

#include <reprise/core/game.hpp>
#include <reprise/draw/canvas.hpp>
#include <reprise/input/devices.hpp>
#include <reprise/ui/options.hpp>
#include <reprise/ui/widget.hpp>

namespace reprise {

class Views;

namespace detail {

struct UiState;
struct UiView;
struct UiNode;
struct UiSignal;

/// A copy of the function that draws a custom node.
struct UiDrawing {
  alignas(16) std::byte captures[64];
  void (*draw)(const void* captures, Canvas& canvas, const Rect& box);
};

}  // namespace detail

/// What a view's function says its nodes to, in order. It runs every frame, and again whenever the player works a
/// control, so a control's call is true exactly once for each use. Text is copied, and only ever drawn as it is.
///
///     ui.panel([&] {
///       ui.heading("Paused");
///       if (ui.button("Resume", {.kind = ButtonKind::primary})) ui.tap("pause");
///       ui.slider("Music", ui.service<Preferences>().music_volume);
///     });
class Ui {
 public:
  static constexpr int node_limit = 100'000;
  /// In bytes. Longer text is cut.
  static constexpr int text_limit = 16'384;

  Ui(const Ui&) = delete;
  Ui& operator=(const Ui&) = delete;

  // ---- Containers

  void panel(const Layout& box, auto&& children) { nest(WidgetKind::panel, Direction::column, box, children); }
  void row(const Layout& box, auto&& children) { nest(WidgetKind::group, Direction::row, box, children); }
  void column(const Layout& box, auto&& children) { nest(WidgetKind::group, Direction::column, box, children); }
  /// A column that scrolls when its `h`, its `max_h` or the screen leaves it too little room.
  void scroll(const Layout& box, auto&& children) { nest(WidgetKind::scroll, Direction::column, box, children); }
  /// Columns of equal width, filled row by row.
  void grid(int columns, const Layout& box, auto&& children) {
    nest(WidgetKind::grid, Direction::row, box, children, columns);
  }
  /// Calls `show` with each item, in a column that scrolls.
  void list(auto&& items, const Layout& box, auto&& show) {
    scroll(box, [&] {
      for (auto&& item : items) show(item);
    });
  }
  void panel(auto&& children) { panel({}, children); }
  void row(auto&& children) { row({}, children); }
  void column(auto&& children) { column({}, children); }
  void scroll(auto&& children) { scroll({}, children); }
  void grid(int columns, auto&& children) { grid(columns, {}, children); }
  void list(auto&& items, auto&& show) { list(items, {}, show); }

  // ---- Things to look at

  void label(std::string_view text, const LabelOptions& options = {});
  /// A large, bold, centred label.
  void heading(std::string_view text, UiColor color = {});
  /// `share` goes from 0 to 1.
  void bar(float share, const BarOptions& options = {});
  void image(AssetId name, const ImageOptions& options = {});
  /// Takes all the room that is left along its parent, or just this much.
  void spacer(Length length = Length::fill);
  /// Covers the whole screen, behind the view.
  void backdrop(UiColor color = {});
  /// Calls `draw(canvas, rect)` when the frame is drawn. The view has returned by then, so capture locals by value.
  template <class Draw>
  void custom(const Layout& box, const Draw& draw) {
    static_assert(std::is_trivially_copyable_v<Draw> && sizeof(Draw) <= 64 && alignof(Draw) <= 16,
                  "A custom node's lambda may capture up to 64 bytes of plain values. Capture a pointer to more.");
    detail::UiDrawing drawing{.draw = [](const void* captures, Canvas& canvas, const Rect& rect) {
      (*static_cast<const Draw*>(captures))(canvas, rect);
    }};
    if constexpr (!std::is_empty_v<Draw>) std::memcpy(drawing.captures, &draw, sizeof(Draw));
    add_custom(box, drawing);
  }

  // ---- Controls. Each is true when the player has just pressed it, or changed its value.

  bool button(std::string_view text, const ButtonOptions& options = {});
  bool toggle(std::string_view text, bool& on, const ControlOptions& options = {});
  bool slider(std::string_view text, float& value, const SliderOptions& options = {});
  /// One of several, picked with left and right.
  bool choice(std::string_view text, int& index, Choices choices, const ControlOptions& options = {});
  template <class Enum>
    requires std::is_enum_v<Enum>
  bool choice(std::string_view text, Enum& value, Choices choices, const ControlOptions& options = {}) {
    int index = static_cast<int>(value);
    const bool changed = choice(text, index, choices, options);
    value = static_cast<Enum>(index);
    return changed;
  }
  /// The bumpers, Page Up and Page Down switch a modal view's first tabs from anywhere in it.
  bool tabs(int& index, Choices choices, const ControlOptions& options = {});
  FieldResult text_field(std::string_view text, std::string& value, const FieldOptions& options = {});
  /// Escape or a pad's B, in a modal view. A scene that asks this no longer closes by itself.
  bool back();

  // ---- Telling the rules. Both go into the next tick's record.

  template <class Command>
  void send(const Command& command) {
    commands().send(command);
  }
  void tap(Name button, int seat = 0);

  // ---- What a view can see

  [[nodiscard]] const Game& game() const;
  [[nodiscard]] const World& world() const { return game().world(); }
  template <class T>
  [[nodiscard]] T& service() const {
    return game().service<T>();
  }
  [[nodiscard]] Views& views() const;
  [[nodiscard]] const UiTheme& theme() const;
  /// The screen, in units.
  [[nodiscard]] Vec2 size() const;
  /// Pixels a unit: 0.8 on a phone, and 1.7 at 1920 by 1080.
  [[nodiscard]] float scale() const;
  [[nodiscard]] bool portrait() const { return size().y > size().x; }
  /// What any player used last.
  [[nodiscard]] DeviceKind device() const;
  [[nodiscard]] bool touch() const { return device() == DeviceKind::touch; }
  /// Real seconds since this view appeared. They go on while the world is frozen.
  [[nodiscard]] float time() const;

 private:
  friend struct detail::UiState;

  Ui(detail::UiState& state, detail::UiView& view) : state_(state), view_(view) {}

  void nest(WidgetKind kind, Direction direction, const Layout& box, auto& children, int columns = 0) {
    open(kind, direction, box, columns);
    children();
    close();
  }
  void open(WidgetKind kind, Direction direction, const Layout& box, int columns = 0);
  void close();
  detail::UiNode& add(WidgetKind kind, const Layout& box, std::string_view key, std::string_view text = {});
  detail::UiNode& add_control(WidgetKind kind, const Layout& box, std::string_view key, std::string_view text,
                              bool disabled, float control_ems);
  void add_custom(const Layout& box, const detail::UiDrawing& drawing);
  /// What the player has just done to the node, if anything.
  const detail::UiSignal* signal_for(const detail::UiNode& node);
  bool pick(const detail::UiNode& node, int& index, int count);
  [[nodiscard]] Commands commands() const;

  detail::UiState& state_;
  detail::UiView& view_;
  int parent_ = -1;
};

}  // namespace reprise
