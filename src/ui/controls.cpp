// The nodes that a player works.

#include <fmt/format.h>

#include <algorithm>

#include "ui/state.hpp"

namespace reprise {

using detail::control_inset;
using detail::label_share;
using detail::UiIntent;
using detail::UiNode;
using detail::UiSignal;

namespace {

std::string hotkey_cap(const ButtonOptions& options, DeviceKind device) {
  constexpr const char* pad_names[] = {"A",    "B",     "X",  "Y",  "LB", "RB",   "LT",   "RT",
                                       "Back", "Start", "L3", "R3", "Up", "Down", "Left", "Right"};
  const bool is_back = options.hotkey == "Escape";
  if (device == DeviceKind::touch) return {};
  if (device != DeviceKind::pad) return options.hotkey.empty() ? "" : key_label(key_named(options.hotkey));
  return options.pad_hotkey ? pad_names[static_cast<int>(*options.pad_hotkey)] : is_back ? "B" : "";
}

int step_of(UiIntent intent) { return intent == UiIntent::left || intent == UiIntent::previous_tab ? -1 : 1; }

}  // namespace

UiNode& Ui::add_control(WidgetKind kind, const Layout& box, std::string_view key, std::string_view text, bool disabled,
                        float control_ems) {
  UiNode& node = add(kind, box, key, text);
  node.disabled = disabled;
  node.focusable = !disabled;
  node.bold = true;
  node.control_width = control_ems * node.text_size;
  const float words = node.words = state_.ruler.measure(view_.read(node.text), style_of(node, theme())).x;
  const bool is_split = kind != WidgetKind::button && kind != WidgetKind::toggle && !text.empty();
  const float beside = kind == WidgetKind::toggle ? 8 : 0;
  const float inside = is_split ? std::max((words + 8) / label_share, node.control_width / (1 - label_share))
                                : words + beside + node.control_width;
  node.smallest = max(node.smallest, Vec2(state_.screen.least_target));
  node.natural = {inside + 2 * control_inset, 1.25f * node.text_size + 24};
  node.least = {std::min(node.natural.x, 4 * node.text_size + node.control_width / 2), node.natural.y};
  return node;
}

const UiSignal* Ui::signal_for(const UiNode& node) {
  const auto& signal = state_.signal;
  return signal && signal->view == view_.serial && signal->node == node.id && !node.disabled ? &*signal : nullptr;
}

bool Ui::button(std::string_view text, const ButtonOptions& options) {
  UiNode& node = add_control(WidgetKind::button, options.box, options.key, text, options.disabled, 0);
  node.button = options.kind;
  node.wants_focus = options.focus;
  node.image = options.icon;
  node.pad_hotkey = options.pad_hotkey;
  if (!options.hotkey.empty()) node.hotkey = key_named(options.hotkey);
  if (options.icon) node.natural.x += 1.25f * node.text_size + (text.empty() ? 0 : 8);
  if (const std::string cap = hotkey_cap(options, device()); !cap.empty()) {
    node.detail = view_.keep(cap);
    TextStyle style = style_of(node, theme());
    style.size *= 0.65f;
    node.share = state_.ruler.measure(cap, style).x + 14;
    node.natural.x += node.share + 10;
  }
  if (text.size() > 2) node.natural.x += 12;
  return signal_for(node) != nullptr;
}

bool Ui::toggle(std::string_view text, bool& on, const ControlOptions& options) {
  UiNode& node = add_control(WidgetKind::toggle, options.box, options.key, text, options.disabled, 2.8f);
  const bool pressed = signal_for(node) != nullptr;
  on = on != pressed;
  node.value = on ? 1 : 0;
  float& knob = view_.memory_of(node, node.value).position;
  node.share = knob = approach(knob, node.value, state_.preferences.reduced_motion ? 1 : 9 * state_.frame_seconds);
  return pressed;
}

bool Ui::slider(std::string_view text, float& value, const SliderOptions& options) {
  const float low = options.low, high = options.high, step = options.step;
  if (!(low < high && step > 0)) {
    fail("The slider '{}' goes from {} to {} in steps of {}. Put low under high, and step above 0.", text, low, high,
         step);
  }
  UiNode& node = add_control(WidgetKind::slider, options.box, options.key, text, options.disabled, 11);
  const float before = value > low ? std::min(value, high) : low;
  node.value = before;
  if (const UiSignal* signal = signal_for(node)) {
    const bool pointed = signal->intent == UiIntent::none;
    const float wanted = pointed ? lerp(low, high, signal->value) : before + step * step_of(signal->intent);
    node.value = wanted >= high ? high : clamp(low + std::round((wanted - low) / step) * step, low, high);
  }
  node.share = inverse_lerp(low, high, node.value);
  char number[64];
  const int decimals = step == std::round(step) ? 0 : nearly(10 * step, std::round(10 * step)) ? 1 : 2;
  const auto written = options.percent.value_or(high == 1)
                           ? fmt::format_to_n(number, sizeof number, "{:.0f}%", 100 * node.value)
                           : fmt::format_to_n(number, sizeof number, "{:.{}f}", node.value, decimals);
  node.detail = view_.keep({number, written.out});
  if (nearly(node.value, before, step / 1000)) return false;
  value = node.value;
  state_.sound("tick");
  return true;
}

bool Ui::pick(const UiNode& node, int& index, int count) {
  const UiSignal* signal = signal_for(node);
  if (signal == nullptr || count == 0) return false;
  const int before = index, last = count - 1;
  index = signal->intent == UiIntent::none ? std::min(static_cast<int>(signal->value), last)
                                           : (std::clamp(index, 0, last) + step_of(signal->intent) + count) % count;
  if (index != before) state_.sound("select");
  return index != before;
}

bool Ui::choice(std::string_view text, int& index, Choices choices, const ControlOptions& options) {
  const TextStyle style{.size = state_.screen.text(theme().text_size), .weight = Weight::bold, .font = theme().font};
  float widest = 0;
  for (int each = 0; each < choices.size(); ++each) {
    widest = std::max(widest, state_.ruler.measure(choices[each], style).x);
  }
  UiNode& node = add_control(WidgetKind::choice, options.box, options.key, text, options.disabled,
                             std::min(widest / style.size, 16.f) + 3.2f);
  const bool changed = pick(node, index, choices.size());
  node.value = static_cast<float>(index);
  if (index >= 0 && index < choices.size()) node.detail = view_.keep(choices[index]);
  return changed;
}

bool Ui::tabs(int& index, Choices choices, const ControlOptions& options) {
  Layout box = options.box;
  if (!options.key.empty()) box.key = options.key;
  box.gap = box.gap.value_or(0);
  box.align = Across::stretch;
  open(WidgetKind::tabs, Direction::row, box);
  UiNode& strip = view_.nodes.back();
  strip.disabled = options.disabled;
  strip.focusable = !options.disabled;
  const bool changed = pick(strip, index, choices.size());
  strip.value = static_cast<float>(index);
  if (index >= 0 && index < choices.size()) strip.detail = view_.keep(choices[index]);
  float widest = 0, total = 0;
  for (int each = 0; each < choices.size(); ++each) {
    UiNode& tab = add_control(WidgetKind::tab, {.grow = 1}, {}, choices[each], options.disabled, 0);
    tab.natural.x = state_.ruler.measure(choices[each], style_of(tab, theme())).x + 2 * control_inset;
    tab.least.x = tab.natural.x - control_inset;
    widest = std::max(widest, tab.least.x);
    total += tab.least.x;
    tab.focusable = false;
    tab.value = each == index ? 1 : 0;
  }
  float room = state_.screen.safe.size().x;
  for (int outer = parent_; outer >= 0; outer = view_.nodes[outer].parent) {
    const UiNode& holder = view_.nodes[outer];
    room -= holder.pad.before.x + holder.pad.after.x;
  }
  if (choices.size() > 1 && total > room) {
    const int across = std::max(1, static_cast<int>(room / widest)), rows = (choices.size() + across - 1) / across;
    view_.nodes[parent_].count = (choices.size() + rows - 1) / rows;
  }
  close();
  return changed;
}

FieldResult Ui::text_field(std::string_view text, std::string& value, const FieldOptions& options) {
  UiNode& node = add_control(WidgetKind::text_field, options.box, options.key, text, options.disabled, 11);
  FieldResult result;
  if (const UiSignal* signal = signal_for(node)) {
    const bool begins = !state_.edits(view_, node);
    if (begins) state_.begin_editing(view_, node, value.size());
    if (!begins || signal->intent == UiIntent::none) result = state_.edit(*signal, node, value, options.most_letters);
  }
  if (state_.edits(view_, node)) {
    state_.editing.text = value;
    state_.editing.caret = detail::letter_start(value, state_.editing.caret);
    node.value = static_cast<float>(state_.editing.caret);
  }
  // An empty field shows its hint in the same place, dimly.
  node.count = value.empty() ? 0 : 1;
  node.detail = view_.keep(value.empty() ? options.hint : std::string_view(value));
  return result;
}

bool Ui::back() {
  view_.asks_back = true;
  return state_.signal && state_.signal->view == view_.serial && state_.signal->node == 0;
}

}  // namespace reprise
