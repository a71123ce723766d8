// What intents do to the front modal view.

#include <algorithm>

#include "ui/state.hpp"

namespace reprise::detail {
namespace {

bool lies_in(const UiView& view, int index, int ancestor) {
  return index > ancestor && index < view.nodes[ancestor].end;
}

/// The best node to move to among `scope`'s descendants, or -1. `sign` is -1 for left or up.
int neighbour(const UiView& view, int current, const Rect& from, int scope, int axis, float sign) {
  int best = -1;
  float lowest = Layout::unlimited * Layout::unlimited;
  for (int index = scope + 1; index < view.nodes[scope].end; ++index) {
    const UiNode& node = view.nodes[index];
    if (!node.focusable || index == current) continue;
    Rect to = node.rect;
    if (node.scroller > scope) {
      // Another scroll is entered by what shows of it, and its own is already ruled out.
      if (current >= 0 && lies_in(view, current, node.scroller)) continue;
      const Rect& window = view.nodes[node.scroller].rect;
      if (!to.overlaps(window)) continue;
      to = shared_part(to, window);
    }
    const float ahead = sign > 0 ? to.min[axis] - from.max[axis] : from.min[axis] - to.max[axis];
    const int other = 1 - axis;
    const float aside = std::max(to.min[other] - from.max[other], from.min[other] - to.max[other]);
    if (ahead < -1 || (axis == 0 && aside > ahead)) continue;
    const float cost = ahead + 2 * std::max(aside, 0.f) + 0.01f * abs(to.min[other] - from.min[other]);
    if (cost >= lowest) continue;
    lowest = cost;
    best = index;
  }
  return best;
}

int next_in_order(const UiView& view, int current, int step) {
  const int count = static_cast<int>(view.nodes.size());
  for (int tried = 1; tried < count; ++tried) {
    const int index = (current + count + tried * step) % count;
    if (view.nodes[index].focusable) return index;
  }
  return -1;
}

}  // namespace

void UiState::set_focus(UiView& view, int index) {
  view.focus = view.nodes[index].id;
  view.focus_rank = static_cast<int>(
      std::count_if(view.nodes.begin(), view.nodes.begin() + index, [](const UiNode& node) { return node.focusable; }));
  for (int scroller = view.nodes[index].scroller; scroller >= 0; scroller = view.nodes[scroller].scroller) {
    const Rect wanted = view.nodes[index].rect.grown(24), window = view.nodes[scroller].rect;
    scroll_by(view, scroller, std::min(wanted.min.y - window.min.y, std::max(wanted.max.y - window.max.y, 0.f)));
  }
}

void UiState::settle_focus(UiView& view) {
  // A scroll with no control in it takes the focus itself, so that keys can move it.
  int last_focusable = static_cast<int>(view.nodes.size());
  for (int index = last_focusable - 1; index >= 0; --index) {
    UiNode& node = view.nodes[index];
    if (node.scrolls() && last_focusable >= node.end) node.focusable = true;
    if (node.focusable) last_focusable = index;
  }
  if (const int wanted = view.index_of(wanted_focus); wanted >= 0) {
    wanted_focus = 0;
    return set_focus(view, wanted);
  }
  const int current = view.index_of(view.focus);
  if (view.focus_rank >= 0 && current >= 0 && view.nodes[current].focusable) return;
  int chosen = -1;
  for (int index = 0, rank = 0; index < std::ssize(view.nodes); ++index) {
    const UiNode& node = view.nodes[index];
    if (!node.focusable) continue;
    if (rank++ <= std::max(view.focus_rank, 0) || (view.focus_rank < 0 && node.wants_focus)) chosen = index;
  }
  view.focus = 0;
  if (chosen >= 0) set_focus(view, chosen);
}

void UiState::move_focus(UiView& view, UiIntent intent, bool repeated) {
  const int current = view.index_of(view.focus);
  if (current < 0) return;
  const UiNode& node = view.nodes[current];
  int found = -1;
  if (intent == UiIntent::next || intent == UiIntent::previous) {
    found = next_in_order(view, current, intent == UiIntent::next ? 1 : -1);
  } else {
    const int axis = intent == UiIntent::up || intent == UiIntent::down ? 1 : 0;
    const float sign = intent == UiIntent::left || intent == UiIntent::up ? -1 : 1;
    Rect from = node.rect;
    for (int scope = node.scrolls() ? current : std::max(node.scroller, 0);;
         scope = std::max(view.nodes[scope].scroller, 0)) {
      found = neighbour(view, current, from, scope, axis, sign);
      if (found >= 0) break;
      // Whatever lies past the last control is shown before the focus leaves.
      if (axis == 1 && scroll_by(view, scope, sign * 80)) return;
      if (scope == 0) break;
      const Rect& window = view.nodes[scope].rect;
      from = {clamp(from.min, window.min, window.max), clamp(from.max, window.min, window.max)};
    }
    // A fresh press goes round from the bottom to the top, and a held one stops there.
    if (found < 0 && axis == 1 && !repeated) {
      found = next_in_order(view, sign > 0 ? 0 : static_cast<int>(view.nodes.size()), static_cast<int>(sign));
    }
  }
  if (found < 0 || found == current) return;
  set_focus(view, found);
  sound("tick");
}

void UiState::press(UiView& view, int index) {
  const UiNode& node = view.nodes[index];
  if (node.disabled) return sound("error");
  if (!node.is_control() || node.kind == WidgetKind::slider) return;
  if (node.kind != WidgetKind::choice && node.kind != WidgetKind::tabs) sound("click");
  dipped = node.id;
  dipped_until = now + 0.1;
  deliver({view.serial, node.id, UiIntent::accept});
}

void UiState::act(UiIntent intent, bool repeated) {
  using enum UiIntent;
  if (editing.view != 0 && !editing.grid) {
    if (intent == back) return end_editing();
    if (intent != up && intent != down && intent != next && intent != previous) {
      return deliver({editing.view, editing.node, intent});
    }
    end_editing();
  }
  UiView* view = front_modal();
  if (view == nullptr) return;
  const int current = view->index_of(view->focus);
  if (intent == back) {
    if (view->asks_back) return deliver({view->serial, 0, back});
    if (view != top_scene() || !view->options.closable) return;
    sound("click");
    owner.pop();
    refresh();
  } else if (intent == next_tab || intent == previous_tab) {
    const auto tabs = std::ranges::find(view->nodes, WidgetKind::tabs, &UiNode::kind);
    if (tabs != view->nodes.end()) deliver({view->serial, tabs->id, intent});
  } else if (current >= 0 && intent == accept) {
    press(*view, current);
  } else if (current >= 0 && intent <= previous) {
    const WidgetKind kind = view->nodes[current].kind;
    const bool adjusts = kind == WidgetKind::slider || kind == WidgetKind::choice || kind == WidgetKind::tabs;
    if (adjusts && (intent == left || intent == right)) return deliver({view->serial, view->focus, intent});
    move_focus(*view, intent, repeated);
  }
}

}  // namespace reprise::detail
