#pragma once

#include <functional>
#include <memory>

#include <reprise/content/notices.hpp>
#include <reprise/content/preferences.hpp>
#include <reprise/input/bindings.hpp>
#include <reprise/input/controls.hpp>
#include <reprise/input/device_events.hpp>
#include <reprise/input/pointer_lock.hpp>
#include <reprise/input/touch.hpp>

namespace reprise {

/// Shakes a seat's pad. A rule posts it: `world.post(Rumble{.low = 1})`. Presentation calls `Devices::rumble`.
struct Rumble {
  /// The heavy motor and the light one, from 0 to 1.
  float low = 0.5f;
  float high = 0.5f;
  float seconds = 0.15f;
  int seat = 0;
};

/// Turns a backend's events into Controls, by the bindings, and decides which device has which seat. The keyboard and
/// the mouse count as one device. All of this happens before the record, so no replay depends on it.
class Devices {
 public:
  /// Throws, naming the action, for a binding that it doesn't know.
  Devices(const ActionMap& map, Controls& controls);
  ~Devices();

  // ---- Menus

  /// Shows each event to `takes` before the game, and before those given earlier. One that it takes works no action
  /// and takes no seat, but still counts for `last_used`, and a release always lets go of what its press held.
  void intercept(std::function<bool(const DeviceEvent&)> takes);
  /// While this is on, keys press no action, and the host sends TextEvents and shows a keyboard where it has one.
  void set_typing(bool typing);
  [[nodiscard]] bool typing() const;
  /// Lets go of every key, button, stick, finger and toggle, until it is pressed anew. Rules see `cancelled`.
  void cancel_holds();
  /// Cancels one button, if a toggle holds it.
  void end_toggle(Name button, int seat = 0);
  /// Touch controls and pointer lock work only while play is on, as it is at first.
  void set_playing(bool playing);
  [[nodiscard]] bool playing() const;
  /// The seat of the device that was used last, which takes a free one if it has none. Empty when all are taken.
  std::optional<int> seat_last_device();
  /// Does what `Actions::join_button` does, for the device that was used last. False if it couldn't take a seat.
  bool press_join();

  // ---- Bindings

  [[nodiscard]] Bindings& bindings();
  [[nodiscard]] const Bindings& bindings() const;
  /// JSON of how the bindings differ from the game's own. Empty when they don't.
  [[nodiscard]] std::string export_bindings() const;
  /// Goes back to the game's own bindings, applies all that it can, and returns a sentence for each thing it can't.
  std::vector<std::string> import_bindings(std::string_view json);
  /// What is held stays held only for an action that keeps it.
  void set_group(std::string_view group, bool on);
  [[nodiscard]] bool group_on(std::string_view group) const;

  // ---- The devices

  /// What the seat's player used last, for choosing between prompts.
  [[nodiscard]] DeviceKind last_used(int seat = 0) const;
  /// With a seat or without.
  [[nodiscard]] DeviceKind last_used_by_anyone() const;
  [[nodiscard]] bool has_device(int seat) const;
  [[nodiscard]] int pads_connected() const;
  [[nodiscard]] PointerLock& lock();
  [[nodiscard]] const PointerLock& lock() const;
  /// The controls of the groups that are on, as they are now.
  [[nodiscard]] const TouchLayout& touch() const;
  /// What a touch button and its prompt say from now on. Empty goes back to the action's label.
  void set_touch_label(Name button, std::string_view label);
  /// Only for a seat that used a pad last, and while `Preferences::rumble` is on.
  void rumble(const Rumble& rumble);

  // ---- For hosts and tests

  void handle(const DeviceEvent& event);
  /// What touches are measured against: `set_screen({.size = {390, 844}})`.
  void set_screen(const TouchScreen& screen);
  [[nodiscard]] const TouchScreen& screen() const;
  /// How a pixel becomes a place in the world. Without one, pointers give pixels.
  void set_screen_to_world(std::function<Vec2(Vec2)> convert);
  /// What was asked since the last call, one for each pad.
  std::vector<PadRumble> take_rumbles();

 private:
  friend struct Actions;
  struct State;

  /// Keeps the bindings and `Preferences::bindings` the same, whichever changes.
  void follow(Preferences& preferences, Notices& notices);
  /// Before each record: brings the bindings up to date with the preferences, and pointers with the camera.
  void update();

  std::unique_ptr<State> state_;
};

}  // namespace reprise
