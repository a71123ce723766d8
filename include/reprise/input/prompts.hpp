#pragma once

#include <reprise/input/devices.hpp>

namespace reprise {

/// How to work an action, in the player's own bindings.
struct KeyPrompt {
  DeviceKind device = DeviceKind::keyboard;
  /// A label for each key cap: {"Space"}, {"W", "A", "S", "D"}, {"Left stick"}. Empty when nothing is bound.
  /// The arrow keys are "Up", "Left", "Down" and "Right".
  std::vector<std::string> keys;
  /// The same for a sentence: "Space", "WASD", "Arrows", "Q/E".
  std::string text;
};

/// For the device that the seat used last. Before anyone has the seat, for the one that anybody did.
KeyPrompt prompt_for(const Devices& devices, Name action, int seat = 0);
KeyPrompt prompt_for(const Bindings& bindings, Name action, DeviceKind device);

struct ControlsRow {
  std::vector<std::string> keys;
  std::string action;

  bool operator==(const ControlsRow&) const = default;
};

/// For a "how to play" page: a row for each button, and one for each way of working an axis.
std::vector<ControlsRow> controls_list(const Bindings& bindings, DeviceKind device = DeviceKind::keyboard);

}  // namespace reprise
