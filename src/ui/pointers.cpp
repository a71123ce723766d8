// The mouse, its wheel, and fingers.

#include <algorithm>

#include "ui/state.hpp"

namespace reprise::detail {
namespace {

/// How far a finger moves before its press becomes a drag.
constexpr float drag_threshold = 10;
constexpr std::size_t most_grabs = 16;

int scroller_at(const UiHit& hit) {
  if (hit.index < 0) return -1;
  const UiNode& node = hit.view->nodes[hit.index];
  return node.scrolls() ? hit.index : node.scroller;
}

/// Scrolls it, or else the nearest scroll around it that can still move.
void scroll_outward(UiView& view, int scroller, float distance) {
  while (scroller >= 0 && !scroll_by(view, scroller, distance)) scroller = view.nodes[scroller].scroller;
}

}  // namespace

UiHit UiState::hit(Vec2 point) const {
  for (const auto& view : views | std::views::reverse) {
    if (!view->shown) continue;
    UiHit backdrop;
    for (int index = static_cast<int>(view->nodes.size()) - 1; index >= 0; --index) {
      const UiNode& node = view->nodes[index];
      if (node.kind == WidgetKind::backdrop) backdrop.view = view.get();
      const bool solid = node.is_control() || node.scrolls() || (node.is_container() && node.color.a > 0);
      if (solid && node.rect.contains(point) && node.clip.contains(point)) return {view.get(), index};
    }
    if (view->options.modal || backdrop.view != nullptr) return {view.get()};
  }
  return {};
}

void UiState::point_at(UiView& view, int index, Vec2 point) {
  const UiNode& node = view.nodes[index];
  UiSignal pointed{view.serial, node.id};
  const Rect part = control_part(node);
  if (node.disabled || node.kind == WidgetKind::button || node.kind == WidgetKind::toggle) return press(view, index);
  if (node.kind == WidgetKind::slider) {
    const Rect track = slider_track(node);
    pointed.value = clamp01(inverse_lerp(track.min.x, track.max.x, point.x));
  } else if (node.kind == WidgetKind::choice) {
    pointed.intent = point.x >= part.min.x - 12 && point.x < part.center().x - 1 ? UiIntent::left : UiIntent::right;
  } else if (node.kind == WidgetKind::tabs) {
    view.each_child(index, [&](const UiNode& tab) {
      const bool row_above = node.is_grid() && point.y >= tab.rect.max.y;
      const bool row_below = node.is_grid() && point.y < tab.rect.min.y;
      pointed.value += row_above || (!row_below && point.x >= tab.rect.max.x) ? 1 : 0;
    });
  } else {
    const bool in_text = point.x >= part.min.x && device() == DeviceKind::mouse;
    pointed.value = in_text ? point.x - part.min.x - 10 + (edits(view, node) ? editing.slid : 0) : Layout::unlimited;
  }
  deliver(pointed);
}

bool UiState::pointer_down(int finger, Vec2 point) {
  pointer_up(finger, true);
  const UiHit found = hit(point);
  const bool on_field = found.index >= 0 && edits(*found.view, found.view->nodes[found.index]);
  const bool on_keys = found.index >= 0 && found.view->name == key_grid_name;
  if (!on_field && !on_keys) end_editing();
  if (found.view == nullptr) return false;
  if (grabs.size() == most_grabs) return true;
  UiView& view = *found.view;
  UiGrab& grab = grabs.emplace_back(UiGrab{.finger = finger, .view = view.serial, .start = point, .at = point});
  if (found.index < 0) return true;
  const UiNode& node = view.nodes[found.index];
  grab.mode = UiGrab::Mode::press;
  if (const int scroller = scroller_at(found); scroller >= 0) {
    grab.scroller = view.nodes[scroller].id;
    // A touch that stops a glide presses nothing.
    if (abs(std::exchange(view.memory_of(view.nodes[scroller]).speed, 0)) > 200) grab.mode = UiGrab::Mode::drag;
    if (finger == UiGrab::mouse && scroller == found.index && point.x >= node.rect.max.x - scroll_gutter) {
      grab.mode = UiGrab::Mode::thumb;
    }
  }
  if (!node.is_control()) return true;
  if (node.focusable) view.focus = node.id;
  if (node.kind != WidgetKind::slider) {
    grab.node = node.id;
  } else if (slider_track(node).grown(node.text_size).contains(point)) {
    grab.node = node.id;
    if (finger == UiGrab::mouse && !node.disabled) {
      grab.mode = UiGrab::Mode::slide;
      point_at(view, found.index, point);
    }
  }
  return true;
}

bool UiState::pointer_moved(int finger, Vec2 point) {
  const auto grab = std::ranges::find(grabs, finger, &UiGrab::finger);
  if (grab == grabs.end()) return front_modal() != nullptr;
  const Vec2 travel = abs(point - grab->start);
  float moved = point.y - std::exchange(grab->at, point).y;
  UiView* view = view_numbered(grab->view);
  if (view == nullptr) return true;
  const int index = view->index_of(grab->node), scroller = view->index_of(grab->scroller);
  if (grab->mode == UiGrab::Mode::press && length(travel) > drag_threshold) {
    const bool slides = index >= 0 && view->nodes[index].kind == WidgetKind::slider && !view->nodes[index].disabled;
    if (slides && (travel.x >= travel.y || scroller < 0)) {
      grab->mode = UiGrab::Mode::slide;
    } else if (scroller >= 0 && (finger != UiGrab::mouse || index < 0)) {
      grab->mode = UiGrab::Mode::drag;
      moved = point.y - grab->start.y;
    }
  }
  if (grab->mode == UiGrab::Mode::slide && index >= 0) {
    point_at(*view, index, point);
  } else if (grab->mode == UiGrab::Mode::drag) {
    grab->dragged -= moved;
    scroll_outward(*view, scroller, -moved);
  } else if (grab->mode == UiGrab::Mode::thumb && scroller >= 0 && view->nodes[scroller].scrolls()) {
    const UiNode& node = view->nodes[scroller];
    const float room = node.rect.size().y - 8 - scroll_thumb(node).size().y;
    scroll_by(*view, scroller, moved * node.overflow / std::max(room, 1.f));
  }
  return true;
}

bool UiState::pointer_up(int finger, bool cancelled) {
  const auto found = std::ranges::find(grabs, finger, &UiGrab::finger);
  if (found == grabs.end()) return false;
  const UiGrab grab = *found;
  grabs.erase(found);
  UiView* view = view_numbered(grab.view);
  if (cancelled || view == nullptr) return true;
  const int index = view->index_of(grab.node), scroller = view->index_of(grab.scroller);
  if (grab.mode == UiGrab::Mode::drag && scroller >= 0 && !preferences.reduced_motion) {
    view->memory_of(view->nodes[scroller]).speed = grab.speed;
  }
  if (grab.mode != UiGrab::Mode::press || index < 0) return true;
  // A first touch makes controls larger, which may move this one from under the finger.
  const UiHit under = hit(grab.at);
  const bool still = distance(grab.at, grab.start) <= drag_threshold;
  const UiView* modal = front_modal();
  if ((under.view == view && under.index == index) || (still && (modal == nullptr || modal == view))) {
    point_at(*view, index, grab.at);
  }
  return true;
}

void UiState::glide(float seconds) {
  if (!(seconds > 0)) return;
  for (UiGrab& grab : grabs) grab.speed = damp(grab.speed, std::exchange(grab.dragged, 0) / seconds, 25, seconds);
  const UiView* modal = front_modal();
  for (const auto& view : views) {
    int steered = -1;
    for (int index = 0; view->shown && index < std::ssize(view->nodes); ++index) {
      if (view->nodes[index].id == view->focus && view->nodes[index].scroller >= 0)
        steered = view->nodes[index].scroller;
      if (!view->nodes[index].scrolls()) continue;
      if (steered < 0) steered = index;
      float& speed = view->memory_of(view->nodes[index]).speed;
      speed = abs(speed) > 20 && scroll_by(*view, index, speed * seconds) ? damp(speed, 0, 4, seconds) : 0;
    }
    if (view.get() == modal) scroll_outward(*view, steered, scroll_stick * 900 * seconds);
  }
}

bool UiState::take(const MouseButtonEvent& event) {
  if (!event.down) {
    if (event.button == MouseButton::left) pointer_up(UiGrab::mouse, false);
    return false;
  }
  if (!mouse || devices.lock().locked()) return front_modal() != nullptr;
  const Vec2 point = *mouse / screen.scale;
  return event.button == MouseButton::left ? pointer_down(UiGrab::mouse, point) : hit(point).view != nullptr;
}

bool UiState::take(const MouseMoveEvent& event) {
  mouse = event.position;
  return pointer_moved(UiGrab::mouse, event.position / screen.scale);
}

bool UiState::take(const WheelEvent& event) {
  if (!mouse || devices.lock().locked()) return front_modal() != nullptr;
  const UiHit found = hit(*mouse / screen.scale);
  if (found.view != nullptr) scroll_outward(*found.view, scroller_at(found), -64.f * event.notches);
  return found.view != nullptr;
}

bool UiState::take(const TouchEvent& event) {
  const Vec2 point = event.position / screen.scale;
  const int finger = event.finger == UiGrab::mouse ? std::numeric_limits<int>::min() : event.finger;
  if (event.phase == TouchPhase::began) return pointer_down(finger, point);
  if (event.phase == TouchPhase::moved) return pointer_moved(finger, point);
  if (event.phase == TouchPhase::ended) pointer_moved(finger, point);
  return pointer_up(finger, event.phase == TouchPhase::cancelled);
}

}  // namespace reprise::detail
