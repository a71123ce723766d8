#pragma once

// Who may attack the commander.

#include "rules/combat/attacks.hpp"

namespace commander {

/// From 0 to 1. It is the same for a figure all through an epoch.
float ring_roll(Entity figure, u64 epoch);

/// Takes over the nearest few enemies, and gives back those who have fallen, been left behind or have a soldier to
/// fight. His death and the battle's end give back all. Returns how many it holds, and would if it had room.
int gather_ring(World& world, Entity hero, Ring& ring);
void choose_pressers(const World& world, Entity hero, Ring& ring, int crowd);

}  // namespace commander
