#pragma once

// Who may attack the commander.

#include "rules/combat/attacks.hpp"

namespace commander {

/// From 0 to 1. It is the same for a figure all through an epoch.
float ring_roll(Entity figure, u64 epoch);

/// Takes over the enemies who have come near, and gives back those who have fallen or been left behind. His death and
/// the battle's end give back all.
void gather_ring(World& world, Entity hero, Ring& ring);
void choose_pressers(const World& world, Entity hero, Ring& ring);

}  // namespace commander
