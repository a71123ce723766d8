#pragma once

#include <deque>

#include <reprise/content/notices.hpp>
#include <reprise/content/preferences.hpp>
#include <reprise/core/random.hpp>
#include <reprise/render2d/renderer.hpp>

#include "ui/tree.hpp"

namespace reprise::detail {

/// What a key, a pad's button or a stick asks for.
enum class UiIntent : u8 {
  // clang-format off
  none, left, right, up, down, next, previous, erase_before, erase_after,  // These repeat.
  home, end, accept, back, next_tab, previous_tab, insert,
  // clang-format on
};

/// One use of a control, on its way to the view's function.
struct UiSignal {
  u64 view = 0;
  /// 0 for the view itself.
  u64 node = 0;
  /// With none, `value` is a share of a slider, an index of tabs, or a pointer's distance into a field's text.
  UiIntent intent = UiIntent::none;
  float value = 0;
  String<31> text;
};

/// A finger or the mouse that came down on the UI.
struct UiGrab {
  enum class Mode : u8 { press, slide, drag, thumb, spent };
  static constexpr int mouse = -1;

  int finger = mouse;
  Mode mode = Mode::spent;
  u64 view = 0, node = 0, scroller = 0;
  Vec2 start{}, at{};
  float dragged = 0, speed = 0;
};

/// The key, button or stick that repeats while it is held.
struct UiHold {
  UiIntent intent = UiIntent::none;
  int source = 0;
  float wait = 0;
};

/// The text field that is being typed into. `view` is 0 when there is none.
struct UiEditing {
  u64 view = 0, node = 0;
  std::size_t caret = 0;
  /// How far the text has slid to keep the caret in sight.
  float slid = 0;
  double touched_at = 0;
  bool grid = false, capitals = false;
  std::string text;
};

struct UiHit {
  UiView* view = nullptr;
  /// -1 when only a modal view is in the way.
  int index = -1;
};

struct UiNote {
  std::string text;
  UiColor color;
  float seconds = 0;
  float age = 0;
};

struct UiScrap {
  /// In shares of the screen.
  Vec2 at{}, velocity{};
  float age = 0, spin = 0;
  Color color;
};

struct UiState {
  static constexpr std::string_view key_grid_name = "ui.keys";
  static constexpr std::size_t toasts_at_once = 4;

  UiState(Game& game, Views& service, const UiTheme& first_theme);

  // state.cpp
  void add(std::string_view name, ViewFunction show, ViewOptions options, bool is_scene);
  void retire(UiView& view);
  [[nodiscard]] UiView* view_numbered(u64 serial) const;
  [[nodiscard]] DeviceKind device() const { return devices.last_used_by_anyone(); }
  [[nodiscard]] UiView* top_scene() const;
  [[nodiscard]] UiView* front_modal() const;
  void fit_screen(IVec2 pixels, DeviceKind used);
  void build(UiView& view);
  void choose_shown();
  /// Builds and lays out every view that is shown.
  void refresh();
  /// Runs the views with this signal, and again to show what came of it.
  void deliver(const UiSignal& sent);
  void update(float seconds);
  void sound(std::string_view name) const;

  // events.cpp
  bool handle(const DeviceEvent& event);
  bool take(const KeyEvent& event);
  bool take(const PadButtonEvent& event);
  bool take(const PadAxisEvent& event);
  bool take(const TextEvent& event);
  bool take(const PadConnectionEvent& event);
  bool take(const FocusLostEvent& event);
  bool press_hotkey(std::optional<Key> key, std::optional<PadButton> button);
  void begin_intent(UiIntent intent, int source);
  void end_intent(int source);
  void repeat_intent(float seconds);

  // focus.cpp
  void act(UiIntent intent, bool repeated = false);
  void press(UiView& view, int index);
  void move_focus(UiView& view, UiIntent intent, bool repeated);
  void settle_focus(UiView& view);
  static void set_focus(UiView& view, int index);

  // pointers.cpp
  bool take(const MouseButtonEvent& event);
  bool take(const MouseMoveEvent& event);
  bool take(const WheelEvent& event);
  bool take(const TouchEvent& event);
  [[nodiscard]] UiHit hit(Vec2 point) const;
  bool pointer_down(int finger, Vec2 point);
  bool pointer_moved(int finger, Vec2 point);
  bool pointer_up(int finger, bool cancelled);
  void point_at(UiView& view, int index, Vec2 point);
  void glide(float seconds);

  // editing.cpp
  void begin_editing(const UiView& view, const UiNode& field, std::size_t size);
  void end_editing();
  FieldResult edit(const UiSignal& change, const UiNode& field, std::string& value, int most_letters);
  void show_key_grid(Ui& ui);
  [[nodiscard]] bool edits(const UiView& view, const UiNode& node) const {
    return editing.view == view.serial && editing.node == node.id;
  }

  // painting.cpp, passing.cpp, tags.cpp, touch_controls.cpp
  void draw(Canvas& canvas);
  void age_passing(float seconds);
  void draw_touch_controls(Canvas& canvas);
  void draw_passing(Canvas& canvas);
  void draw_tags(Canvas& canvas, const World& world);

  Views& owner;
  Renderer2D& renderer;
  Devices& devices;
  const Preferences& preferences;
  const Notices& notices;
  /// The way to the game, which may have been moved since it was set up.
  std::optional<SystemContext> context;
  UiTheme theme;
  UiRuler ruler;
  std::function<void(std::string_view)> play;

  UiScreen screen;
  bool had_modal = false;
  std::vector<std::pair<std::string, Zone>> zones;
  double now = 0;
  float frame_seconds = 0;

  /// From the back to the front, after each refresh.
  std::vector<std::unique_ptr<UiView>> views;
  u64 serials = 0;
  bool building = false;
  bool stale = true;
  u64 wanted_focus = 0;
  std::optional<UiSignal> signal, next_signal;

  std::optional<Vec2> mouse;
  std::vector<UiGrab> grabs;
  u8 shifts = 0;
  int stick_pad = 0;
  Vec2 stick{};
  UiIntent stick_intent = UiIntent::none;
  float scroll_stick = 0;
  UiHold held;
  /// The button that a key or a pad last pressed, which dips for a moment.
  u64 dipped = 0;
  double dipped_until = 0;
  UiEditing editing;

  std::size_t notices_seen = 0;
  std::deque<UiNote> toasts;
  UiNote callout;
  std::vector<UiScrap> scraps;
  Random random{7};
};

}  // namespace reprise::detail
