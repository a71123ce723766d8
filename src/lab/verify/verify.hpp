#pragma once

#include "lab/games.hpp"
#include "lab/verify/finding.hpp"

namespace reprise::lab {

/// Plays the replay, and finds the first step that doesn't run the same way twice.
Finding verify(const Lab& lab, const Replay& replay);

}  // namespace reprise::lab
