#pragma once

// This folder holds what 2D and 3D physics share. Each module's header brings it along.

#include <reprise/physics/detail/calls.hpp>

namespace reprise {

enum class Motion : u8 { fixed, kinematic, dynamic };

/// 0 for anything but a dynamic body.
inline float mass_of(const World& world, Entity body) {
  return detail::physics_of(world, "mass_of").mass_of(world, body);
}

/// In the world, as a Transform's position is. For anything but a dynamic body, it is that position.
inline Vec3 center_of_mass(const World& world, Entity body) {
  return detail::physics_of(world, "center_of_mass").center_of_mass(world, body);
}

}  // namespace reprise
