// The controls tab, and the dialogs that take a new input and settle a conflict.

#include <algorithm>

#include "screens/state.hpp"

namespace reprise::detail {
namespace {

constexpr std::string_view capture_scene = "settings.capture";
constexpr float capture_seconds = 6;

std::string name_of(const ScreensState& state, const BindingSlot& slot) {
  return std::string(state.words(state.devices.bindings().label(slot)));
}

std::string name_of(const ScreensState& state, PhysicalInput input) { return std::string(state.words(input.label())); }

void show_slot(Ui& ui, ScreensState& state, const BindingSlot& slot) {
  const Bindings& bindings = state.devices.bindings();
  const std::string label = bindings.label(slot);
  const float text_size = state.preferences.text_size;
  const bool is_lost = bindings.inputs(slot).empty() && !bindings.defaults(slot).empty();
  const bool narrow = ui.size().x < 640 * text_size;
  const auto inputs = [&] {
    for (const std::size_t place : {0, 1}) {
      const std::vector<PhysicalInput>& bound = bindings.inputs(slot);
      const bool used = place < bound.size();
      const std::string key = place == 0 ? label : label + " 2";
      const std::string text = used ? name_of(state, bound[place]) : "+";
      const ButtonOptions options{.key = key,
                                  .kind = used ? ButtonKind::secondary : ButtonKind::ghost,
                                  .box = {.w = narrow ? Length(Length::fill) : Length(190 * text_size)}};
      if (ui.button(text, options)) state.begin_capture({slot, place});
    }
  };
  const auto name = [&] {
    ui.label(state.words(label),
             {.color = is_lost ? Role::danger : Role::text, .bold = true, .box = {.w = Length::fill}});
  };
  if (!narrow) {
    return ui.row({.gap = 8, .pad = Padding(14, 0, 0, 0)}, [&] {
      name();
      inputs();
    });
  }
  ui.column({.gap = 4}, [&] {
    name();
    // Side by side, large text would have no room.
    text_size > 1.3f ? ui.column({.gap = 8}, inputs) : ui.row({.gap = 8}, inputs);
  });
}

void show_holding(Ui& ui, const ScreensState& state, const Action& action) {
  Bindings& bindings = state.devices.bindings();
  const std::string label = action.label(), key = label + " mode";
  int toggles = bindings.toggles(action.name) ? 1 : 0;
  if (ui.choice(state.words(label), toggles, {state.words("Hold"), state.words("Toggle")}, {.key = key})) {
    bindings.set_toggles(action.name, toggles == 1);
  }
}

/// Tries it on a copy.
bool can_rebind(const Bindings& bindings, const Remapping& wanted, PhysicalInput input, OnConflict rule) {
  Bindings trial(bindings.map());
  for (const BindingSlot& slot : bindings.slots(wanted.slot.family)) trial.set(slot, bindings.inputs(slot));
  return trial.rebind(wanted.slot, input, rule, wanted.place).done;
}

void rebind_or_ask(const ScreensState& state, const Remapping& wanted, PhysicalInput input) {
  Bindings& bindings = state.devices.bindings();
  const Rebinding result = bindings.rebind(wanted.slot, input, OnConflict::refuse, wanted.place);
  state.views.sound(result.done ? "select" : "error");
  if (result.conflicts.empty()) return;
  const bool replaces = can_rebind(bindings, wanted, input, OnConflict::replace);
  const bool swaps =
      wanted.place < bindings.inputs(wanted.slot).size() && can_rebind(bindings, wanted, input, OnConflict::swap);
  const auto choices = [&state, &bindings, wanted, input, swaps, replaces](Ui& ui) {
    const auto offer = [&](std::string_view label, ButtonKind kind, OnConflict rule) {
      if (!state.button(ui, label, {.kind = kind})) return;
      bindings.rebind(wanted.slot, input, rule, wanted.place);
      state.views.pop();
    };
    ui.spacer(4);
    if (swaps) offer("Swap", ButtonKind::primary, OnConflict::swap);
    if (replaces) offer("Replace", ButtonKind::secondary, OnConflict::replace);
    if (state.button(ui, "Cancel", {.hotkey = "Escape"})) state.views.pop();
  };
  push_dialog(state.views, "settings.conflict",
              state.words("{input} is used for {action}",
                          {{"input", name_of(state, input)}, {"action", name_of(state, result.conflicts.front())}}),
              choices);
}

/// Escape or Start, unless the game itself binds the slot to it.
std::optional<PhysicalInput> cancelling_input(const Bindings& bindings, const BindingSlot& slot) {
  const PhysicalInput usual =
      slot.family == DeviceFamily::pad ? PhysicalInput::pad("START") : PhysicalInput::key("Escape");
  return std::ranges::count(bindings.defaults(slot), usual) == 0 ? std::optional(usual) : std::nullopt;
}

/// False when the place held nothing.
bool clear_place(const ScreensState& state) {
  const auto& [slot, place] = state.remapping;
  std::vector<PhysicalInput> inputs = state.devices.bindings().inputs(slot);
  if (place >= inputs.size()) return false;
  inputs.erase(inputs.begin() + static_cast<std::ptrdiff_t>(place));
  state.devices.bindings().set(slot, std::move(inputs));
  return true;
}

void show_capture(Ui& ui, const ScreensState& state) {
  const Bindings& bindings = state.devices.bindings();
  const auto& [slot, place] = state.remapping;
  const char* request = slot.family == DeviceFamily::keyboard ? "Press a key or a mouse button"
                        : slot.part == ActionPart::stick      ? "Push a stick"
                                                              : "Press a button on the pad";
  ui.label(state.words(request), {.color = Role::accent, .bold = true, .align = Across::center});
  ui.bar(1 - ui.time() / capture_seconds, {.color = Role::accent});
  const std::optional<PhysicalInput> way_out = cancelling_input(bindings, slot);
  ui.label(way_out ? state.words("Press {input} or wait to cancel", {{"input", name_of(state, *way_out)}})
                   : std::string(state.words("Wait to cancel")),
           {.color = Role::dim, .align = Across::center});
  bool done = ui.time() >= capture_seconds;
  const bool is_used = place < bindings.inputs(slot).size();
  // Enter or A would be captured, so only a pointer is offered buttons.
  if (ui.touch() || ui.device() == DeviceKind::mouse) {
    if (state.button(ui, "Cancel", {.hotkey = ui.touch() ? "Escape" : ""})) done = true;
    if (is_used && state.button(ui, "Clear", {.kind = ButtonKind::ghost})) done = clear_place(state);
  } else if (is_used && ui.device() == DeviceKind::keyboard) {
    ui.label(state.words("Press Delete to clear"), {.color = Role::dim, .align = Across::center});
  }
  if (done) state.views.remove(capture_scene);
}

}  // namespace

void ScreensState::show_controls(Ui& ui, DeviceFamily& family) {
  Bindings& bindings = devices.bindings();
  if (!bindings.slots(family).empty()) {
    ui.choice(words("Device"), family, {words("Keyboard"), words("Pad")}, {.key = "Device"});
  }
  for (const BindingSlot& slot : bindings.slots(family)) show_slot(ui, *this, slot);
  for (const Action& action : bindings.map().actions()) {
    if (action.binding.holding != Holding::plain) show_holding(ui, *this, action);
  }
  if (ui.toggle(words("Rumble"), preferences.rumble, {.key = "Rumble"})) devices.rumble({});
  if (button(ui, "Reset")) {
    confirm(ui, "Put every control back as it was?", "Reset", [&bindings](Ui&) { bindings.reset(); });
  }
}

void ScreensState::begin_capture(const Remapping& wanted) {
  remapping = wanted;
  push_dialog(views, capture_scene, name_of(*this, wanted.slot), [this](Ui& ui) { show_capture(ui, *this); });
}

bool ScreensState::hear_capture(const DeviceEvent& event) {
  const auto* push = std::get_if<PadAxisEvent>(&event);
  if (push != nullptr && returning_stick && push->pad == returning_stick->pad && push->axis == returning_stick->axis) {
    if (abs(push->value) > 0.3f) return true;
    returning_stick.reset();
  }
  if (const auto* move = std::get_if<MouseMoveEvent>(&event)) mouse = move->position;
  if (views.scene() != capture_scene) return false;
  const std::optional<PhysicalInput> pressed = PhysicalInput::pressed_by(event);
  const auto* touch = std::get_if<TouchEvent>(&event);
  const bool touched = touch != nullptr && touch->phase == TouchPhase::began;
  if (!pressed && !touched) return false;

  const auto is_pressed = [&](std::string_view key) {
    const std::optional<Widget> found = views.find(key);
    return found && found->view == capture_scene && (touched || pressed == PhysicalInput::key("mouse_left")) &&
           found->rect.contains(touched ? touch->position : mouse);
  };
  if (is_pressed("Cancel") || is_pressed("Clear")) return false;
  if (!pressed || (pressed == PhysicalInput::key("Delete") && clear_place(*this))) {
    views.pop();
    return true;
  }

  const Bindings& bindings = devices.bindings();
  const bool cancels =
      pressed->family() != remapping.slot.family || pressed == cancelling_input(bindings, remapping.slot);
  const std::optional<PhysicalInput> input = bindings.capture(remapping.slot, event);
  if (!cancels && !input) return true;
  if (push != nullptr) returning_stick = *push;
  views.pop();
  if (input && !cancels) rebind_or_ask(*this, remapping, *input);
  return true;
}

}  // namespace reprise::detail
