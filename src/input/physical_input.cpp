#include <algorithm>

#include "input/switches.hpp"

namespace reprise {
namespace {

/// Names in the order of their codes, from `first` on. A key's code is its USB usage.
struct NameRun {
  std::size_t first;
  std::string_view names;
};
constexpr std::array name_runs{
    NameRun{4,
            "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0 Enter Escape Backspace Tab Space "
            "Minus Equal LeftBracket RightBracket Backslash"},
    NameRun{51,
            "Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen "
            "ScrollLock Pause Insert Home PageUp Delete End PageDown Right Left Down Up NumLock NumpadDivide "
            "NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 "
            "Numpad7 Numpad8 Numpad9 Numpad0 NumpadPeriod"},
    NameRun{224, "LeftCtrl LeftShift LeftAlt LeftMeta RightCtrl RightShift RightAlt RightMeta"},
    NameRun{detail::mouse_switches,
            "mouse_left mouse_middle mouse_right mouse_back mouse_forward mouse_wheel_up mouse_wheel_down "
            "A B X Y LB RB LT RT BACK START L3 R3 UP DOWN LEFT RIGHT "
            "left_left left_right left_up left_down right_left right_right right_up right_down "
            "left_x left_y right_x right_y triggers left_stick right_stick Ctrl Shift Alt Meta"}};

/// For what reads badly when its name is only split into words.
constexpr auto keyboard_labels =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"Escape", "Esc"},
                                                                  {"Minus", "-"},
                                                                  {"Equal", "="},
                                                                  {"LeftBracket", "["},
                                                                  {"RightBracket", "]"},
                                                                  {"Backslash", "\\"},
                                                                  {"Semicolon", ";"},
                                                                  {"Quote", "'"},
                                                                  {"Backquote", "`"},
                                                                  {"Comma", ","},
                                                                  {"Period", "."},
                                                                  {"Slash", "/"},
                                                                  {"mouse_left", "Left click"},
                                                                  {"mouse_middle", "Middle click"},
                                                                  {"mouse_right", "Right click"},
                                                                  {"mouse_wheel_up", "Wheel up"},
                                                                  {"mouse_wheel_down", "Wheel down"}});

char in_lower_case(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 32) : letter; }
bool is_lower_case(char letter) { return letter >= 'a' && letter <= 'z'; }

/// A stream would do, but brings all of locales into a browser's download.
std::vector<std::string> words_in(std::string_view text) {
  std::vector<std::string> words;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    end = std::min(text.find_first_of(" \t\r\n", start), text.size());
    if (end > start) words.emplace_back(text.substr(start, end - start));
  }
  return words;
}

DeviceFamily family_of(std::size_t code) {
  return code >= detail::pad_switches && code < detail::modifier_codes ? DeviceFamily::pad : DeviceFamily::keyboard;
}

/// By code. A key with no name of its own is "Key" and its number.
const std::vector<std::string>& input_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all(detail::code_count);
    for (std::size_t code = 0; code < detail::mouse_switches; ++code) all[code] = fmt::format("Key{}", code);
    for (const NameRun& run : name_runs) {
      std::size_t code = run.first;
      for (const std::string& word : words_in(run.names)) all[code++] = word;
    }
    return all;
  }();
  return names;
}

std::optional<std::size_t> code_named(std::string_view name, DeviceFamily family) {
  for (std::size_t code = 0; code < detail::code_count; ++code) {
    if (family_of(code) == family && std::ranges::equal(input_names()[code], name, {}, in_lower_case, in_lower_case)) {
      return code;
    }
  }
  return std::nullopt;
}

[[noreturn]] void refuse_key(std::string_view name) {
  fail("'{}' isn't a key. Use a letter, a digit, or a name such as Space, Enter, Escape, Tab, Shift, Up or F1.", name);
}

std::string keyboard_label(const std::string& name) {
  for (const auto& [named, label] : keyboard_labels) {
    if (named == name) return std::string(label);
  }
  if (name.starts_with("mouse_")) return detail::in_words(name);
  std::string label;
  for (const char letter : name) {
    if (!label.empty() && is_lower_case(label.back()) && !is_lower_case(letter)) label += ' ';
    label += letter;
  }
  return label;
}

}  // namespace

std::vector<std::string> detail::lower_words(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = in_lower_case(letter);
  return words_in(lower);
}

