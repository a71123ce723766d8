// From what the devices hold to what the Controls are told.

#include <algorithm>
#include <utility>

#include "input/device_state.hpp"

namespace reprise {
namespace {

/// With y down when `up` is 1.
Vec2 analog_value(const std::array<float, 6>& axes, PhysicalInput analog, float dead_zone, float up) {
  const std::size_t code = analog.code();
  Vec2 raw{axes[5] - axes[4], 0};
  if (code >= detail::stick_codes) {
    const std::size_t x = 2 * (code - detail::stick_codes);
    raw = {axes[x], axes[x + 1] * up};
  } else if (const std::size_t at = code - detail::axis_codes; code != detail::triggers_code) {
    raw.x = axes[at] * (at % 2 == 1 ? up : 1);
  }
  return direction(raw) * clamp01(inverse_lerp(dead_zone, 1, length(raw)));
}

}  // namespace

void Devices::State::rewire() {
  std::vector<Wiring> next(wirings.size());
  std::vector<const Action*> active;
  detail::Switches taken, gained;
  for (auto group = groups.rbegin(); group != groups.rend(); ++group) {
    if (!group->on) continue;
    detail::Switches used;
    for (const Bindings::Entry& entry : bindings.entries_) {
      const Action& action = map.actions()[entry.action];
      if (action.binding.group != group->name) continue;
      Wiring& wiring = next[entry.action];
      if (!std::exchange(wiring.active, true)) active.push_back(&action);
      wiring.toggles = bindings.toggles_[entry.action];
      used |= detail::switches_of(entry.inputs);
      for (const PhysicalInput input : entry.inputs) {
        const detail::Switches own = detail::switches_of(input);
        if (entry.slot.part != ActionPart::stick) {
          const auto part = static_cast<std::size_t>(entry.slot.part);
          wiring.switches[part] |= own & ~taken;
          gained |= wiring.switches[part] & ~wirings[entry.action].switches[part];
        } else if ((own & taken).none()) {
          wiring.analogs.push_back(input);
        }
      }
    }
    taken |= used;
    if (group->takes_all) break;
  }
  for (std::size_t index = 0; index < wirings.size(); ++index) {
    if (next[index].toggles && next[index].switches == wirings[index].switches) continue;
    for (int seat = 0; seat < map.seats(); ++seat) unlatch(seat, index);
  }
  wirings = std::move(next);
  for (Device& each : devices) each.spent |= each.down & gained;
  fingers.arrange(std::move(active), screen, playing);
  apply_all();
}

void Devices::State::unlatch(int seat, std::size_t index) {
  Told& told = seats[seat].told[index];
  if (!wirings[index].toggles || !told.parts[0]) return;
  told.parts[0] = false;
  controls.cancel(map.actions()[index].name, seat);
}

void Devices::State::cancel_holds() {
  for (Device& each : devices) {
    each.spent = each.down;
    for (std::size_t axis = 0; axis < each.axes.size(); ++axis) {
      if (std::abs(std::exchange(each.axes[axis], 0.f)) > rest_travel) each.spent_axes.set(axis);
    }
  }
  fingers.lift_all();
  for (int seat = 0; seat < map.seats(); ++seat) {
    for (std::size_t index = 0; index < wirings.size(); ++index) unlatch(seat, index);
  }
  apply_all();
}

void Devices::State::apply_all() {
  for (int seat = 0; seat < map.seats(); ++seat) apply(seat, Cause::other);
}

void Devices::State::apply(int seat, Cause cause) {
  detail::Switches down;
  for (const Device& each : devices) {
    if (each.seat == seat) down |= each.down & ~each.spent;
  }
  const bool touches = device(touch_id).seat == seat;
  for (std::size_t index = 0; index < wirings.size(); ++index) {
    const Action& action = map.actions()[index];
    const Wiring& wiring = wirings[index];
    Told& told = seats[seat].told[index];
    Controls::Channel* channels = &controls.channels_[map.channel(action.name, action.kind, seat)];
    const auto is_down = [&](ActionPart part) { return (down & wiring.switches[static_cast<u8>(part)]).any(); };
    const auto tell = [&](Controls::Switch& control, ActionPart part, bool on) {
      if (told.parts[static_cast<u8>(part)] != on) control.set(on, part == ActionPart::button && cause == Cause::other);
      told.parts[static_cast<u8>(part)] = on;
    };
    const auto follow = [&](Controls::Switch& control, ActionPart part) { tell(control, part, is_down(part)); };
    if (action.kind == ActionKind::axis) {
      follow(channels[0].negative, ActionPart::negative);
      follow(channels[0].positive, ActionPart::positive);
      apply_analog(seat, index);
    } else if (action.kind == ActionKind::axis2d) {
      follow(channels[0].negative, ActionPart::left);
      follow(channels[0].positive, ActionPart::right);
      follow(channels[1].negative, map.y_down() ? ActionPart::up : ActionPart::down);
      follow(channels[1].positive, map.y_down() ? ActionPart::down : ActionPart::up);
      apply_analog(seat, index);
    } else {
      const bool pressed = is_down(ActionPart::button) || (touches && fingers.holds(action));
      const bool rose = !std::exchange(told.pressed, pressed) && pressed;
      tell(channels[0].positive, ActionPart::button, wiring.toggles ? told.parts[0] != rose : pressed);
    }
  }
  refresh_touch_and_lock();
}

void Devices::State::apply_analog(int seat, std::size_t index) {
  const Action& action = map.actions()[index];
  const float up = map.y_down() ? 1 : -1;
  Vec2 strongest = device(touch_id).seat == seat ? fingers.stick(action) * Vec2(1, up) : Vec2(0);
  for (const Device& each : devices) {
    for (const PhysicalInput analog : wirings[index].analogs) {
      const Vec2 value = each.seat == seat ? analog_value(each.axes, analog, action.binding.dead_zone, up) : Vec2(0);
      if (length(value) > length(strongest)) strongest = value;
    }
  }
  if (strongest == std::exchange(seats[seat].told[index].analog, strongest)) return;
  action.kind == ActionKind::axis ? controls.set_value(action.name, strongest.x, seat)
                                  : controls.set_axis(action.name, strongest, seat);
}

void Devices::State::refresh_touch_and_lock() {
  const std::optional<int> seat = device(touch_id).seat;
  fingers.layout.shown = playing && (seat ? seats[*seat].last_used : last_used) == DeviceKind::touch;
  for (TouchButton& button : fingers.layout.buttons) {
    button.label = bindings.touch_label(button.action);
    button.held = seat && seats[*seat].told[map.index_of(button.action)].parts[0];
  }
  bool locks = false;
  for (std::size_t at = 0; at < wirings.size(); ++at) locks |= wirings[at].active && map.actions()[at].binding.lock;
  lock.allowed_ = locks && playing && last_used != DeviceKind::touch;
  if (last_used == DeviceKind::touch) lock.asking_ = lock.ever_clicked_ = false;
}

void Devices::State::aim_pointers() {
  const std::optional<int> mouse_seat = device(keyboard_id).seat;
  for (std::size_t index = 0; index < wirings.size(); ++index) {
    const Action& action = map.actions()[index];
    if (action.kind != ActionKind::pointer) continue;
    for (int seat = 0; seat < map.seats(); ++seat) {
      const std::optional<Vec2> touched =
          device(touch_id).seat == seat ? seats[seat].told[index].touched : std::nullopt;
      const bool locked = action.binding.lock && lock.locked() && seat == mouse_seat;
      Controls::Channel* channels = &controls.channels_[map.channel(action.name, action.kind, seat)];
      channels[5].analog = touched ? 1 : 0;
      channels[6].analog = locked ? 1 : 0;
      std::optional<Vec2> pixel = touched || seat != mouse_seat ? touched : mouse;
      if (locked) pixel = screen.size / 2.f;
      if (!pixel || !wirings[index].active) continue;
      controls.set_pointer(action.name, screen_to_world ? screen_to_world(*pixel) : *pixel, seat);
    }
  }
}

}  // namespace reprise
