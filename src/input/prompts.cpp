#include <algorithm>

#include <reprise/input/prompts.hpp>

namespace reprise {
namespace {

using Labels = std::vector<std::string>;

Labels touch_labels(const Bindings& bindings, const Action& action) {
  const OnTouch touch = action.binding.touch;
  if (touch == OnTouch::none) return action.kind == ActionKind::pointer ? Labels{"Touch"} : Labels{};
  if (touch <= OnTouch::corner_button) return {bindings.touch_label(action.name)};
  if (touch <= OnTouch::second_stick) return {touch == OnTouch::second_stick ? "Right stick" : "Left stick"};
  return {"Drag"};
}

/// Each way of working the action: one input, or one for each direction.
std::vector<Labels> ways_to_work(const Bindings& bindings, const Action& action, DeviceKind device) {
  if (device == DeviceKind::touch) {
    const Labels labels = touch_labels(bindings, action);
    return labels.empty() ? std::vector<Labels>() : std::vector<Labels>{labels};
  }
  if (action.kind == ActionKind::pointer && device != DeviceKind::pad) return {Labels{"Mouse"}};
  std::vector<Labels> ways;
  std::size_t sticks = 0;
  for (const BindingSlot& slot :
       bindings.slots(action.name, device == DeviceKind::pad ? DeviceFamily::pad : DeviceFamily::keyboard)) {
    std::size_t way = sticks;
    for (const PhysicalInput input : bindings.inputs(slot)) {
      if (way == ways.size()) ways.emplace_back();
      ways[way++].push_back(input.label());
    }
    if (slot.part == ActionPart::stick) sticks = ways.size();
  }
  std::ranges::replace(ways, Labels{"D-pad up", "D-pad left", "D-pad down", "D-pad right"}, Labels{"D-pad"});
  return ways;
}

bool are_arrows(const Labels& keys) { return keys == Labels{"Up", "Left", "Down", "Right"}; }

}  // namespace

KeyPrompt prompt_for(const Bindings& bindings, Name action, DeviceKind device) {
  const auto ways = ways_to_work(bindings, bindings.map().actions()[bindings.map().index_of(action)], device);
  if (ways.empty()) return {device};
  KeyPrompt prompt{device, ways[0]};
  const bool letters = device != DeviceKind::pad && prompt.keys.size() == 4 &&
                       std::ranges::all_of(prompt.keys, [](const std::string& key) { return key.size() == 1; });
  for (const std::string& key : prompt.keys) prompt.text.append(prompt.text.empty() || letters ? "" : "/").append(key);
  if (are_arrows(prompt.keys)) prompt.text = "Arrows";
  return prompt;
}

KeyPrompt prompt_for(const Devices& devices, Name action, int seat) {
  return prompt_for(devices.bindings(), action,
                    devices.has_device(seat) ? devices.last_used(seat) : devices.last_used_by_anyone());
}

std::vector<ControlsRow> controls_list(const Bindings& bindings, DeviceKind device) {
  std::vector<ControlsRow> rows;
  for (const Action& action : bindings.map().actions()) {
    if (!action.binding.in_controls_list) continue;
    const std::vector<Labels> ways = ways_to_work(bindings, action, device);
    if (ways.empty()) continue;
    if (!action.binding.hint.empty()) {
      std::string hint = action.binding.hint;
      if (const std::size_t at = hint.find("{}"); at != std::string::npos) {
        hint.replace(at, 2, prompt_for(bindings, action.name, device).text);
      }
      rows.push_back({{hint}, action.label()});
    } else if (action.kind == ActionKind::button) {
      ControlsRow& row = rows.emplace_back(ControlsRow{.action = action.label()});
      for (const Labels& way : ways) row.keys.push_back(way[0]);
    } else {
      for (const Labels& way : ways) rows.push_back({are_arrows(way) ? Labels{"Arrows"} : way, action.label()});
    }
  }
  return rows;
}

}  // namespace reprise
