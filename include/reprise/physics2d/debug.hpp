#pragma once

#include <reprise/core/world.hpp>

namespace reprise {

struct DebugLine {
  Vec2 from{}, to{};
  Color color;
};

/// The outline of every collider, coloured by its state, then the joints and the contacts.
std::vector<DebugLine> physics_lines(const World& world);

}  // namespace reprise
