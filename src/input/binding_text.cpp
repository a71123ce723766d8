// A Binding's text, checked and read into physical inputs.

#include <algorithm>

#include "input/switches.hpp"

namespace reprise::detail {
namespace {

using Words = std::vector<std::string>;
using PartInputs = DefaultInputs::value_type;

std::vector<PhysicalInput>& part_of(PartInputs& inputs, ActionPart part, std::size_t after = 0) {
  return inputs[static_cast<std::size_t>(part) + after];
}

Words key_words(std::string_view keys) {
  Words words;
  for (const std::string& word : lower_words(keys)) {
    const std::string_view cluster =
        word == "wasd" ? "w a s d"
                       : (word == "ijkl" ? "i j k l" : (word == "arrows" ? "up left down right" : word.c_str()));
    for (std::string& key : lower_words(cluster)) words.push_back(std::move(key));
  }
  return words;
}

void read_button(const Binding& binding, std::vector<PhysicalInput>& keyboard, std::vector<PhysicalInput>& pad) {
  for (const std::string& key : key_words(binding.keys)) keyboard.push_back(PhysicalInput::key(key));
  for (const std::string& name : lower_words(binding.mouse)) {
    choose_name("left middle right back forward wheel_up wheel_down", name, "a mouse button");
    keyboard.push_back(PhysicalInput::key("mouse_" + name));
  }
  for (const std::string& name : lower_words(binding.pad)) {
    choose_name(
        "A B X Y LB RB LT RT BACK START L3 R3 UP DOWN LEFT RIGHT "
        "left_left left_right left_up left_down right_left right_right right_up right_down",
        name, "a pad button");
    pad.push_back(PhysicalInput::pad(name));
  }
}

void read_axis(const Binding& binding, PartInputs& keyboard, PartInputs& pad) {
  const Words keys = lower_words(binding.keys);
  if (keys.size() % 2 != 0 || keys != key_words(binding.keys)) {
    fail("An axis takes keys in pairs, negative then positive, such as \"A D\". For four ways, use Action::axis2d.");
  }
  for (std::size_t at = 0; at < keys.size(); ++at) {
    part_of(keyboard, ActionPart::negative, at % 2).push_back(PhysicalInput::key(keys[at]));
  }
  for (const std::string& name : lower_words(binding.pad)) {
    choose_name("left_x left_y right_x right_y triggers", name, "a pad axis");
    part_of(pad, ActionPart::stick).push_back(PhysicalInput::pad(name));
  }
}

void read_axis2d(const Binding& binding, PartInputs& keyboard, PartInputs& pad) {
  const Words keys = key_words(binding.keys);
  if (keys.size() % 4 != 0) fail("A 2D axis takes wasd, arrows, ijkl, or keys in fours: up, left, down, right.");
  for (std::size_t at = 0; at < keys.size(); ++at) {
    part_of(keyboard, ActionPart::up, at % 4).push_back(PhysicalInput::key(keys[at]));
  }
  for (const std::string& name : lower_words(binding.pad)) {
    if (choose_name("left right dpad", name, "a stick") < 2) {
      part_of(pad, ActionPart::stick).push_back(PhysicalInput::pad(name + "_stick"));
      continue;
    }
    const Words buttons = key_words("arrows");
    for (std::size_t at = 0; at < 4; ++at) part_of(pad, ActionPart::up, at).push_back(PhysicalInput::pad(buttons[at]));
  }
}

void check_touch(const Action& action, const ActionMap& map) {
  const OnTouch touch = action.binding.touch;
  if (touch == OnTouch::none) return;
  const auto in_group = [&](OnTouch first, OnTouch last) {
    return std::ranges::count_if(map.actions(), [&](const Action& each) {
      return each.binding.group == action.binding.group && each.binding.touch >= first && each.binding.touch <= last;
    });
  };
  if (action.kind == ActionKind::pointer) {
    if (touch < OnTouch::left_half) fail("On touch, a pointer can have left_half or right_half.");
  } else if (action.kind == ActionKind::button) {
    if (touch > OnTouch::corner_button) fail("On touch, a button can be a button, big_button or corner_button.");
    if (in_group(OnTouch::button, OnTouch::big_button) > 4 ||
        (touch != OnTouch::button && in_group(touch, touch) > 1)) {
      fail("A group has room for four touch buttons, one of them big, and one corner button.");
    }
  } else if (touch < OnTouch::stick || touch > OnTouch::second_stick) {
    fail("On touch, an axis can be a stick, analog_stick or second_stick.");
  } else if (in_group(OnTouch::stick, OnTouch::analog_stick) > 1 || in_group(touch, touch) > 1) {
    fail("A group has room for one touch stick and one second_stick.");
  }
}

}  // namespace

DefaultInputs read_binding(const Action& action, const ActionMap& map) {
  DefaultInputs inputs;
  auto& [keyboard, pad] = inputs;
  const Binding& binding = action.binding;
  try {
    if (!(binding.dead_zone >= 0 && binding.dead_zone < 1)) fail("Its dead zone must be at least 0 and less than 1.");
    if (binding.lock && action.kind != ActionKind::pointer) fail("Only a pointer can lock the mouse.");
    if (binding.holding != Holding::plain && action.kind != ActionKind::button) fail("Only a button can toggle.");
    static_cast<void>(map.group_index(binding.group));
    check_touch(action, map);
    if (action.kind == ActionKind::button || action.kind == ActionKind::pointer) {
      read_button(binding, part_of(keyboard, ActionPart::button), part_of(pad, ActionPart::button));
    } else if (!binding.mouse.empty()) {
      fail("The mouse can't work an axis. Use Action::pointer.");
    } else {
      action.kind == ActionKind::axis ? read_axis(binding, keyboard, pad) : read_axis2d(binding, keyboard, pad);
    }
  } catch (const Error& error) {
    fail("The action '{}' can't be bound. {}", action.name, error.what());
  }
  return inputs;
}

}  // namespace reprise::detail