std::string detail::in_words(std::string_view name) {
  std::string words(name);
  std::ranges::replace(words, '_', ' ');
  if (!words.empty() && is_lower_case(words[0])) words[0] = static_cast<char>(words[0] - 32);
  return words;
}

std::size_t detail::choose_name(std::string_view names, std::string_view name, std::string_view what) {
  const std::vector<std::string> words = lower_words(names);
  const auto found = std::ranges::find(words, name);
  if (found == words.end()) fail("'{}' isn't {}. Choose from: {}.", name, what, names);
  return found - words.begin();
}

std::size_t detail::switch_of(PadAxis axis, bool positive) {
  const auto at = static_cast<std::size_t>(axis);
  return axis >= PadAxis::left_trigger ? trigger_switches + at - 4 : stick_switches + 2 * at + (positive ? 1 : 0);
}

detail::Switches detail::switches_of(PhysicalInput input) {
  constexpr std::size_t left_ctrl = 224;
  const std::size_t code = input.code();
  if (code >= modifier_codes) return Switches(0b10001) << (left_ctrl + code - modifier_codes);
  if (code >= stick_codes) return Switches(0b1111) << (stick_switches + 4 * (code - stick_codes));
  if (code == triggers_code) return Switches(0b11) << trigger_switches;
  if (code >= axis_codes) return Switches(0b11) << (stick_switches + 2 * (code - axis_codes));
  return Switches().set(code);
}

detail::Switches detail::switches_of(std::span<const PhysicalInput> inputs) {
  Switches all;
  for (const PhysicalInput input : inputs) all |= switches_of(input);
  return all;
}

Key key_named(std::string_view name) {
  const auto code = code_named(name, DeviceFamily::keyboard);
  if (!code || *code >= detail::mouse_switches) refuse_key(name);
  return static_cast<Key>(*code);
}

std::string key_label(Key key) { return keyboard_label(input_names()[static_cast<std::size_t>(key)]); }

PhysicalInput PhysicalInput::key(std::string_view name) {
  if (const auto code = code_named(name, DeviceFamily::keyboard)) return PhysicalInput(*code);
  refuse_key(name);
}

PhysicalInput PhysicalInput::pad(std::string_view name) {
  if (const auto code = code_named(name, DeviceFamily::pad)) return PhysicalInput(*code);
  fail("'{}' isn't on a pad. Use a name such as A, RB, UP, right_up, left_x or left_stick.", name);
}

std::optional<PhysicalInput> PhysicalInput::pressed_by(const DeviceEvent& event) {
  if (const auto* key = std::get_if<KeyEvent>(&event); key && key->down) {
    return PhysicalInput(static_cast<std::size_t>(key->key));
  }
  if (const auto* click = std::get_if<MouseButtonEvent>(&event); click && click->down) {
    return PhysicalInput(detail::mouse_switches + static_cast<std::size_t>(click->button));
  }
  if (const auto* wheel = std::get_if<WheelEvent>(&event); wheel && wheel->notches != 0) {
    return PhysicalInput(detail::wheel_switches + (wheel->notches > 0 ? 0 : 1));
  }
  if (const auto* press = std::get_if<PadButtonEvent>(&event); press && press->down) {
    return PhysicalInput(detail::pad_switches + static_cast<std::size_t>(press->button));
  }
  if (const auto* push = std::get_if<PadAxisEvent>(&event); push && std::abs(push->value) > detail::press_travel) {
    return PhysicalInput(detail::switch_of(push->axis, push->value > 0));
  }
  return std::nullopt;
}

DeviceFamily PhysicalInput::family() const { return family_of(code_); }
std::string PhysicalInput::name() const { return input_names()[code_]; }

std::string PhysicalInput::label() const {
  std::string own = name();
  if (family() == DeviceFamily::keyboard) return keyboard_label(own);
  if (own.size() <= 2 && own != "UP") return own;
  std::string lower = detail::lower_words(own)[0];
  if (code_ >= detail::stick_switches && code_ < detail::triggers_code) lower.insert(lower.find('_'), " stick");
  const bool on_dpad = code_ >= detail::stick_switches - 4 && code_ < detail::stick_switches;
  return on_dpad ? "D-pad " + lower : detail::in_words(lower);
}

}  // namespace reprise
