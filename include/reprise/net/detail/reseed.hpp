#pragma once

#include <reprise/core/world.hpp>

namespace reprise::detail {

/// Restarts the random streams of every world in this one's game. Each world's still differ, by its name.
void reseed_worlds(World& world, u64 seed);

}  // namespace reprise::detail
