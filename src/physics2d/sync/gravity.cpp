// The world's settings and its gravity fields.

#include <algorithm>

#include "physics2d/simulation.hpp"

namespace reprise {
namespace physics {
namespace {

bool same_field(const PlacedField& a, const PlacedField& b) { return a.center == b.center && a.field == b.field; }

Vec2 field_center(const World& world, Entity entity) {
  Entity owner;
  const Stance stance = stance_below(world, entity, owner);
  return owner ? Stance::of(world.get<Transform>(owner)).pose().to_world(stance.position) : stance.position;
}

void take_settings(Simulation& simulation) {
  State& state = simulation.state;
  const PhysicsSettings2D& given = simulation.world.resource<const PhysicsSettings2D>();
  if (given == state.settings) return;
  if (const auto fault = validate(given)) {
    simulation.refuse({}, *fault, "The change was undone");
    simulation.world.set_resource(state.settings);
    return;
  }
  const bool rescales = given.units_per_metre != state.settings.units_per_metre;
  const bool wakes = rescales || given.gravity != state.settings.gravity;
  state.settings = given;
  for (u32 slot = 1; wakes && slot < state.bodies.size(); ++slot) {
    if (!simulation.is_dynamic(slot)) continue;
    simulation.stir(slot);
    const BodySetup setup = state.setups[slot];
    if (rescales) state.setups.edit()[slot].mass = weigh(simulation.world, setup.entity, setup.options);
  }
  simulation.cache.is_stale = rescales;
  Cache::of(state, simulation.cache.down);
}

}  // namespace

void sync_gravity(Simulation& simulation) {
  take_settings(simulation);
  State& state = simulation.state;
  std::vector<PlacedField>& fields = simulation.scratch.fields;
  fields.clear();
  simulation.world.each<With<Transform>>([&](Entity entity, const GravityField2D& field) {
    const PlacedField placed{field, field_center(simulation.world, entity)};
    const bool is_known = fields.size() < state.fields.size() && same_field(placed, state.fields[fields.size()]);
    std::optional<std::string> fault = is_known ? std::nullopt : validate(field);
    if (!std::isfinite(placed.center.x + placed.center.y)) fault = "Transform.position must be numbers.";
    if (!fault) return fields.push_back(placed);
    simulation.refuse(entity, *fault, "The gravity field was removed");
    simulation.world.remove<GravityField2D>(entity);
  });
  if (std::ranges::equal(fields, state.fields, same_field)) return;
  for (u32 slot = 1; slot < state.bodies.size(); ++slot) {
    const Body& body = state.bodies[slot];
    if (!simulation.is_dynamic(slot) || body.is_active()) continue;
    const Vec2 gravity = state.settings.gravity, center = body.stance.pose().to_world(state.setups[slot].mass.center);
    if (detail::gravity_among(fields, gravity, center) != detail::gravity_among(state.fields, gravity, center))
      simulation.stir(slot);
  }
  state.fields = fields;
}

}  // namespace physics

Vec2 gravity_at(const World& world, Vec2 position) {
  detail::require_dimensions(world, "gravity_at", 2);
  std::vector<physics::PlacedField> fields;
  world.each<With<Transform>>([&](Entity entity, const GravityField2D& field) {
    fields.push_back({field, physics::field_center(world, entity)});
  });
  return detail::gravity_among(fields, world.resource<PhysicsSettings2D>().gravity, position);
}

}  // namespace reprise
