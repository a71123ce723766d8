#include "look/menus/map/steering.hpp"

#include "look/menus/map/chart.hpp"
#include "look/menus/tabs/tabs.hpp"

namespace metroidvania {
namespace {

using MapOrder = MapSteering::Order;

struct MapControl {
  MapOrder order;
  std::string_view key;
  PadButton button;
};

constexpr std::array<MapControl, 9> map_controls{{{MapOrder::west, "Left", PadButton::left},
                                                  {MapOrder::east, "Right", PadButton::right},
                                                  {MapOrder::north, "Up", PadButton::up},
                                                  {MapOrder::south, "Down", PadButton::down},
                                                  {MapOrder::find_hero, "C", PadButton::x},
                                                  {MapOrder::find_objective, "V", PadButton::y},
                                                  {MapOrder::confirm, "Enter", PadButton::a},
                                                  {MapOrder::confirm, "Space", PadButton::a},
                                                  {MapOrder::back, "Escape", PadButton::b}}};
constexpr std::array<std::string_view, 2> zoom_keys{"Z", "X"};
constexpr std::array<std::string_view, 7> selecting_keys{"Enter", "Space", "Escape", "Up", "Down", "Left", "Right"};
/// In the UI's units a second, and doublings a second.
constexpr float pan_speed = 620, zoom_speed = 1.8f;
constexpr float map_dead_zone = 0.25f;

/// The nearest that lies that way, or with no way, the nearest of all. A passage is only a dot, and is passed over.
int nearest_mark(const std::vector<MapMark>& marks, Vec2 from, Vec2 way, float within = 1e9f) {
  int best = -1;
  for (int index = 0; index < std::ssize(marks); ++index) {
    const Vec2 apart = marks[index].at - from;
    const float ahead = dot(apart, way);
    if (marks[index].kind == MarkKind::passage || (way != Vec2(0) && ahead < 0.01f)) continue;
    const float cost = ahead + 2 * length(apart - way * ahead);
    if (cost > within) continue;
    within = cost;
    best = index;
  }
  return best;
}

void select_mark(Ui& ui, MapSteering& map, const std::vector<MapMark>& marks, int index) {
  const bool exists = index >= 0 && index < std::ssize(marks);
  ui.views().sound(exists ? "tick" : "error");
  if (!exists) return;
  map.selected = index;
  map.goal = marks[index].at;
}

void confirm_mark(Ui& ui, const MapMark& mark) {
  ui.views().sound("click");
  if (const int journey = journey_to(ui.world(), mark); journey >= 0) return tap_choice(ui, "travel", journey);
  std::optional<Vec2>& pin = ui.service<Chart>().pin;
  pin = pin == mark.at ? std::nullopt : std::optional(mark.at);
}

void obey_order(Ui& ui, MapSteering& map, const std::vector<MapMark>& marks, MapOrder order) {
  constexpr std::array<Vec2, 4> ways{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
  switch (order) {
    case MapOrder::find_hero:
      map.goal = hero_on_atlas(ui.world());
      map.zoom = MapSteering::usual_zoom;
      map.selected = -1;
      return ui.views().sound("tick");
    case MapOrder::find_objective:
      return select_mark(
          ui, map, marks,
          static_cast<int>(std::ranges::find(marks, MarkKind::objective, &MapMark::kind) - marks.begin()));
    case MapOrder::confirm:
      if (map.selected >= 0) return confirm_mark(ui, marks[map.selected]);
      return select_mark(ui, map, marks, nearest_mark(marks, map.goal, {}));
    case MapOrder::back:
      if (std::exchange(map.selected, -1) < 0) ui.views().focus(strip_key);
      return ui.views().sound("tick");
    case MapOrder::closer:
    case MapOrder::further:
      map.zoom *= order == MapOrder::closer ? 1.2f : 1 / 1.2f;
      return;
    default:
      return select_mark(ui, map, marks, nearest_mark(marks, map.goal, ways[static_cast<int>(order)]));
  }
}

/// With only the arrows or the mouse bound, it is the game's own.
Key pan_key(const Bindings& bindings, ActionPart part) {
  const BindingSlot slot{"move", DeviceFamily::keyboard, part};
  for (const PhysicalInput input : bindings.inputs(slot)) {
    const auto key = static_cast<Key>(input.code());
    const bool is_key = PhysicalInput::pressed_by(KeyEvent{key, true}) == input;
    if (is_key && std::ranges::count(selecting_keys, input.name()) == 0) return key;
  }
  return key_named(bindings.defaults(slot).front().name());
}

Rect atlas_bounds(const World& world) {
  Rect all = Rect::at(hero_on_atlas(world), {});
  for (const SectionDef& section : content_of(world).sections) {
    all = {min(all.min, Vec2(section.atlas)), max(all.max, Vec2(section.atlas + section.size))};
  }
  return all;
}

}  // namespace

int journey_to(const World& world, const MapMark& mark) {
  if (screen_of(world) != Screen::terminal || mark.id == world.resource<Flow>().terminal) return -1;
  const std::vector<Place> places = destinations(world);
  const auto found = std::ranges::find_if(places, [&](const Place& place) { return place.checkpoint->id == mark.id; });
  return found == places.end() ? -1 : static_cast<int>(found - places.begin());
}

MapPanning::MapPanning(const Bindings& bindings)
    : keys{pan_key(bindings, ActionPart::up), pan_key(bindings, ActionPart::left), pan_key(bindings, ActionPart::down),
           pan_key(bindings, ActionPart::right)} {
  const std::vector<PhysicalInput>& sticks = bindings.inputs({"move", DeviceFamily::pad, ActionPart::stick});
  right_stick = !sticks.empty() && sticks.front() == PhysicalInput::pad("right_stick");
}

bool MapPanning::takes(std::string_view key) const { return std::ranges::count(keys, key_named(key)) > 0; }

void MapSteering::open(const World& world) { *this = {.centre = hero_on_atlas(world), .goal = hero_on_atlas(world)}; }

bool MapSteering::hear(const DeviceEvent& event, bool focused, const Bindings& bindings) {
  const auto order = [&](auto matches) {
    const auto found = std::ranges::find_if(map_controls, matches);
    if (found != map_controls.end()) orders.push_back(found->order);
    return found != map_controls.end();
  };
  if (const auto* key = std::get_if<KeyEvent>(&event)) {
    keys[static_cast<std::size_t>(key->key)] = key->down && focused;
    return key->down && focused &&
           (std::ranges::count(MapPanning(bindings).keys, key->key) > 0 ||
            std::ranges::count(zoom_keys, key->key, key_named) > 0 ||
            order([&](const MapControl& control) { return key_named(control.key) == key->key; }));
  }
  if (const auto* pad = std::get_if<PadButtonEvent>(&event)) {
    return pad->down && focused && order([&](const MapControl& control) { return control.button == pad->button; });
  }
  if (const auto* axis = std::get_if<PadAxisEvent>(&event)) {
    // The UI must hear the stick come back, or it would go on repeating the move that brought the focus here.
    const bool taken = focused && abs(axis->value) > map_dead_zone;
    axes[static_cast<std::size_t>(axis->axis) % axes.size()] = taken ? axis->value : 0;
    return taken;
  }
  if (const auto* wheel = std::get_if<WheelEvent>(&event); wheel != nullptr && focused) {
    orders.push_back(wheel->notches > 0 ? Order::closer : Order::further);
    return true;
  }
  if (const auto* button = std::get_if<MouseButtonEvent>(&event)) {
    dragging = button->down;
    if (dragging) pressed_at = mouse;
  }
  if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
    mouse = move->position;
    if (dragging && focused) dragged += move->motion;
  }
  if (std::holds_alternative<FocusLostEvent>(event) || std::holds_alternative<PadConnectionEvent>(event)) {
    keys = {};
    axes = {};
    dragging = false;
  }
  return false;
}

void MapSteering::steer(Ui& ui, const std::vector<MapMark>& marks) {
  if (selected >= std::ssize(marks)) selected = -1;
  for (const Order order : std::exchange(orders, {})) obey_order(ui, *this, marks, order);
  const float seconds = clamp(ui.time() - std::exchange(steered_at, ui.time()), 0, 0.1f);
  const MapPanning panning(ui.service<Devices>().bindings());
  const auto held = [&](Key key) { return keys[static_cast<std::size_t>(key)] ? 1.f : 0.f; };
  const auto zooms = [&](std::string_view key) { return panning.takes(key) ? 0 : held(key_named(key)); };
  const auto axis = [&](PadAxis which) { return axes[static_cast<std::size_t>(which)]; };
  const float closing = axis(PadAxis::right_trigger) - axis(PadAxis::left_trigger) + zooms("X") - zooms("Z");
  zoom = clamp(zoom * std::exp2(zoom_speed * closing * seconds), least_zoom, most_zoom);

  const auto [up, left, down, right] = panning.keys;
  const Vec2 stick = panning.right_stick ? Vec2(axis(PadAxis::right_x), axis(PadAxis::right_y))
                                         : Vec2(axis(PadAxis::left_x), axis(PadAxis::left_y));
  const Vec2 lean = stick + Vec2(held(right) - held(left), held(down) - held(up));
  const Vec2 pan = clamp_length(lean, 1) * pan_speed * seconds - std::exchange(dragged, {}) / ui.scale();
  if (pan != Vec2(0)) {
    const Rect bounds = atlas_bounds(ui.world());
    goal = centre = clamp(centre + pan / zoom, bounds.min, bounds.max);
    selected = -1;
  }
  centre = lerp(centre, goal, ui.service<Preferences>().reduced_motion ? 1 : std::min(14 * seconds, 1.f));
}

void MapSteering::click(Ui& ui, const std::vector<MapMark>& marks) {
  // That was a drag.
  if (distance(mouse, pressed_at) > 8) return;
  const int index = nearest_mark(marks, centre + (mouse - middle) / ui.scale() / zoom, {}, 30 / zoom);
  if (index >= 0) index == selected ? confirm_mark(ui, marks[index]) : select_mark(ui, *this, marks, index);
}

}  // namespace metroidvania
