#pragma once

#include "rules/basics.hpp"

namespace commander {

/// Lists the game's actions, and keeps the devices in step with the mode.
void add_actions(Game& game);

}  // namespace commander
