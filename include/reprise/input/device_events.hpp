#pragma once

// What a backend reports about the player's devices. Rules never see these: they read actions.

#include <string>
#include <string_view>
#include <variant>

#include <reprise/core/containers.hpp>
#include <reprise/core/math.hpp>
#include <reprise/core/numbers.hpp>

namespace reprise {

/// A physical key, by its USB HID usage (which is also SDL's scancode), whatever the keyboard's layout prints on it.
enum class Key : u8 {};

/// The key with this name, such as "W", "Space" or "LeftShift". Throws for a name that no key has.
Key key_named(std::string_view name);
/// What a player would call it: "W", "Left Shift", "Esc", "[".
std::string key_label(Key key);

enum class DeviceKind : u8 { keyboard, mouse, pad, touch };

enum class MouseButton : u8 { left, middle, right, back, forward };

/// The standard layout. The triggers are axes, which the input module also offers as buttons.
enum class PadButton : u8 { a, b, x, y, lb, rb, lt, rt, back, start, l3, r3, up, down, left, right };
enum class PadAxis : u8 { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

/// A key went down or up. A backend leaves out the repeats of a held key.
struct KeyEvent {
  Key key;
  bool down;
};
struct MouseButtonEvent {
  MouseButton button;
  bool down;
};
/// In pixels of the drawn picture, from its top left.
struct MouseMoveEvent {
  Vec2 position;
  Vec2 motion;
};
/// Positive notches are away from the player.
struct WheelEvent {
  int notches;
};
/// `pad` tells gamepads apart for as long as they stay plugged in.
struct PadConnectionEvent {
  int pad;
  bool connected;
};
struct PadButtonEvent {
  int pad;
  PadButton button;
  bool down;
};
/// Sticks go from -1 to 1 with y down, triggers from 0 to 1. No dead zone is applied yet.
struct PadAxisEvent {
  int pad;
  PadAxis axis;
  float value;
};
enum class TouchPhase : u8 { began, moved, ended, cancelled };
/// `finger` tells touches apart while they last. The position is in pixels, as the mouse's is.
struct TouchEvent {
  int finger;
  TouchPhase phase;
  Vec2 position;
};
/// What was typed, in UTF-8. It comes only while `Devices::typing` is on.
struct TextEvent {
  String<31> text;
};
struct FocusLostEvent {};

using DeviceEvent = std::variant<KeyEvent, MouseButtonEvent, MouseMoveEvent, WheelEvent, PadConnectionEvent,
                                 PadButtonEvent, PadAxisEvent, TouchEvent, TextEvent, FocusLostEvent>;

/// What a backend is asked to do with a pad's two motors, each from 0 to 1. It replaces what they were doing.
struct PadRumble {
  int pad;
  float low;
  float high;
  float seconds;
};

}  // namespace reprise
