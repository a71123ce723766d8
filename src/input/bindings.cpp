#include "input/bindings.hpp"

#include <algorithm>
#include <optional>
#include <sstream>

namespace reprise {
namespace {

using Words = std::vector<std::string>;

Words lower_words(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 32) : letter;
  std::istringstream stream(lower);
  Words words;
  for (std::string word; stream >> word;) words.push_back(word);
  return words;
}

std::optional<std::size_t> place_in(std::string_view names, std::string_view name) {
  const Words words = lower_words(names);
  const auto found = std::ranges::find(words, name);
  return found == words.end() ? std::nullopt : std::optional<std::size_t>(found - words.begin());
}

std::size_t choose(std::string_view names, std::string_view name, std::string_view what) {
  if (const auto place = place_in(names, name)) return *place;
  fail("'{}' isn't {}. Choose from: {}.", name, what, names);
}

/// Keys in the order of their USB usages, from `first` on.
struct KeyRun {
  std::size_t first;
  std::string_view names;
};
constexpr std::array key_runs{
    KeyRun{4,
           "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0 Enter Escape Backspace Tab Space "
           "Minus Equal LeftBracket RightBracket Backslash"},
    KeyRun{51,
           "Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen "
           "ScrollLock Pause Insert Home PageUp Delete End PageDown Right Left Down Up NumLock NumpadDivide "
           "NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 "
           "Numpad7 Numpad8 Numpad9 Numpad0 NumpadPeriod"},
    KeyRun{224, "LeftCtrl LeftShift LeftAlt LeftMeta RightCtrl RightShift RightAlt RightMeta"},
};

constexpr std::string_view mouse_names = "left middle right back forward wheel_up wheel_down";
constexpr std::string_view pad_names =
    "A B X Y LB RB LT RT BACK START L3 R3 UP DOWN LEFT RIGHT "
    "left_left left_right left_up left_down right_left right_right right_up right_down";

void set_key(detail::Switches& switches, const std::string& name) {
  if (place_in("Ctrl Shift Alt Meta", name)) {
    set_key(switches, "left" + name);
    set_key(switches, "right" + name);
  } else {
    switches.set(static_cast<std::size_t>(key_named(name)));
  }
}

void set_pad(detail::Switches& switches, std::string_view name) {
  switches.set(detail::pad_switches + choose(pad_names, name, "a pad button"));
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

void bind_button(const Binding& binding, detail::Switches& switches) {
  for (const std::string& key : key_words(binding.keys)) set_key(switches, key);
  for (const std::string& name : lower_words(binding.pad)) set_pad(switches, name);
  for (const std::string& name : lower_words(binding.mouse)) {
    switches.set(detail::mouse_switches + choose(mouse_names, name, "a mouse button"));
  }
}

void bind_axis(const Binding& binding, detail::BoundAction& bound) {
  const Words keys = lower_words(binding.keys);
  if (keys.size() % 2 != 0 || keys != key_words(binding.keys)) {
    fail("An axis takes keys in pairs, negative then positive, such as \"A D\". For four ways, use Action::axis2d.");
  }
  for (std::size_t at = 0; at < keys.size(); ++at) {
    set_key(at % 2 == 0 ? bound.channels[0].negative : bound.channels[0].positive, keys[at]);
  }
  for (const std::string& name : lower_words(binding.pad)) {
    bound.analogs.push_back(
        static_cast<detail::Analog>(choose("left_x left_y right_x right_y triggers", name, "a pad axis")));
  }
}

void bind_axis2d(const Binding& binding, detail::BoundAction& bound) {
  auto& [x, y] = bound.channels;
  const std::array directions{&y.positive, &x.negative, &y.negative, &x.positive};
  const Words keys = key_words(binding.keys);
  if (keys.size() % 4 != 0) fail("A 2D axis takes wasd, arrows, ijkl, or keys in fours: up, left, down, right.");
  for (std::size_t at = 0; at < keys.size(); ++at) set_key(*directions[at % 4], keys[at]);
  for (const std::string& name : lower_words(binding.pad)) {
    if (choose("left right dpad", name, "a stick") < 2) {
      bound.analogs.push_back(name == "left" ? detail::Analog::left_x : detail::Analog::right_x);
      continue;
    }
    const Words buttons = key_words("arrows");
    for (std::size_t at = 0; at < 4; ++at) set_pad(*directions[at], buttons[at]);
  }
}

}  // namespace

Key key_named(std::string_view name) {
  const Words words = lower_words(name);
  for (const KeyRun& run : key_runs) {
    const auto place = words.size() == 1 ? place_in(run.names, words[0]) : std::nullopt;
    if (place) return static_cast<Key>(run.first + *place);
  }
  fail("'{}' isn't a key. Use a letter, a digit, or a name such as Space, Enter, Escape, Tab, Shift, Up or F1.", name);
}

detail::BoundAction detail::bind_action(const Action& action) {
  BoundAction bound;
  const Binding& binding = action.binding;
  try {
    if (!(binding.dead_zone >= 0 && binding.dead_zone < 1)) fail("Its dead zone must be at least 0 and less than 1.");
    if (action.kind == ActionKind::button || action.kind == ActionKind::pointer) {
      bind_button(binding, bound.channels[0].positive);
    } else if (!binding.mouse.empty()) {
      fail("The mouse can't work an axis. Use Action::pointer.");
    } else {
      action.kind == ActionKind::axis ? bind_axis(binding, bound) : bind_axis2d(binding, bound);
    }
  } catch (const Error& error) {
    fail("The action '{}' can't be bound. {}", action.name, error.what());
  }
  return bound;
}

}  // namespace reprise
