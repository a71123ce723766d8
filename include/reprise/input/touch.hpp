#pragma once

// The on-screen controls, as plain data to draw. Everything is in pixels from the top left.

#include <reprise/input/actions.hpp>

namespace reprise {

/// How much of each edge a notch or a system bar covers.
struct ScreenInsets {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;

  bool operator==(const ScreenInsets&) const = default;
};

struct TouchScreen {
  Vec2 size{1280, 720};
  ScreenInsets safe;
  /// Pixels to one of the system's units. Controls grow with the screen, but only so far in these.
  float density = 1;

  bool operator==(const TouchScreen&) const = default;
};

struct TouchButton {
  std::string action;
  std::string label;
  /// `button`, `big_button` or `corner_button`.
  OnTouch kind = OnTouch::button;
  Vec2 center{0};
  float radius = 0;
  /// A finger is on it, or it is a toggle that is on.
  bool held = false;
};

struct TouchStick {
  std::string action;
  /// A finger that lands here takes the stick.
  Rect zone;
  Vec2 rest{0};
  float radius = 0;
  /// Where the base and the knob are now. With no finger, both are at `rest`.
  Vec2 center{0};
  Vec2 knob{0};
  bool held = false;
};

struct TouchLayout {
  /// Play is on and touch was used last.
  bool shown = false;
  std::vector<TouchStick> sticks;
  /// The big one first, and the corner's last.
  std::vector<TouchButton> buttons;
  /// What a HUD should keep clear of while they are shown: each resting stick, the buttons together, and the corner.
  std::vector<Rect> reserved;
};

/// Where these actions' controls go. When they ask for more than there is room for, the earlier ones get it.
TouchLayout lay_out_touch(std::span<const Action> actions, const TouchScreen& screen);

}  // namespace reprise
