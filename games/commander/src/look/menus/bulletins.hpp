#pragma once

#include "rules/basics.hpp"

namespace commander {

/// Words that come and go: subtitles, the answers to the mode, view and stance keys, and refusals.
void add_bulletins(Game& game);

}  // namespace commander
