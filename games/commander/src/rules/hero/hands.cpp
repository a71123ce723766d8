#include "rules/hero/hands.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <reprise/action/timing.hpp>

#include "rules/combat/arms.hpp"
#include "rules/hero/input_settings.hpp"
#include "rules/hero/legs.hpp"
#include "rules/hero/presses.hpp"

namespace commander {
namespace {

void take_input_settings(InputSettings& settings, Reader<SetInputSettings> commands, Hands& hands) {
  const auto usable = [](float value) {
    return std::isfinite(value) ? clamp(value, InputSettings::least_sensitivity, InputSettings::most_sensitivity) : 1;
  };
  for (const SetInputSettings command : commands) {
    if (command.settings.toggle_guard != settings.toggle_guard) hands.of(Button::guard).held = false;
    settings = command.settings;
    settings.sensitivity_x = usable(settings.sensitivity_x);
    settings.sensitivity_y = usable(settings.sensitivity_y);
  }
}

void gather_button(World& world, const Input& input, Hands& hands, Button button) {
  const std::string_view name = name_of(button);
  const bool toggles = button == Button::guard && world.resource<InputSettings>().toggle_guard;
  EdgeCounts& counts = world.resource<Edges>().buttons[static_cast<int>(button)];
  Press& press = hands.of(button);
  const auto let_go = [&] { press.released = std::exchange(press.held, false) || press.released; };
  if (input.released(name)) world.post(ReleaseHandled{name, press.held ? PressFate::consumed : PressFate::refused});
  if (input.released(name) || input.cancelled(name)) {
    ++counts.releases;
    if (!toggles) let_go();
  }
  if (!input.pressed(name)) return;
  ++counts.presses;
  if (hands.paused || press.pressed) {
    answer_late(world, button, PressFate::refused, 0);
  } else if (toggles && press.held) {
    answer_late(world, button, PressFate::consumed, 0);
    let_go();
  } else {
    press = {.held = true, .pressed = true};
  }
}

/// The buttons of the menus and the mission are read straight from the input, and so can't go astray.
void account_for_others(World& world, const Input& input, const ActionMap& map) {
  for (const Action& action : map.actions()) {
    if (action.kind != ActionKind::button && action.kind != ActionKind::pointer) continue;
    const bool pressed = input.pressed(action.name);
    bool other = pressed || input.released(action.name);
    for (int index = 0; other && index < button_count; ++index)
      other = action.name != name_of(static_cast<Button>(index));
    if (other) pressed ? world.post(PressHandled{action.name}) : world.post(ReleaseHandled{action.name});
  }
}

void gather_hands(World& world, const Input& input, Hands& hands, Service<const ActionMap> map) {
  const bool was_paused = std::exchange(hands.paused, is_paused(world));
  if (input.pressed("lost_focus")) {
    release_control(world, ControlReleased::Why::lost_focus);
  } else if (hands.paused && !was_paused) {
    release_control(world, ControlReleased::Why::paused);
  }
  for (int index = 0; index < button_count; ++index) gather_button(world, input, hands, static_cast<Button>(index));
  account_for_others(world, input, *map);
  if (!hands.paused) hands.mouse += input.pointer("look").motion;
}

}  // namespace

void release_control(World& world, ControlReleased::Why why) {
  auto& hands = world.resource<Hands>();
  for (Press& press : hands.buttons) press = {.pressed = press.pressed};
  hands.mouse = {};
  auto& edges = world.resource<Edges>();
  ++edges.releases_of_control;
  edges.released_step = world.time().step;
  world.set_resource(Requests{});
  world.emit(ControlReleased{why});
}

void dismiss_commander(World& world) {
  const Entity hero = hero_of(world);
  if (!world.alive(hero)) return;
  if (std::exchange(world.resource<Hands>().in_control, false)) release_control(world, ControlReleased::Why::left_mode);
  drop_waiting(world, world.get<Arms>(hero).buffer);
  drop_waiting(world, world.get<Legs>(hero).buffer);
}

void change_mode(World& world, Mode mode) {
  if (std::exchange(world.resource<Command>().mode, mode) == mode) return;
  world.emit(ModeChanged{mode});
  world.post(ModeChanged{mode});
}

void add_hands(Game& game) {
  game.system("input_settings", Stage::fixed, take_input_settings).every_tick();
  game.system("hands", Stage::fixed, gather_hands).every_tick().after("action.pace").last();
}

}  // namespace commander
