#pragma once

#include "rules/basics.hpp"

namespace metroidvania {

/// Each enemy that the tether doesn't have chooses, attacks, and gives its body its command.
void think(World& world);

}  // namespace metroidvania
