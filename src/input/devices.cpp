#include <algorithm>
#include <optional>
#include <utility>

#include <reprise/input/devices.hpp>

#include "input/bindings.hpp"

namespace reprise {

using detail::Analog;

struct Devices::State {
  static constexpr int keyboard_id = -1;
  /// A stick or trigger counts as a button from the first and until it is back under the second, so it can't chatter.
  static constexpr float press_travel = 0.55f, release_travel = 0.45f;

  struct Device {
    int id;
    std::optional<int> seat;
    detail::Switches down;
    /// Those of `down` that went down while it had no seat. They do nothing until they are pressed again.
    detail::Switches spent;
    std::array<float, 6> axes{};
  };
  struct Seat {
    DeviceKind last_used = DeviceKind::keyboard;
    /// As of the last event, so that only changes reach the Controls, which a test may be working too.
    detail::Switches down;
    std::vector<Vec2> analogs;
  };

  const ActionMap& map;
  Controls& controls;
  std::vector<detail::BoundAction> bound;
  std::vector<Seat> seats;
  std::vector<Device> devices;
  std::optional<Vec2> mouse;
  std::function<Vec2(Vec2)> screen_to_world;
  std::vector<std::function<bool(const DeviceEvent&)>> interceptors;
  bool typing = false;

  Device& device(int id) {
    const auto found = std::ranges::find(devices, id, &Device::id);
    if (found != devices.end()) return *found;
    return devices.emplace_back(Device{id, map.seats() == 1 ? std::optional(0) : std::nullopt});
  }

  void join(Device& newcomer, DeviceKind kind) {
    for (int seat = 0; seat < map.seats() && !newcomer.seat; ++seat) {
      if (controls.joined(seat)) continue;
      controls.join(seat);
      newcomer.seat = seat;
      seats[seat].last_used = kind;
    }
  }

  void set_switch(Device& source, std::size_t place, bool down, DeviceKind kind) {
    source.down[place] = down;
    source.spent[place] = down && !source.seat;
    if (!source.seat) {
      if (down && place < detail::stick_switches) join(source, kind);
      return;
    }
    if (down) seats[*source.seat].last_used = kind;
    apply(*source.seat);
  }

  void set_travel(Device& source, std::size_t place, float travel) {
    const bool down = travel > (source.down[place] ? release_travel : press_travel);
    if (down != source.down[place]) set_switch(source, place, down, DeviceKind::pad);
  }

  [[nodiscard]] Vec2 analog_of(const Device& source, Analog analog, const Action& action) const {
    const auto at = static_cast<std::size_t>(analog);
    const float up = map.y_down() ? 1 : -1;
    Vec2 raw{source.axes[at] * (at % 2 == 1 ? up : 1), 0};
    if (analog == Analog::triggers) raw.x = source.axes[at + 1] - source.axes[at];
    if (action.kind == ActionKind::axis2d) raw.y = source.axes[at + 1] * up;
    return direction(raw) * clamp01(inverse_lerp(action.binding.dead_zone, 1, length(raw)));
  }

  void apply_analog(int seat, std::size_t index) {
    const Action& action = map.actions()[index];
    Vec2 strongest{0};
    for (const Device& each : devices) {
      for (const Analog analog : bound[index].analogs) {
        const Vec2 value = each.seat == seat ? analog_of(each, analog, action) : Vec2(0);
        if (length(value) > length(strongest)) strongest = value;
      }
    }
    if (strongest == seats[seat].analogs[index]) return;
    seats[seat].analogs[index] = strongest;
    if (strongest != Vec2(0)) seats[seat].last_used = DeviceKind::pad;
    action.kind == ActionKind::axis ? controls.set_value(action.name, strongest.x, seat)
                                    : controls.set_axis(action.name, strongest, seat);
  }

  void apply(int seat) {
    detail::Switches down;
    for (const Device& each : devices) {
      if (each.seat == seat) down |= each.down & ~each.spent;
    }
    const auto follow = [&](Controls::Switch& control, const detail::Switches& switches) {
      if ((down & switches) != (seats[seat].down & switches)) control.set((down & switches).any());
    };
    for (std::size_t index = 0; index < bound.size(); ++index) {
      const Action& action = map.actions()[index];
      Controls::Channel* channels = &controls.channels_[map.channel(action.name, action.kind, seat)];
      const auto& [x, y] = bound[index].channels;
      follow(channels[0].positive, x.positive);
      follow(channels[0].negative, x.negative);
      if (action.kind == ActionKind::axis2d) {
        follow(map.y_down() ? channels[1].negative : channels[1].positive, y.positive);
        follow(map.y_down() ? channels[1].positive : channels[1].negative, y.negative);
      }
      apply_analog(seat, index);
    }
    seats[seat].down = down;
  }

  /// A seat that was given up through the Controls has no device any more.
  void free_left_devices() {
    for (Device& each : devices) {
      if (map.seats() == 1 || !each.seat || controls.joined(*each.seat)) continue;
      each.spent = each.down;
      apply(*std::exchange(each.seat, std::nullopt));
    }
  }

