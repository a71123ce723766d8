#pragma once

#include "rules/basics.hpp"

namespace metroidvania {

/// Lets go of a toggled button once holding it does nothing, so that the player's next press isn't spent on that.
void add_toggles(Game& game);

}  // namespace metroidvania
