#include <algorithm>

#include <reprise/input/touch.hpp>

namespace reprise {
namespace {

// In units of a phone whose short side is 390.
constexpr float phone_side = 390, largest_scale = 1.6f;
constexpr float edge_margin = 20;
constexpr float big_radius = 40, small_radius = 28, corner_radius = 22, stick_radius = 52;
/// From the first button to each of the others, which lie in an arc above and to its left.
constexpr std::array<std::array<float, 2>, 4> button_offsets{{{0, 0}, {-86, 10}, {-62, -62}, {10, -86}}};

const Action* first_with(std::span<const Action> actions, OnTouch kind, OnTouch or_kind) {
  const auto found = std::ranges::find_if(
      actions, [&](const Action& each) { return each.binding.touch == kind || each.binding.touch == or_kind; });
  return found == actions.end() ? nullptr : &*found;
}

std::vector<const Action*> thumb_buttons(std::span<const Action> actions) {
  std::vector<const Action*> chosen;
  for (const Action& action : actions) {
    const OnTouch touch = action.binding.touch;
    if (chosen.size() == button_offsets.size() || (touch != OnTouch::button && touch != OnTouch::big_button)) continue;
    const bool leads = touch == OnTouch::big_button && (chosen.empty() || chosen[0]->binding.touch != touch);
    chosen.insert(leads ? chosen.begin() : chosen.end(), &action);
  }
  return chosen;
}

Rect square_around(Vec2 center, float radius) { return Rect::around(center, Vec2(2 * radius)); }

}  // namespace

TouchLayout lay_out_touch(std::span<const Action> actions, const TouchScreen& screen) {
  const Rect safe{{screen.safe.left, screen.safe.top}, screen.size - Vec2(screen.safe.right, screen.safe.bottom)};
  const float unit = std::min(std::min(screen.size.x, screen.size.y) / phone_side, largest_scale * screen.density);
  const Rect inner = safe.grown(-edge_margin * unit);
  TouchLayout layout;

  Rect cluster{inner.max, inner.max};
  for (const Action* action : thumb_buttons(actions)) {
    const auto [x, y] = button_offsets[layout.buttons.size()];
    const bool big = layout.buttons.empty() && action->binding.touch == OnTouch::big_button;
    const Vec2 center = inner.max + (Vec2(x, y) - big_radius) * unit;
    const float radius = (big ? big_radius : small_radius) * unit;
    layout.buttons.push_back(
        {action->name, action->label(), big ? OnTouch::big_button : OnTouch::button, center, radius});
    cluster.min = min(cluster.min, center - radius);
  }
  const bool has_cluster = !layout.buttons.empty();

  const float reach = stick_radius * unit, middle = screen.size.x / 2;
  const auto add_stick = [&](const Action& action, const Rect& zone, Vec2 rest) {
    layout.sticks.push_back({action.name, zone, rest, reach, rest, rest});
    layout.reserved.push_back(square_around(rest, reach));
  };
  if (const Action* action = first_with(actions, OnTouch::stick, OnTouch::analog_stick)) {
    add_stick(*action, {{0, 0}, {middle, screen.size.y}}, {inner.min.x + reach, inner.max.y - reach});
  }
  if (const Action* action = first_with(actions, OnTouch::second_stick, OnTouch::second_stick)) {
    // Beside the buttons where the right half has room, or else above them.
    const float gap = has_cluster ? edge_margin * unit : 0;
    const bool beside = cluster.min.x - gap - 2 * reach >= middle;
    const Vec2 corner = beside ? Vec2(cluster.min.x - gap, inner.max.y) : Vec2(inner.max.x, cluster.min.y - gap);
    add_stick(*action, {{middle, 0}, screen.size}, corner - reach);
  }
  if (has_cluster) layout.reserved.push_back(cluster);

  if (const Action* action = first_with(actions, OnTouch::corner_button, OnTouch::corner_button)) {
    const float radius = corner_radius * unit, inset = radius + edge_margin * unit / 2;
    const Vec2 center{safe.max.x - inset, safe.min.y + inset};
    layout.buttons.push_back({action->name, action->label(), OnTouch::corner_button, center, radius});
    layout.reserved.push_back(square_around(center, radius));
  }
  return layout;
}

}  // namespace reprise
