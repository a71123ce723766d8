// What each event does to its device, and which device has which seat. An event is `taken` when it was intercepted.

#include <algorithm>
#include <utility>

#include "input/device_state.hpp"

namespace reprise {

Devices::State::Device& Devices::State::device(int id) {
  const auto found = std::ranges::find(devices, id, &Device::id);
  if (found != devices.end()) return *found;
  return devices.emplace_back(Device{id, map.is_shared(0) ? std::optional(0) : std::nullopt});
}

void Devices::State::join(Device& newcomer) {
  for (int seat = 0; seat < map.seats() && !newcomer.seat; ++seat) {
    if (controls.joined(seat)) continue;
    controls.join(seat);
    newcomer.seat = seat;
    seats[seat].last_used = last_used;
    seats[seat].last_device = newcomer.id;
  }
}

bool Devices::State::join_or_leave(Device& presser) {
  if (const int seat = presser.seat.value_or(0); seat != 0) {
    controls.leave(seat);
    free_left_devices();
    return true;
  }
  // There may be a keyboard that nobody has touched yet, but only a pad is sure to be there for the first seat.
  const auto is_first_seats_pad = [](const Device& each) { return each.id >= 0 && each.seat == 0; };
  if (presser.id < 0 && std::ranges::none_of(devices, is_first_seats_pad)) return false;
  bool has_room = false;
  for (int seat = 1; seat < map.seats(); ++seat) has_room = has_room || !controls.joined(seat);
  if (!has_room) return false;
  unseat(presser);
  fall_back(presser.id, seats[0].last_device, seats[0].last_used, 0);
  join(presser);
  return true;
}

void Devices::State::unseat(Device& leaver) {
  const int seat = std::exchange(leaver.seat, std::nullopt).value_or(0);
  leaver.spent = leaver.down;
  if (leaver.id == touch_id) fingers.lift_all();
  for (std::size_t index = 0; index < wirings.size(); ++index) unlatch(seat, index);
  apply(seat, Cause::other);
}

/// Where `id` is the device `from`, makes it another pad, or else the keyboard.
void Devices::State::fall_back(int from, int& id, DeviceKind& kind, std::optional<int> among) const {
  if (id != from) return;
  const auto other =
      std::ranges::find_if(devices, [&](const Device& each) { return each.id >= 0 && (!among || each.seat == among); });
  id = other == devices.end() ? keyboard_id : other->id;
  kind = other == devices.end() ? DeviceKind::keyboard : DeviceKind::pad;
}

/// A seat that was given up through the Controls has no device any more.
void Devices::State::free_left_devices() {
  for (Device& each : devices) {
    if (!each.seat || map.is_shared(*each.seat) || controls.joined(*each.seat)) continue;
    unseat(each);
    if (map.is_shared(0)) each.seat = 0;
  }
}

void Devices::State::note_use(const DeviceEvent& event) {
  const auto note = [&](int id, DeviceKind kind) {
    last_used = kind;
    last_device = id;
    if (const std::optional<int> seat = device(id).seat) {
      seats[*seat].last_used = kind;
      seats[*seat].last_device = id;
    }
  };
  if (const auto* push = std::get_if<PadAxisEvent>(&event)) {
    if (std::abs(push->value) > rest_travel) note(push->pad, DeviceKind::pad);
  } else if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
    if (move->motion != Vec2(0)) note(keyboard_id, DeviceKind::mouse);
  } else if (const auto* touch = std::get_if<TouchEvent>(&event)) {
    if (touch->phase == TouchPhase::began) note(touch_id, DeviceKind::touch);
  } else if (const auto* press = std::get_if<PadButtonEvent>(&event)) {
    if (press->down) note(press->pad, DeviceKind::pad);
  } else if (PhysicalInput::pressed_by(event)) {
    note(keyboard_id, std::holds_alternative<KeyEvent>(event) ? DeviceKind::keyboard : DeviceKind::mouse);
  }
  refresh_touch_and_lock();
}

void Devices::State::set_switch(Device& source, std::size_t place, bool down, bool taken) {
  source.down[place] = down;
  source.spent[place] = down && (taken || !source.seat);
  if (const auto button = map.join_button();
      button && down && !taken && wirings[*button].switches[static_cast<u8>(ActionPart::button)][place]) {
    source.spent[place] = true;
    join_or_leave(source);
  }
  if (source.seat) {
    apply(*source.seat, Cause::player);
  } else if (down && !taken && place < detail::stick_switches) {
    join(source);
  }
}

