#include "lab/watch/keys.hpp"

#include <algorithm>

#include <reprise/input/devices.hpp>

namespace reprise::lab::watch {
namespace {

bool is_active(const ActionMap& map, const Action& action, const Record& record) {
  for (int seat = 0; seat < map.seats(); ++seat) {
    const u32 channel = map.first_channel() + map.channel(action.name, action.kind, seat);
    if (record.value(channel) == ActionMap::cancelled_button && map.is_button(channel - map.first_channel())) continue;
    if (record.value(channel) != 0 || (action.kind == ActionKind::axis2d && record.value(channel + 1) != 0))
      return true;
  }
  return false;
}

i64 steps_in_a_second(const Viewing& viewing) { return std::llround(viewing.game().options().steps_per_second); }

}  // namespace

void cancel_ended_holds(const Game& game, std::span<const Record> past, Record& next) {
  if (past.empty() || !game.provides<ActionMap>()) return;
  const auto& map = game.service<const ActionMap>();
  for (u32 at = 0; at < map.channel_count(); ++at) {
    const u32 channel = map.first_channel() + at;
    if (map.is_button(at) && past.back().value(channel) > 0 && next.value(channel) == 0)
      next.values.at(channel) = ActionMap::cancelled_button;
  }
}

bool works_an_action(const Game& game, const DeviceEvent& event) {
  if (!game.provides<Devices>() || std::holds_alternative<MouseMoveEvent>(event)) return false;
  const auto& map = game.service<const ActionMap>();
  Controls controls(map);
  Devices trial(map, controls);
  const auto& real = game.service<Devices>();
  trial.import_bindings(real.export_bindings());
  for (const ActionGroup& group : map.groups()) trial.set_group(group.name, real.group_on(group.name));
  trial.handle(event);
  Record record{.values = std::vector<i32>(game.channels().size())};
  // Where there are several seats, the first tick may only take one.
  for (int tick = 0; tick < 2; ++tick) {
    controls.write(record);
    if (std::ranges::any_of(map.actions(), [&](const Action& each) { return is_active(map, each, record); }))
      return true;
  }
  return false;
}

const std::array<Hotkey, 8> hotkeys{{
    {"F2", "Restart", [](Viewing& viewing) { viewing.restart(); }},
    {"F3", "-1 s", [](Viewing& viewing) { viewing.seek_by(-steps_in_a_second(viewing)); }},
    {"F4", "-1", [](Viewing& viewing) { viewing.seek_by(-1); }},
    {"F5", "Play/pause", [](Viewing& viewing) { viewing.set_paused(!viewing.paused()); }},
    {"F6", "+1", [](Viewing& viewing) { viewing.step_forward(); }},
    {"F7", "+1 s", [](Viewing& viewing) { viewing.seek_by(steps_in_a_second(viewing)); }},
    {"F8", "Take over", [](Viewing& viewing) { viewing.take_over(); }},
    {"F9", "Shapes", [](Viewing& viewing) { viewing.shows_debug_shapes = !viewing.shows_debug_shapes; }},
}};

void route(Viewing& viewing, const DeviceEvent& event) {
  if (const auto* press = std::get_if<KeyEvent>(&event); press && press->down) {
    const auto hotkey = std::ranges::find(hotkeys, press->key, [](const Hotkey& each) { return key_named(each.key); });
    if (hotkey != hotkeys.end() && !works_an_action(viewing.game(), event)) return hotkey->act(viewing);
  }
  viewing.handle(event);
}

std::vector<ActionState> action_states(const Viewing& viewing) {
  std::vector<ActionState> states;
  if (!viewing.game().provides<Devices>()) return states;
  const auto& map = viewing.game().service<const ActionMap>();
  const u64 position = viewing.timeline().position();
  for (const Action& action : map.actions()) {
    std::string keys = action.binding.keys;
    if (!action.binding.mouse.empty()) keys += (keys.empty() ? "mouse " : ", mouse ") + action.binding.mouse;
    states.push_back(
        {action.name, keys, position > 0 && is_active(map, action, viewing.timeline().records()[position - 1])});
  }
  return states;
}

}  // namespace reprise::lab::watch
