#pragma once

#include <reprise/controllers3d.hpp>

namespace reprise::detail {

void add_intent_system_3d(World& world);
void move_character_3d(World& world, Entity entity, Character3D& hero, const Intent3D& intent);
void drive_vehicle(World& world, Entity entity, ArcadeVehicle& car, const Intent3D& intent);
/// "Entity 'hero'", to start a message with.
std::string name_in_message(const World& world, Entity entity);

/// A query's filter asks only whether `other` is in this surface's mask. This asks it the other way round.
inline bool is_met_by(const World& world, const Surface3D& surface, Entity other) {
  const auto* collider = world.find<Collider3D>(other);
  return collider != nullptr && (collider->surface.mask & surface.layer) != 0;
}

/// The part of `v` that is square to `axis`, whose length is 1.
inline Vec3 square_to(Vec3 v, Vec3 axis) { return v - axis * dot(v, axis); }

}  // namespace reprise::detail
