#pragma once

#include <reprise/screens.hpp>

namespace reprise::detail {

/// The place in a slot's list that the player is choosing an input for.
struct Remapping {
  BindingSlot slot;
  std::size_t place = 0;
};

/// Counts slow frames a second at a time.
struct FrameWatch {
  float seconds = 0;
  int frames = 0;
  int slow_frames = 0;
  int slow_seconds = 0;
};

/// The service behind the screens.
struct ScreensState {
  static constexpr std::string_view pause_view = "pause";

  ScreensState(Game& game, Screens given);

  // pausing.cpp
  [[nodiscard]] bool may_pause(const World& world) const { return !options.can_pause || options.can_pause(world); }
  /// True if it took the event.
  bool hear_pausing(const DeviceEvent& event);
  bool ask_for_pause();
  void send_paused(bool paused) const;
  void show_pause(Ui& ui) const;
  void show_corner_button(Ui& ui) const;

  // remapping.cpp
  void show_controls(Ui& ui, DeviceFamily& family);
  void begin_capture(const Remapping& wanted);
  bool hear_capture(const DeviceEvent& event);

  // quality.cpp
  void watch_frame(float seconds);

  /// A button that scenarios know by its untranslated label.
  bool button(Ui& ui, std::string_view label, ButtonOptions button_options = {}) const {
    button_options.key = label;
    return ui.button(words(label), button_options);
  }

  /// Its `pause_action` is empty when the game has none.
  Screens options;
  Views& views;
  Devices& devices;
  Preferences& preferences;
  const Strings& words;
  /// The way to the game, which may have been moved since it was set up.
  std::optional<SystemContext> context;

  bool was_paused = false;
  Remapping remapping;
  Vec2 mouse{-1};
  /// The stick that was just captured, which mustn't move the focus on its way back.
  std::optional<PadAxisEvent> returning_stick;
  FrameWatch watch;
};

/// Throws for a game that has none.
ScreensState& screens_of(Ui& ui);

/// A scene over the others: a small panel of a title and whatever `body` says.
void push_dialog(Views& views, std::string_view name, std::string title, ViewFunction body);

}  // namespace reprise::detail
