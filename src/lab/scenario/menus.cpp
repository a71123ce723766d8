// Every wait here is a number of ticks that spans a frame, so a drive makes the same record at any frame rate.

#include <algorithm>

#include <reprise/lab/menus.hpp>
#include <reprise/ui/views.hpp>

namespace reprise {
namespace {

constexpr double press_seconds = 0.1, transition_seconds = 0.3;
constexpr int most_moves = 400;
constexpr int menu_finger = 101;

const Views& views_in(const Drive& drive) {
  if (!drive.game().provides<Views>()) fail("This game has no menus. Call game.use(UI{{}}).");
  return drive.game().service<Views>();
}

/// What a player can get at: the front modal view's nodes, or with none, every view's.
std::vector<Widget> widgets_in_front(const Drive& drive) {
  std::vector<Widget> all = views_in(drive).widgets();
  const std::optional<Widget> focused = views_in(drive).focused();
  // A scene with no control has no focus.
  const std::string_view front = focused ? focused->view : views_in(drive).scene();
  if (!front.empty()) std::erase_if(all, [&](const Widget& each) { return each.view != front; });
  return all;
}

bool is_control(const Widget& widget) { return widget.kind >= WidgetKind::button; }

[[noreturn]] void fail_among(const std::vector<Widget>& all, std::string_view problem) {
  std::string names;
  for (const Widget& each : all) {
    if (is_control(each))
      names += fmt::format("{}'{}'", names.empty() ? "" : ", ", each.key.empty() ? each.text : each.key);
  }
  fail("{}. The controls in front: {}.", problem, names.empty() ? "none" : names);
}

std::size_t place_of(const std::vector<Widget>& all, std::string_view name) {
  for (const auto field : {&Widget::key, &Widget::text}) {
    const auto found =
        std::ranges::find_if(all, [&](const Widget& each) { return is_control(each) && each.*field == name; });
    if (found == all.end()) continue;
    if (found->disabled) fail("The control '{}' is disabled.", name);
    return found - all.begin();
  }
  fail_among(all, fmt::format("There is no control '{}'", name));
}

Widget control_named(const Drive& drive, std::string_view name) {
  const std::vector<Widget> all = widgets_in_front(drive);
  return all[place_of(all, name)];
}

void press_either(Drive& drive, Hand hand, std::string_view key, PadButton button) {
  hand == Hand::pad ? drive.tap_pad(button) : drive.tap_key(key);
}

void press_sideways(Drive& drive, Hand hand, bool right) {
  press_either(drive, hand, right ? "Right" : "Left", right ? PadButton::right : PadButton::left);
}

/// These two make one move toward the control, and are false once none is needed.
bool step_focus(Drive& drive, std::string_view name, Hand hand) {
  const std::vector<Widget> all = widgets_in_front(drive);
  const std::size_t place = place_of(all, name);
  const Widget& target = all[place];
  if (target.focused) return false;
  const auto focused = std::ranges::find(all, true, &Widget::focused);
  if (focused == all.end()) fail("Only a modal view has a focus, and '{}' is in none. Use Hand::touch.", name);
  const Rect &from = focused->rect, &to = target.rect;
  const bool beside = to.min.y < from.max.y - 1 && to.max.y > from.min.y + 1 &&
                      (to.min.x >= from.max.x - 1 || to.max.x <= from.min.x + 1);
  // Left and right would change anything but these.
  if (beside && (focused->kind == WidgetKind::button || focused->kind == WidgetKind::toggle)) {
    press_sideways(drive, hand, to.min.x > from.min.x);
  } else {
    const bool down = static_cast<std::size_t>(focused - all.begin()) < place;
    press_either(drive, hand, down ? "Down" : "Up", down ? PadButton::down : PadButton::up);
  }
  return true;
}

bool step_scroll(Drive& drive, std::string_view name) {
  const std::vector<Widget> all = widgets_in_front(drive);
  const std::size_t place = place_of(all, name);
  const Widget& target = all[place];
  const Rect screen{{0, 0}, drive.game().service<Devices>().screen().size};
  // The nearest scroll before it that shows and isn't off to one side. With none, the view scrolls as a whole.
  Rect window = screen;
  for (const Widget& each : std::span(all).first(place)) {
    const bool spans = each.rect.min.x <= target.rect.center().x && target.rect.center().x <= each.rect.max.x;
    if (each.kind == WidgetKind::scroll && each.view == target.view && each.visible && spans) window = each.rect;
  }
  const Vec2 middle = target.control.center();
  if (target.visible && (window.contains(middle) || !window.contains(target.rect.center()))) return false;
  const float way = middle.y > window.center().y ? -1 : 1;
  const Vec2 travel{0, way * 0.3f * window.size().y};
  drive.device(TouchEvent{menu_finger, TouchPhase::began, window.center() - travel});
  for (const TouchPhase phase : {TouchPhase::moved, TouchPhase::ended}) {
    drive.device(TouchEvent{menu_finger, phase, window.center() + travel});
  }
  return true;
}

void drag_slider(Drive& drive, std::string_view name, int steps) {
  const Widget slider = control_named(drive, name);
  const Rect& track = slider.control;
  Vec2 at{lerp(track.min.x, track.max.x, slider.share), track.center().y};
  const float way = steps > 0 ? 1 : -1;
  // A finger has to travel a little before it has the knob.
  drive.device(TouchEvent{menu_finger, TouchPhase::began, at});
  drive.device(TouchEvent{menu_finger, TouchPhase::moved, at + Vec2(way * slider.text_size, 0)});
  drive.device(TouchEvent{menu_finger, TouchPhase::moved, at});
  float value = control_named(drive, name).value;
  for (int left = std::abs(steps); left > 0 && track.grown(1).contains(at);) {
    at.x += way / 2;
    drive.device(TouchEvent{menu_finger, TouchPhase::moved, at});
    const float now = control_named(drive, name).value;
    if (std::exchange(value, now) != now) --left;
  }
  drive.device(TouchEvent{menu_finger, TouchPhase::ended, at});
}

void nudge_once(Drive& drive, std::string_view name, bool right, Hand hand) {
  if (hand != Hand::touch) return press_sideways(drive, hand, right);
  const Rect arrows = control_named(drive, name).control;
  drive.touch({lerp(arrows.min.x, arrows.max.x, right ? 0.9f : 0.1f), arrows.center().y});
}

WidgetKind adjustable_kind(const Drive& drive, std::string_view name) {
  const WidgetKind kind = control_named(drive, name).kind;
  if (kind != WidgetKind::slider && kind != WidgetKind::choice) fail("'{}' is no slider or choice. Use choose.", name);
  return kind;
}

void press_control(Drive& drive, std::string_view name, Hand hand) {
  if (hand == Hand::touch) return drive.touch(control_named(drive, name).control.center());
  press_either(drive, hand, "Enter", PadButton::a);
}

bool is_open_tab(const Drive& drive, std::string_view label) {
  const Widget tab = control_named(drive, label);
  if (tab.kind != WidgetKind::tab) fail("'{}' is no tab. Use choose.", label);
  return tab.value == 1;
}

std::string back_button(const Drive& drive) {
  const std::vector<Widget> all = widgets_in_front(drive);
  const auto found = std::ranges::find(all, true, &Widget::goes_back);
  if (found == all.end()) fail_among(all, "A finger can't go back: no button has the hotkey \"Escape\"");
  return found->key.empty() ? found->text : found->key;
}

void touch_corner(Drive& drive) {
  if (views_in(drive).find("Pause")) return press_control(drive, "Pause", Hand::touch);
  const std::vector<TouchButton>& buttons = drive.game().service<Devices>().touch().buttons;
  const auto corner = std::ranges::find(buttons, OnTouch::corner_button, &TouchButton::kind);
  if (corner == buttons.end()) fail_among(widgets_in_front(drive), "There is no corner button to pause with");
  drive.touch(corner->center);
}

}  // namespace

Script reach(Drive& drive, std::string_view control, Hand hand) {
  co_await drive.seconds(press_seconds);
  for (int moves = 0; hand == Hand::touch ? step_scroll(drive, control) : step_focus(drive, control, hand); ++moves) {
    if (moves == most_moves) fail("{} moves didn't reach the control '{}'.", most_moves, control);
    co_await drive.seconds(press_seconds);
  }
}

Script choose(Drive& drive, std::string_view control, Hand hand) {
  co_await reach(drive, control, hand);
  press_control(drive, control, hand);
  co_await drive.seconds(transition_seconds);
}

Script nudge(Drive& drive, std::string_view control, int steps, Hand hand) {
  co_await reach(drive, control, hand);
  if (adjustable_kind(drive, control) == WidgetKind::slider && hand == Hand::touch) {
    drag_slider(drive, control, steps);
  } else {
    for (int done = 0; done < std::abs(steps); ++done) {
      co_await reach(drive, control, hand);
      nudge_once(drive, control, steps > 0, hand);
    }
  }
  co_await drive.seconds(press_seconds);
}

Script switch_tab(Drive& drive, std::string_view label, Hand hand) {
  co_await drive.seconds(press_seconds);
  for (int moves = 0; !is_open_tab(drive, label); ++moves) {
    if (moves == most_moves) fail("{} moves didn't open the tab '{}'.", most_moves, label);
    if (hand == Hand::touch) {
      co_await reach(drive, label, hand);
      press_control(drive, label, hand);
    } else {
      press_either(drive, hand, "PageDown", PadButton::rb);
    }
    co_await drive.seconds(press_seconds);
  }
}

Script go_back(Drive& drive, Hand hand) {
  co_await drive.seconds(press_seconds);
  if (hand == Hand::touch) {
    const std::string button = back_button(drive);
    const std::string_view name = button;
    co_await choose(drive, name, hand);
  } else {
    press_either(drive, hand, "Escape", PadButton::b);
    co_await drive.seconds(transition_seconds);
  }
}

Script open_pause(Drive& drive, Hand hand) {
  // Touch controls appear once the screen has been touched.
  if (hand == Hand::touch && drive.game().service<Devices>().last_used_by_anyone() != DeviceKind::touch) {
    const Vec2 top{drive.game().service<Devices>().screen().size.x / 2, 1};
    for (const TouchPhase phase : {TouchPhase::began, TouchPhase::cancelled}) {
      drive.device(TouchEvent{menu_finger, phase, top});
    }
  }
  co_await drive.seconds(press_seconds);
  hand == Hand::touch ? touch_corner(drive) : press_either(drive, hand, "Escape", PadButton::start);
  co_await drive.seconds(transition_seconds);
  if (!views_in(drive).modal_shown()) fail("No pause menu opened. Check that the game can pause now.");
}

}  // namespace reprise
