#pragma once

#include <list>

#include <reprise/input/devices.hpp>

#include "input/fingers.hpp"
#include "input/switches.hpp"

namespace reprise {

struct Devices::State {
  /// Pads have their backend's ids, from 0 up.
  static constexpr int keyboard_id = -1, touch_id = -2;
  /// A stick or trigger is at rest under this.
  static constexpr float rest_travel = 0.25f;

  struct Device {
    int id;
    std::optional<int> seat;
    detail::Switches down;
    /// Those of `down` that do nothing until they are pressed again.
    detail::Switches spent;
    /// As actions read them: 0 for one that is spent, as it is until it comes to rest.
    std::array<float, 6> axes{};
    std::bitset<6> spent_axes;
  };
  /// What reaches an action, once higher groups have taken theirs.
  struct Wiring {
    bool active = false;
    bool toggles = false;
    /// By ActionPart.
    std::array<detail::Switches, 7> switches;
    std::vector<PhysicalInput> analogs;
  };
  /// What a seat's devices last told the Controls of an action. Only changes are told, as a test may work them too.
  struct Told {
    std::bitset<7> parts;
    /// A button, before toggling.
    bool pressed = false;
    Vec2 analog{0};
    /// Where a finger left a pointer, until the mouse takes it back.
    std::optional<Vec2> touched;
  };
  /// Who ends the holds that no longer have a key or a finger.
  enum class Cause : u8 { player, other };
  struct Seat {
    DeviceKind last_used = DeviceKind::keyboard;
    int last_device = keyboard_id;
    std::vector<Told> told;
  };

  State(const ActionMap& action_map, Controls& game_controls);

  // device_events.cpp
  Device& device(int id);
  void join(Device& newcomer);
  bool join_or_leave(Device& presser);
  void unseat(Device& leaver);
  void fall_back(int from, int& id, DeviceKind& kind, std::optional<int> among) const;
  void free_left_devices();
  void note_use(const DeviceEvent& event);
  void set_switch(Device& source, std::size_t place, bool down, bool taken);
  void handle(const KeyEvent& event, bool taken);
  void handle(const MouseButtonEvent& event, bool taken);
  void handle(const MouseMoveEvent& event, bool taken);
  void handle(const WheelEvent& event, bool taken);
  void handle(const PadConnectionEvent& event, bool taken);
  void handle(const PadButtonEvent& event, bool taken);
  void handle(const PadAxisEvent& event, bool taken);
  void handle(const TouchEvent& event, bool taken);
  void handle(const TextEvent&, bool) {}
  void handle(const FocusLostEvent& event, bool taken);

  // device_actions.cpp
  void rewire();
  void apply_all();
  void apply(int seat, Cause cause);
  void apply_analog(int seat, std::size_t index);
  void unlatch(int seat, std::size_t index);
  void cancel_holds();
  void refresh_touch_and_lock();
  void aim_pointers();

  // devices.cpp
  std::vector<std::string> import_bindings(std::string_view json);
  void read_preference();
  void write_preference();

  const ActionMap& map;
  Controls& controls;
  Bindings bindings;
  std::vector<ActionGroup> groups;
  std::vector<Wiring> wirings;
  std::vector<Seat> seats;
  std::vector<Device> devices;
  DeviceKind last_used = DeviceKind::keyboard;
  int last_device = keyboard_id;

  std::optional<Vec2> mouse;
  std::function<Vec2(Vec2)> screen_to_world;
  PointerLock lock;
  TouchScreen screen;
  detail::Fingers fingers;
  std::vector<PadRumble> rumbles;
  /// A list, so that one may add another while it is being called.
  std::list<std::function<bool(const DeviceEvent&)>> interceptors;
  bool typing = false;
  bool playing = true;

  Preferences* preferences = nullptr;
  Notices* notices = nullptr;
  /// `Preferences::bindings` as it was last read or written.
  std::string preference_seen;
};

}  // namespace reprise
