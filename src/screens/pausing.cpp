// What pauses the game, and the menu that shows while it is paused.

#include <algorithm>
#include <array>

#include <reprise/content/host.hpp>

#include "screens/state.hpp"

namespace reprise::detail {
namespace {

/// Whether an action that is switched on, and that `counts`, has the input.
bool is_bound(const Devices& devices, PhysicalInput input, auto counts) {
  const Bindings& bindings = devices.bindings();
  return std::ranges::any_of(bindings.map().actions(), [&](const Action& action) {
    if (!counts(action) || !devices.group_on(action.binding.group)) return false;
    return std::ranges::any_of(bindings.slots(action.name, input.family()), [&](const BindingSlot& slot) {
      return std::ranges::count(bindings.inputs(slot), input) > 0;
    });
  });
}

/// What a menu can't do without, even when the pause action is bound to it.
bool works_menus(const DeviceEvent& event) {
  if (const auto* pad = std::get_if<PadButtonEvent>(&event)) {
    return pad->button == PadButton::a || pad->button >= PadButton::up;
  }
  const auto* key = std::get_if<KeyEvent>(&event);
  constexpr std::string_view needed[] = {"Enter", "Space", "Up", "Down", "Left", "Right"};
  return key == nullptr || std::ranges::count(needed, key->key, key_named) > 0;
}

/// Gives the pad that was just pressed a seat, if it had none and one is free.
bool takes_a_seat(Devices& devices) {
  std::array<bool, Actions::seat_limit> taken{};
  for (int seat = 0; seat < devices.bindings().map().seats(); ++seat) taken[seat] = devices.has_device(seat);
  const std::optional<int> seat = devices.seat_last_device();
  return seat && !taken[*seat];
}

}  // namespace

void ScreensState::send_paused(bool paused) const {
  if (context) Commands(*context).send(SetPaused{paused});
}

bool ScreensState::ask_for_pause() {
  if (!context || views.modal_shown() || is_paused(context->world()) || !may_pause(context->world())) return false;
  send_paused(true);
  return true;
}

bool ScreensState::hear_pausing(const DeviceEvent& event) {
  const auto* plug = std::get_if<PadConnectionEvent>(&event);
  if (std::holds_alternative<FocusLostEvent>(event) || (plug != nullptr && !plug->connected)) ask_for_pause();

  const std::optional<PhysicalInput> input = PhysicalInput::pressed_by(event);
  if (!input || devices.typing()) return false;
  const bool is_start = input == PhysicalInput::pad("START");
  if (const std::optional<Widget> focused = views.focused(); focused && focused->view == pause_view) {
    const auto pauses = [&](const Action& action) { return action.name == options.pause_action; };
    if (!is_start && (works_menus(event) || !is_bound(devices, *input, pauses))) return false;
    views.sound("click");
    send_paused(false);
    return true;
  }
  if (!is_start && input != PhysicalInput::key("Escape")) return false;
  // The game's own use of these comes first, and so does the lock's, which calls back.
  if (is_bound(devices, *input, [](const Action&) { return true; }) || (!is_start && devices.lock().locked())) {
    return false;
  }
  return !views.modal_shown() && ((is_start && takes_a_seat(devices)) || ask_for_pause());
}

void ScreensState::show_pause(Ui& ui) const {
  ui.backdrop();
  ui.panel({.w = 380 * preferences.text_size}, [&] {
    ui.heading(words("Paused"), Role::accent);
    if (options.summary) options.summary(ui);
    if (button(ui, "Resume", {.kind = ButtonKind::primary, .hotkey = "Escape", .focus = true})) send_paused(false);
    if (button(ui, "Settings")) open_settings(ui);
    for (const MenuItem& item : options.items) {
      if ((item.when && !item.when(ui.world())) || !button(ui, item.label)) continue;
      const auto choose = [this, &item](Ui& asking) {
        item.choose(asking);
        if (item.resumes) send_paused(false);
      };
      item.question.empty() ? choose(ui) : confirm(ui, item.question, item.label, choose);
    }
    if (const Host& host = ui.service<Host>(); host.offer_replay && button(ui, "Save replay")) host.offer_replay();
  });
}

void ScreensState::show_corner_button(Ui& ui) const {
  const std::vector<TouchButton>& thumbs = devices.touch().buttons;
  const auto own = std::ranges::find(thumbs, OnTouch::corner_button, &TouchButton::kind);
  const bool has_one = std::ranges::count(thumbs, options.pause_action, &TouchButton::action) > 0;
  if (!ui.touch() || has_one || views.modal_shown() || !may_pause(ui.world())) return views.reserve("pause", {});

  const TouchScreen& screen = devices.screen();
  // In pixels from the corner. It stands beside a corner button that the game has for something else.
  const Vec2 inset{own != thumbs.end() ? screen.size.x - own->center.x + own->radius : screen.safe.right,
                   screen.safe.top};
  const float side = std::max(56 * screen.density / ui.scale(), 52.f);
  views.reserve("pause", {.anchor = Align::top_right, .size = inset + (side + 14) * ui.scale()});
  ui.column({.pad = Padding(0, inset.y / ui.scale(), inset.x / ui.scale(), 0)}, [&] {
    ui.column([&] {
      if (ui.button("", {.key = "Pause", .box = {.w = side, .h = side, .max_h = side}})) send_paused(true);
      ui.custom({.w = side, .h = side, .absolute = Absolute{}},
                [color = ui.theme().colors.text](Canvas& canvas, const Rect& box) {
                  const Vec2 bar = box.size() * Vec2(0.12f, 0.4f);
                  for (const float way : {-1.f, 1.f}) {
                    canvas.rect(Rect::around(box.center() + Vec2(way * bar.x, 0), bar), color);
                  }
                });
    });
  });
}

}  // namespace reprise::detail
