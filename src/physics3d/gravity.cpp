// The world's settings and its gravity fields.

#include <utility>

#include <reprise/core/values.hpp>

#include "physics3d/simulation.hpp"

namespace reprise {
namespace physics3d {
namespace {

Vec3 field_center(const World& world, Entity entity) {
  Entity owner;
  const Stance stance = stance_below(world, entity, owner);
  return owner ? Stance::of(world.get<Transform>(owner)).to_world(stance.position) : stance.position;
}

PhysicsSettings3D take_settings(Simulation& simulation) {
  const PhysicsSettings3D& given = simulation.world.resource<const PhysicsSettings3D>();
  const Fault fault = given == simulation.ledger.settings ? Fault() : validate(given);
  if (!fault) return given;
  simulation.refuse({}, *fault, "The change was undone");
  return simulation.world.set_resource(simulation.ledger.settings);
}

std::vector<PlacedField> take_fields(Simulation& simulation) {
  const std::vector<PlacedField>& known = simulation.ledger.fields;
  std::vector<PlacedField> fields;
  simulation.world.each<With<Transform>>([&](Entity entity, const GravityField3D& field) {
    const PlacedField placed{field, field_center(simulation.world, entity)};
    Fault fault = fields.size() < known.size() && placed == known[fields.size()] ? Fault() : validate(field);
    if (!fault) fault = transform_fault({placed.center});
    if (!fault) return fields.push_back(placed);
    simulation.refuse(entity, *fault, "The gravity field was removed");
    simulation.world.remove<GravityField3D>(entity);
  });
  return fields;
}

}  // namespace

void sync_gravity(Simulation& simulation) {
  Ledger& ledger = simulation.ledger;
  const Vec3 old_gravity = std::exchange(ledger.settings, take_settings(simulation)).gravity;
  const std::vector<PlacedField> old_fields = std::exchange(ledger.fields, take_fields(simulation));
  const bool wakes_all = old_gravity != ledger.settings.gravity;
  if (!wakes_all && old_fields == ledger.fields) return;
  for (u32 slot = 0; slot < ledger.bodies.size(); ++slot) {
    const Body& body = ledger.bodies[slot];
    if (!body.asleep) continue;
    const Vec3 center = body.stance.to_world(mass_in(simulation.mirror, slot).center);
    if (wakes_all || detail::gravity_among(ledger.fields, old_gravity, center) !=
                         detail::gravity_among(old_fields, old_gravity, center)) {
      wake(simulation.mirror, slot);
    }
  }
}

}  // namespace physics3d

Vec3 gravity_at(const World& world, Vec3 position) {
  detail::require_dimensions(world, "gravity_at", 3);
  std::vector<physics3d::PlacedField> fields;
  world.each<With<Transform>>([&](Entity entity, const GravityField3D& field) {
    fields.push_back({field, physics3d::field_center(world, entity)});
  });
  return detail::gravity_among(fields, world.resource<PhysicsSettings3D>().gravity, position);
}

}  // namespace reprise
