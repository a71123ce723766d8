#pragma once

#include <functional>
#include <memory>

#include <reprise/input/controls.hpp>
#include <reprise/input/device_events.hpp>

namespace reprise {

enum class DeviceKind : u8 { keyboard, mouse, pad, touch };

/// Turns a backend's events into Controls, by the action map's bindings, and decides which device has which seat.
/// The keyboard and the mouse count as one device.
class Devices {
 public:
  /// Throws, naming the action, for a binding that it doesn't know.
  Devices(const ActionMap& map, Controls& controls);
  ~Devices();

  void handle(const DeviceEvent& event);
  /// Shows each event to `takes` before the game, and before those given earlier. One that it takes works no action,
  /// but still counts for `last_used`, and a release always lets go of what its press held. The UI listens here.
  void intercept(std::function<bool(const DeviceEvent&)> takes);
  /// While this is on, the host sends TextEvents, and shows a keyboard where it has one.
  void set_typing(bool typing);
  [[nodiscard]] bool typing() const;

  /// What the seat's player used last, for choosing between key and pad prompts.
  [[nodiscard]] DeviceKind last_used(int seat = 0) const;
  [[nodiscard]] int pads_connected() const;

  /// How a pixel becomes a place in the world. Without one, pointers give pixels.
  void set_screen_to_world(std::function<Vec2(Vec2)> convert);
  /// Brings pointers up to date with the camera. `Game::gather` calls it.
  void aim_pointers();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace reprise
