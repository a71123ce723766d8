#pragma once

#include <functional>
#include <memory>

#include <reprise/ui/ui.hpp>

namespace reprise {

/// The UI module. List it after Actions and Render2D; it adds a plain one of each to a game that has none.
/// It provides Views, and adds the late system "ui" and the render system "ui.draw".
struct UI {
  static constexpr auto name = "ui";

  UiTheme theme;

  void install(Game& game) const;
};

/// How a view comes and goes. With reduced motion, `slide` and `zoom` only fade.
enum class Transition : u8 { none, fade, slide, zoom };

struct ViewOptions {
  Align anchor = Align::center;
  /// In units, rightward and down.
  Vec2 offset{};
  /// Higher is in front. Scenes are in front of views of the same order.
  int order = 0;
  /// Keeps it inside the insets of `Devices::screen` and out of reserved zones.
  bool safe = true;
  /// Makes it as large as the screen.
  bool fill = false;
  /// Takes every press, and has the focus. A scene always is.
  bool modal = false;
  /// Shows it only while this holds of the main world.
  std::function<bool(const World&)> when;
  /// Left out, scenes slide and other views just appear.
  std::optional<Transition> transition;
  /// For a scene: whether going back pops it.
  bool closable = true;
  /// For a scene: leaves the modal views beneath it in sight, as a dialog does.
  bool over = false;
};

using ViewFunction = std::function<void(Ui&)>;

/// A part of the screen that views keep out of. Its `anchor` lies on the screen's; lengths are in pixels.
struct Zone {
  Align anchor = Align::top_left;
  Vec2 size{};
  Vec2 offset{};
};

struct PreviewOptions {
  IVec2 size{1280, 720};
  bool touch = false;
  ViewOptions view;
};

/// The service that UI provides. Any of this may be called from inside a view, too.
class Views {
 public:
  static constexpr int scene_limit = 64;

  Views(Game& game, const UiTheme& theme);
  ~Views();

  /// Replaces any view of that name.
  void add(std::string_view name, ViewFunction show, ViewOptions options = {});
  void remove(std::string_view name);
  [[nodiscard]] bool shown(std::string_view name) const;
  [[nodiscard]] bool modal_shown() const;

  // ---- Scenes: a stack of modal views, of which the top one shows. Those beneath keep their focus and scrolling.

  void push(std::string_view name, ViewFunction show, ViewOptions options = {});
  void replace(std::string_view name, ViewFunction show, ViewOptions options = {});
  /// Does nothing when there is no scene.
  void pop();
  void pop_all();
  /// The top one's name, or nothing.
  [[nodiscard]] std::string_view scene() const;

  // ---- Passing things, which move nothing and take no presses

  void toast(std::string_view text, UiColor color = {}, float seconds = 3);
  /// Big words in the middle of the screen, in place of any that are there.
  void callout(std::string_view text, UiColor color = {}, float seconds = 1.4f);
  void confetti();

  /// Hears "click", "tick", "select" and "error" from controls, and whatever `sound` is given.
  void on_sound(std::function<void(std::string_view name)> play);
  void sound(std::string_view name);

  // ---- The screen

  UiTheme& theme();
  /// Replaces any zone of that name. One with no size only removes it.
  void reserve(std::string_view name, const Zone& zone);
  /// A box of pixels, moved the shortest way out of the insets and zones. It stays put where there is no room.
  [[nodiscard]] Rect clear_of_zones(const Rect& pixels) const;

  // ---- For tests and tools. None needs a frame to be drawn.

  /// Lays a view out without showing it.
  [[nodiscard]] Preview preview(ViewFunction show, const PreviewOptions& options = {});
  /// Every node of the views that are shown, from the back to the front.
  [[nodiscard]] std::vector<Widget> widgets() const;
  /// In the frontmost view that has one: by key, or else a control by its label, or else any node by its text.
  [[nodiscard]] std::optional<Widget> find(std::string_view key_or_label) const;
  [[nodiscard]] std::optional<Widget> focused() const;
  /// Moves the focus there, and scrolls it into sight. False when the front modal view has no such control.
  bool focus(std::string_view key_or_label);
  /// Those on the screen, the oldest first.
  [[nodiscard]] std::vector<std::string> toasts() const;

 private:
  friend struct UI;
  template <class>
  friend struct SystemParameter;

  std::unique_ptr<detail::UiState> state_;
};

/// The game's service. Adds a plain UI to a game that has none. A system takes `Service<Views>`.
Views& views_of(Game& game);

}  // namespace reprise
