#include "input/fingers.hpp"

#include <algorithm>

namespace reprise::detail {
namespace {

/// Thumbs miss, so a button is this much wider to the touch than it looks.
constexpr float button_reach = 1.3f;
/// The sine of 22.5 degrees, which gives each of a digital stick's eight directions the same share.
constexpr float diagonal_start = 0.3827f;

}  // namespace

void Fingers::arrange(std::vector<const Action*> active, const TouchScreen& screen, bool playing) {
  active_ = std::move(active);
  middle_ = screen.size.x / 2;
  playing_ = playing;
  std::vector<Action> actions;
  for (const Action* action : active_) {
    if (action->binding.touch != OnTouch::none) actions.push_back(*action);
  }
  layout = lay_out_touch(actions, screen);
  std::erase_if(fingers_, [&](const Finger& finger) {
    const std::string& name = finger.action->name;
    if (finger.action->kind == ActionKind::pointer) return active_named(name) == nullptr;
    return !playing || std::ranges::count(layout.buttons, name, &TouchButton::action) +
                               std::ranges::count(layout.sticks, name, &TouchStick::action) ==
                           0;
  });
  show_sticks();
}

const Action* Fingers::active_named(std::string_view name) const {
  const auto found = std::ranges::find(active_, name, &Action::name);
  return found == active_.end() ? nullptr : *found;
}

const Action* Fingers::target_at(Vec2 position) const {
  if (playing_) {
    const auto miss = [&](const TouchButton& button) { return length(position - button.center) / button.radius; };
    const auto nearest = std::ranges::min_element(layout.buttons, {}, miss);
    if (nearest != layout.buttons.end() && miss(*nearest) <= button_reach) return active_named(nearest->action);
    for (const TouchStick& stick : layout.sticks) {
      if (!stick.held && stick.zone.contains(position)) return active_named(stick.action);
    }
  }
  const OnTouch half = position.x < middle_ ? OnTouch::left_half : OnTouch::right_half;
  for (const Action* action : active_) {
    const OnTouch touch = action->binding.touch;
    if (action->kind == ActionKind::pointer && (touch == OnTouch::none || touch == half) && !holds(*action))
      return action;
  }
  return nullptr;
}

const Fingers::Finger* Fingers::land(int id, Vec2 position) {
  const Action* target = target_at(position);
  if (target == nullptr) return nullptr;
  fingers_.push_back({id, target, position, position});
  show_sticks();
  return &fingers_.back();
}

const Fingers::Finger* Fingers::find(int id) const {
  const auto found = std::ranges::find(fingers_, id, &Finger::id);
  return found == fingers_.end() ? nullptr : &*found;
}

void Fingers::move(int id, Vec2 position) {
  for (Finger& finger : fingers_) {
    if (finger.id == id) finger.position = position;
  }
  show_sticks();
}

void Fingers::lift(int id) {
  std::erase_if(fingers_, [&](const Finger& finger) { return finger.id == id; });
  show_sticks();
}

void Fingers::lift_all() {
  fingers_.clear();
  show_sticks();
}

void Fingers::show_sticks() {
  for (TouchStick& stick : layout.sticks) {
    stick.held = false;
    stick.center = stick.knob = stick.rest;
    for (Finger& finger : fingers_) {
      if (finger.action->name != stick.action) continue;
      // The base trails a thumb that goes past its rim, so that turning back takes no longer than usual.
      finger.origin = finger.position - clamp_length(finger.position - finger.origin, stick.radius);
      stick.held = true;
      stick.center = finger.origin;
      stick.knob = finger.position;
    }
  }
}

bool Fingers::holds(const Action& action) const { return std::ranges::count(fingers_, &action, &Finger::action) > 0; }

Vec2 Fingers::stick(const Action& action) const {
  const auto own = std::ranges::find(layout.sticks, action.name, &TouchStick::action);
  if (own == layout.sticks.end() || !own->held) return Vec2(0);
  Vec2 push = (own->knob - own->center) / own->radius;
  if (action.kind == ActionKind::axis) push.y = 0;
  const float travel = clamp01(inverse_lerp(action.binding.dead_zone, 1, length(push)));
  const Vec2 way = direction(push);
  if (action.binding.touch != OnTouch::stick || travel == 0) return way * travel;
  const auto snapped = [](float part) { return std::abs(part) < diagonal_start ? 0 : std::copysign(1.f, part); };
  return direction(Vec2(snapped(way.x), snapped(way.y)));
}

}  // namespace reprise::detail
