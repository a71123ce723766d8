// Keys and pads become intents.

#include <algorithm>

#include "ui/state.hpp"

namespace reprise::detail {
namespace {

constexpr float first_repeat_seconds = 0.4f, repeat_seconds = 0.09f;
/// A key is its own source.
constexpr int pad_sources = 256, stick_source = 512;

bool is_key(Key key, std::string_view name) { return key == key_named(name); }

UiIntent intent_of(Key key, bool typing, bool shifted) {
  using enum UiIntent;
  struct Meaning {
    std::string_view key;
    UiIntent usually, while_typing;
  };
  constexpr Meaning meanings[] = {{"Left", left, left},
                                  {"Right", right, right},
                                  {"Up", up, up},
                                  {"Down", down, down},
                                  {"A", left, none},
                                  {"D", right, none},
                                  {"W", up, none},
                                  {"S", down, none},
                                  {"Enter", accept, accept},
                                  {"Space", accept, none},
                                  {"NumpadEnter", accept, accept},
                                  {"Escape", back, back},
                                  {"Home", none, home},
                                  {"PageUp", previous_tab, none},
                                  {"PageDown", next_tab, none},
                                  {"End", none, end},
                                  {"Delete", none, erase_after},
                                  {"Backspace", none, erase_before}};
  if (is_key(key, "Tab")) return shifted ? previous : next;
  for (const Meaning& meaning : meanings) {
    if (is_key(key, meaning.key)) return typing ? meaning.while_typing : meaning.usually;
  }
  return none;
}

UiIntent intent_of(PadButton button) {
  using enum UiIntent;
  constexpr UiIntent by_button[] = {accept, back, none, none, previous_tab, next_tab, none, none,
                                    none,   none, none, none, up,           down,     left, right};
  return by_button[static_cast<std::size_t>(button) % std::size(by_button)];
}

}  // namespace

bool UiState::handle(const DeviceEvent& event) {
  if (building) return false;
  if (stale && now > 0) refresh();
  return std::visit([this](const auto& specific) { return take(specific); }, event);
}

bool UiState::press_hotkey(std::optional<Key> key, std::optional<PadButton> button) {
  for (const auto& view : views | std::views::reverse) {
    if (!view->shown) continue;
    // Outside a menu, B is the game's.
    if (button == PadButton::b && view->options.modal) key = key_named("Escape");
    const auto found = std::ranges::find_if(view->nodes, [&](const UiNode& node) {
      return !node.disabled && ((key && node.hotkey == key) || (button && node.pad_hotkey == button));
    });
    if (found != view->nodes.end()) {
      press(*view, static_cast<int>(found - view->nodes.begin()));
      return true;
    }
    if (view->options.modal) break;
  }
  return false;
}

void UiState::begin_intent(UiIntent intent, int source) {
  if (intent == UiIntent::none) return;
  held = {intent <= UiIntent::erase_after ? intent : UiIntent::none, source, first_repeat_seconds};
  act(intent);
}

void UiState::end_intent(int source) {
  if (held.source == source) held = {};
}

void UiState::repeat_intent(float seconds) {
  if (front_modal() == nullptr && editing.view == 0) held = {};
  if (held.intent == UiIntent::none) return;
  held.wait -= seconds;
  if (held.wait > 0) return;
  held.wait = std::max(held.wait + repeat_seconds, 0.f);
  act(held.intent, true);
}

bool UiState::take(const KeyEvent& event) {
  const int shift = is_key(event.key, "LeftShift") ? 1 : is_key(event.key, "RightShift") ? 2 : 0;
  shifts = static_cast<u8>(event.down ? shifts | shift : shifts & ~shift);
  if (!event.down) {
    end_intent(static_cast<int>(event.key));
    return false;
  }
  const bool typing = editing.view != 0 && !editing.grid;
  if (!typing && press_hotkey(event.key, std::nullopt)) return true;
  if (!typing && front_modal() == nullptr) return false;
  begin_intent(intent_of(event.key, typing, shifts != 0), static_cast<int>(event.key));
  return true;
}

bool UiState::take(const PadButtonEvent& event) {
  const int source = pad_sources + static_cast<int>(event.button);
  if (!event.down) {
    end_intent(source);
    return false;
  }
  if (!editing.grid) end_editing();
  if (press_hotkey(std::nullopt, event.button)) return true;
  if (front_modal() == nullptr) return false;
  begin_intent(intent_of(event.button), source);
  return true;
}

bool UiState::take(const PadAxisEvent& event) {
  const bool is_modal = front_modal() != nullptr;
  if (event.axis == PadAxis::right_y) scroll_stick = abs(event.value) > 0.25f ? event.value : 0;
  if (event.axis > PadAxis::left_y) return is_modal;
  // Another pad's resting stick mustn't undo the one that is in use.
  if (event.pad != stick_pad && abs(event.value) < 0.4f) return is_modal;
  if (std::exchange(stick_pad, event.pad) != event.pad) stick = {};
  stick[static_cast<int>(event.axis)] = event.value;

  // A direction holds until the stick is well back from it, so that it can't chatter.
  constexpr UiIntent intents[] = {UiIntent::left, UiIntent::right, UiIntent::up, UiIntent::down};
  const float travels[] = {-stick.x, stick.x, -stick.y, stick.y};
  UiIntent wanted = UiIntent::none;
  float furthest = 0.55f;
  for (int way = 0; way < 4; ++way) {
    const float travel = travels[way] + (intents[way] == stick_intent ? 0.2f : 0);
    if (travel <= furthest) continue;
    furthest = travel;
    wanted = intents[way];
  }
  if (std::exchange(stick_intent, wanted) == wanted) return is_modal;
  end_intent(stick_source);
  if (is_modal) begin_intent(wanted, stick_source);
  return is_modal;
}

bool UiState::take(const TextEvent& event) {
  if (editing.view == 0) return false;
  deliver({editing.view, editing.node, UiIntent::insert, 0, event.text});
  return true;
}

bool UiState::take(const PadConnectionEvent& event) {
  if (event.connected) return false;
  if (held.source >= pad_sources) held = {};
  stick = {};
  stick_intent = UiIntent::none;
  scroll_stick = 0;
  return false;
}

bool UiState::take(const FocusLostEvent&) {
  held = {};
  shifts = 0;
  grabs.clear();
  return take(PadConnectionEvent{0, false});
}

}  // namespace reprise::detail
