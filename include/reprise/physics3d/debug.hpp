#pragma once

#include <reprise/core/world.hpp>

namespace reprise {

struct DebugLine3D {
  Vec3 from{}, to{};
  Color color;
};

/// The edges of every collider, coloured by its state, then the joints.
std::vector<DebugLine3D> physics_lines_3d(const World& world);

}  // namespace reprise
