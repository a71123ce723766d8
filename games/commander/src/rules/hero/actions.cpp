#include "rules/hero/actions.hpp"

#include <reprise/input.hpp>

#include "rules/hero/hero.hpp"

namespace commander {
namespace {

Binding when_direct(Binding binding) {
  binding.group = "direct";
  return binding;
}

Binding when_overhead(Binding binding) {
  binding.group = "overhead";
  return binding;
}

Actions all_actions() {
  return {
      .map = {Action::axis2d("move", when_direct({.keys = "wasd", .pad = "left", .touch = OnTouch::analog_stick})),
              Action::axis2d("turn", when_direct({.keys = "arrows", .pad = "right"})),
              Action::pointer(
                  "look",
                  when_direct({.touch = OnTouch::right_half, .lock = true, .hint = "Mouse", .remappable = false})),
              Action::button("attack",
                             when_direct({.keys = "J", .mouse = "left", .pad = "RB", .touch = OnTouch::big_button})),
              Action::button(
                  "heavy", when_direct({.keys = "F", .pad = "RT", .touch = OnTouch::button, .label = "Heavy attack"})),
              Action::button("guard",
                             when_direct({.keys = "K", .mouse = "right", .pad = "LB", .touch = OnTouch::button})),
              Action::button("dodge",
                             when_direct({.keys = "Space", .pad = "B", .touch = OnTouch::button, .label = "Roll"})),
              Action::button("jump", when_direct({.keys = "E", .pad = "A"})),
              Action::button("sprint", when_direct({.keys = "Shift", .pad = "L3", .holding = Holding::hold})),
              Action::button("lock", when_direct({.keys = "Q", .mouse = "middle", .pad = "R3", .label = "Lock on"})),
              Action::button("cycle", when_direct({.keys = "R", .pad = "RIGHT", .label = "Next target"})),
              Action::button("stance", when_direct({.keys = "X", .pad = "Y", .label = "Change weapon"})),
              Action::button("bash", when_direct({.keys = "1", .pad = "LT"})),
              Action::button("rush", when_direct({.keys = "2", .pad = "X"})),
              Action::button("second_wind", when_direct({.keys = "3", .pad = "UP"})),
              Action::button("close_view", when_direct({.keys = "C", .pad = "DOWN"})),
              // Only presentation reads the overhead mode's.
              Action::axis2d("pan", when_overhead({.keys = "wasd arrows", .pad = "left"})),
              Action::axis("orbit", when_overhead({.keys = "Q E", .pad = "right_x", .label = "Turn the map"})),
              Action::axis("zoom", when_overhead({.keys = "Minus Equal", .pad = "right_y"})),
              Action::button("zoom_in", when_overhead({.mouse = "wheel_up"})),
              Action::button("zoom_out", when_overhead({.mouse = "wheel_down"})),
              Action::button("select", when_overhead({.mouse = "left", .pad = "A"})),
              Action::button("select_more", when_overhead({.keys = "Shift", .pad = "LB"})),
              Action::button("select_all", when_overhead({.keys = "Space", .pad = "UP"})),
              Action::button("select_next", when_overhead({.keys = "N", .pad = "RB"})),
              Action::button("select_commander", when_overhead({.keys = "C", .pad = "DOWN"})),
              Action::button("select_number", when_overhead({.keys = "1 2 3 4 5 6 7 8 9", .remappable = false})),
              Action::button("order", when_overhead({.mouse = "right", .pad = "X", .label = "Move or attack"})),
              Action::button("attack_move", when_overhead({.keys = "F", .pad = "Y", .label = "Attack-move"})),
              Action::button("hold", when_overhead({.keys = "H", .pad = "B", .label = "Hold ground"})),
              Action::button("mode", {.keys = "Tab", .pad = "BACK", .label = "Lead or fight"}),
              Action::button("rally", {.keys = "G", .pad = "LEFT"}),
              Action::button("pause", {.keys = "Escape P", .pad = "START", .touch = OnTouch::corner_button}),
              Action::button("onward", {.keys = "Enter", .in_controls_list = false, .remappable = false}),
              Action::button("retry", {.in_controls_list = false, .remappable = false}),
              // No key presses this. It carries the window's news into the record, in the tick that it came.
              Action::button("lost_focus", {.in_controls_list = false, .remappable = false})},
      .groups = {{"overhead"}, {"direct"}}};
}

/// The mouse can be locked only while the group of "look" is on, so this frees it too.
void fit_devices(Devices& devices, Mode mode) {
  devices.set_group("direct", mode == Mode::direct);
  devices.set_group("overhead", mode == Mode::overhead);
}

}  // namespace

void add_actions(Game& game) {
  game.use(all_actions());
  auto& devices = game.service<Devices>();
  devices.intercept([&devices, &controls = game.service<Controls>()](const DeviceEvent& event) {
    // A host aims "look" through the drawn camera, which would put the frame rate into the record. Only its motion is
    // wanted. This comes after the host's choice, and before any pointer has a place.
    devices.set_screen_to_world([](Vec2) { return Vec2(0); });
    if (std::holds_alternative<FocusLostEvent>(event)) controls.tap("lost_focus");
    return false;
  });
  // The effect is on time to the tick. The system covers the first frame, and a rewind.
  game.on([&devices](const ModeChanged& changed) { fit_devices(devices, changed.mode); });
  game.system("groups", Stage::input, [&devices](const Command& command) { fit_devices(devices, command.mode); });
}

}  // namespace commander
