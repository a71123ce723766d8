// From pixels to places and units. It goes by where the rules have them, so a click means the same at any frame rate.

#include <algorithm>

#include "look/overhead/overhead.hpp"
#include "rules/field/field.hpp"

namespace commander {
namespace {

/// Visits each living figure that is in front of the camera, with its unit and its pixel.
void each_figure_seen(const World& world, const Overhead& overhead, auto visit) {
  world.each([&](Entity figure, const Fighter& fighter, const Body& body) {
    if (!fighter.alive() || fighter.weapon == Weapon::none) return;
    const Vec3 chest = field_of(world).above_ground(body.at, overhead_tuning::chest_height);
    if (const std::optional<Vec2> pixel = overhead.projection.world_to_screen(chest)) visit(figure, body, *pixel);
  });
}

}  // namespace

Vec2 cursor_of(const Overhead& overhead, const Devices& devices) {
  const bool has_mouse = devices.last_used() != DeviceKind::pad && overhead.mouse != Vec2(-1);
  return has_mouse ? overhead.mouse : overhead.projection.viewport.center();
}

Vec3 ground_under(const World& world, const Overhead& overhead, Vec2 pixel) {
  constexpr float reach = 300;
  const Field& field = field_of(world);
  const Ray ray = overhead.projection.screen_to_ray(pixel);
  return ray.origin + ray.direction * field.ground_distance(ray.origin, ray.direction, reach);
}

std::optional<Rect> banner_box(const World& world, const Overhead& overhead, const UnitFacts& unit) {
  const std::optional<Vec2> foot =
      overhead.projection.world_to_screen(field_of(world).above_ground(unit.at, overhead_tuning::banner_lift));
  if (!foot) return {};
  const Vec2 size = overhead_tuning::banner_size * overhead.mark_scale();
  return Rect::at(*foot - size * Vec2(0.5f, 1), size);
}

Entity unit_under(const World& world, const Overhead& overhead, Vec2 pixel) {
  Entity found;
  for (const Entity unit : standing_units(world)) {
    const std::optional<UnitFacts> facts = facts_of_unit(world, unit);
    const std::optional<Rect> banner = facts ? banner_box(world, overhead, *facts) : std::nullopt;
    if (banner && banner->contains(pixel)) found = unit;
  }
  if (found != Entity{}) return found;
  float nearest = overhead_tuning::pick_radius * overhead.mark_scale();
  each_figure_seen(world, overhead, [&](Entity figure, const Body&, Vec2 seen) {
    if (distance(seen, pixel) >= nearest || !facts_of_unit(world, unit_of(world, figure))) return;
    nearest = distance(seen, pixel);
    found = unit_of(world, figure);
  });
  return found;
}

std::optional<Rect> drag_box(const Overhead& overhead, Vec2 cursor) {
  if (!overhead.drag_from) return {};
  const std::optional<Vec2> corner = overhead.projection.world_to_screen(*overhead.drag_from);
  if (!corner || distance(*corner, cursor) < overhead_tuning::least_drag * overhead.mark_scale()) return {};
  return Rect{min(*corner, cursor), max(*corner, cursor)};
}

std::vector<Entity> our_units_in(const World& world, const Overhead& overhead, const Rect& pixels) {
  std::vector<Entity> units;
  each_figure_seen(world, overhead, [&](Entity figure, const Body& body, Vec2 seen) {
    if (body.team != Team::ours || !pixels.contains(seen)) return;
    const Entity unit = unit_of(world, figure);
    if (std::ranges::count(units, unit) == 0 && facts_of_unit(world, unit)) units.push_back(unit);
  });
  return units;
}

}  // namespace commander
