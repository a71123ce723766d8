#pragma once

// Where a figure can be struck, and by whom.

#include <reprise/melee/timeline.hpp>

#include "rules/basics.hpp"

namespace commander {

HurtCapsule hurt_capsule_of(const World& world, Entity figure);
Vec3 chest_of(const World& world, Entity figure);
/// No piece and no bank stands between them.
bool in_arms_way(const World& world, Entity figure, Entity other);

}  // namespace commander