void Devices::State::handle(const KeyEvent& event, bool taken) {
  constexpr Key escape{41};
  if (event.key == escape && event.down && !taken && lock.locked() && lock.wanted()) {
    taken = !lock.on_lost_.empty();
    lock.report(false);
  }
  set_switch(device(keyboard_id), static_cast<std::size_t>(event.key), event.down, taken || typing);
}

void Devices::State::handle(const MouseButtonEvent& event, bool taken) {
  if (event.down && !taken) lock.click();
  set_switch(device(keyboard_id), detail::mouse_switches + static_cast<std::size_t>(event.button), event.down, taken);
}

void Devices::State::handle(const MouseMoveEvent& event, bool taken) {
  if (taken) return;
  mouse = event.position;
  const Device& source = device(keyboard_id);
  if (!source.seat) return;
  const int seat = *source.seat;
  const bool dragging = ((source.down & ~source.spent) >> detail::mouse_switches).any();
  for (std::size_t index = 0; index < wirings.size(); ++index) {
    const Action& action = map.actions()[index];
    if (action.kind != ActionKind::pointer || !wirings[index].active) continue;
    seats[seat].told[index].touched.reset();
    if (!action.binding.lock || lock.locked() || dragging) controls.move_pointer(action.name, event.motion, seat);
  }
}

void Devices::State::handle(const WheelEvent& event, bool taken) {
  Device& source = device(keyboard_id);
  for (int flip = 0; source.seat && flip < 2 * std::abs(std::clamp(event.notches, -100, 100)); ++flip) {
    set_switch(source, detail::wheel_switches + (event.notches > 0 ? 0 : 1), flip % 2 == 0, taken);
  }
}

void Devices::State::handle(const PadConnectionEvent& event, bool) {
  const std::optional<int> seat = device(event.pad).seat;
  if (event.connected) return;
  std::erase_if(devices, [&](const Device& each) { return each.id == event.pad; });
  fall_back(event.pad, last_device, last_used, std::nullopt);
  if (!seat) return;
  if (seats[*seat].last_device == event.pad) {
    for (std::size_t index = 0; index < wirings.size(); ++index) unlatch(*seat, index);
  }
  fall_back(event.pad, seats[*seat].last_device, seats[*seat].last_used, seat);
  apply(*seat, Cause::other);
  if (!map.is_shared(*seat)) controls.leave(*seat);
}

void Devices::State::handle(const PadButtonEvent& event, bool taken) {
  set_switch(device(event.pad), detail::pad_switches + static_cast<std::size_t>(event.button), event.down, taken);
}

void Devices::State::handle(const PadAxisEvent& event, bool taken) {
  Device& source = device(event.pad);
  const auto axis = static_cast<std::size_t>(event.axis);
  source.spent_axes[axis] = std::abs(event.value) > rest_travel && (taken || source.spent_axes[axis]);
  const bool muted = taken || source.spent_axes[axis];
  source.axes[axis] = muted ? 0 : event.value;
  for (const bool positive : {false, true}) {
    if (!positive && event.axis >= PadAxis::left_trigger) continue;
    const std::size_t place = detail::switch_of(event.axis, positive);
    const float travel = positive ? event.value : -event.value;
    const bool down = travel > (source.down[place] ? detail::release_travel : detail::press_travel);
    if (down != source.down[place]) set_switch(source, place, down, muted);
  }
  if (source.seat) apply(*source.seat, Cause::player);
}

void Devices::State::handle(const TouchEvent& event, bool taken) {
  Device& source = device(touch_id);
  if (!source.seat) {
    if (event.phase == TouchPhase::began && !taken) join(source);
    return;
  }
  const int seat = *source.seat;
  const detail::Fingers::Finger* finger = fingers.find(event.finger);
  if (event.phase == TouchPhase::began) {
    fingers.lift(event.finger);
    finger = taken ? nullptr : fingers.land(event.finger, event.position);
  }
  if (finger != nullptr && !taken && event.phase != TouchPhase::cancelled) {
    if (const Action& action = *finger->action; action.kind == ActionKind::pointer) {
      seats[seat].told[map.index_of(action.name)].touched = event.position;
      controls.move_pointer(action.name, event.position - finger->position, seat);
    }
    fingers.move(event.finger, event.position);
  }
  if (event.phase >= TouchPhase::ended) fingers.lift(event.finger);
  apply(seat, event.phase == TouchPhase::cancelled ? Cause::other : Cause::player);
}

void Devices::State::handle(const FocusLostEvent&, bool) {
  for (Device& each : devices) each = {each.id, each.seat};
  cancel_holds();
  lock.report(false);
}

}  // namespace reprise