  void handle(const KeyEvent& event) {
    set_switch(device(keyboard_id), static_cast<std::size_t>(event.key), event.down, DeviceKind::keyboard);
  }

  void handle(const MouseButtonEvent& event) {
    const std::size_t place = detail::mouse_switches + static_cast<std::size_t>(event.button);
    set_switch(device(keyboard_id), place, event.down, DeviceKind::mouse);
  }

  void handle(const MouseMoveEvent& event) {
    mouse = event.position;
    const std::optional<int> seat = device(keyboard_id).seat;
    if (!seat) return;
    if (event.motion != Vec2(0)) seats[*seat].last_used = DeviceKind::mouse;
    for (const Action& action : map.actions()) {
      if (action.kind == ActionKind::pointer) controls.move_pointer(action.name, event.motion, *seat);
    }
  }

  void handle(const WheelEvent& event) {
    Device& source = device(keyboard_id);
    for (int flip = 0; source.seat && flip < 2 * std::abs(std::clamp(event.notches, -100, 100)); ++flip) {
      set_switch(source, detail::wheel_switches + (event.notches > 0 ? 0 : 1), flip % 2 == 0, DeviceKind::mouse);
    }
  }

  void handle(const PadConnectionEvent& event) {
    const std::optional<int> seat = device(event.pad).seat;
    if (event.connected) return;
    std::erase_if(devices, [&](const Device& each) { return each.id == event.pad; });
    if (!seat) return;
    apply(*seat);
    if (map.seats() > 1) controls.leave(*seat);
    const auto is_other_pad = [&](const Device& each) { return each.id != keyboard_id && each.seat == seat; };
    if (seats[*seat].last_used == DeviceKind::pad && std::ranges::none_of(devices, is_other_pad)) {
      seats[*seat].last_used = DeviceKind::keyboard;
    }
  }

  void handle(const PadButtonEvent& event) {
    const std::size_t place = detail::pad_switches + static_cast<std::size_t>(event.button);
    set_switch(device(event.pad), place, event.down, DeviceKind::pad);
  }

  void handle(const PadAxisEvent& event) {
    Device& source = device(event.pad);
    const auto axis = static_cast<std::size_t>(event.axis);
    source.axes[axis] = event.value;
    if (event.axis >= PadAxis::left_trigger) {
      const PadButton button = event.axis == PadAxis::left_trigger ? PadButton::lt : PadButton::rt;
      set_travel(source, detail::pad_switches + static_cast<std::size_t>(button), event.value);
    } else {
      set_travel(source, detail::stick_switches + 2 * axis, -event.value);
      set_travel(source, detail::stick_switches + 2 * axis + 1, event.value);
    }
    if (source.seat) apply(*source.seat);
  }

  void handle(const TouchEvent&) {}
  void handle(const TextEvent&) {}

  void handle(const FocusLostEvent&) {
    for (Device& each : devices) each = {each.id, each.seat};
    for (int seat = 0; seat < map.seats(); ++seat) apply(seat);
  }
};

Devices::Devices(const ActionMap& map, Controls& controls) : state_(std::make_unique<State>(State{map, controls})) {
  for (const Action& action : map.actions()) state_->bound.push_back(detail::bind_action(action));
  state_->seats.assign(map.seats(), {.analogs = std::vector(map.actions().size(), Vec2(0))});
  state_->device(State::keyboard_id);
}

Devices::~Devices() = default;

void Devices::handle(const DeviceEvent& event) {
  state_->free_left_devices();
  for (const auto& takes : state_->interceptors) {
    if (takes(event)) return;
  }
  std::visit([this](const auto& specific) { state_->handle(specific); }, event);
}

void Devices::intercept(std::function<bool(const DeviceEvent&)> takes) {
  state_->interceptors.insert(state_->interceptors.begin(), std::move(takes));
}

void Devices::set_typing(bool typing) { state_->typing = typing; }
bool Devices::typing() const { return state_->typing; }

DeviceKind Devices::last_used(int seat) const {
  state_->map.require_seat(seat);
  return state_->seats[seat].last_used;
}

int Devices::pads_connected() const { return static_cast<int>(state_->devices.size()) - 1; }

void Devices::set_screen_to_world(std::function<Vec2(Vec2)> convert) { state_->screen_to_world = std::move(convert); }

void Devices::aim_pointers() {
  state_->free_left_devices();
  const std::optional<int> seat = state_->devices.front().seat;
  if (!state_->mouse || !seat) return;
  for (const Action& action : state_->map.actions()) {
    if (action.kind != ActionKind::pointer) continue;
    const Vec2 place = state_->screen_to_world ? state_->screen_to_world(*state_->mouse) : *state_->mouse;
    state_->controls.set_pointer(action.name, place, *seat);
  }
}

}  // namespace reprise
