#pragma once

#include "rules/run/run.hpp"

namespace dungeon {

/// The module Timing does the pausing.
struct Pause {
  /// True until the end of the first step after a pause, which sees the presses that were made during it.
  bool ending = false;
};

/// Only a run can be paused. It must run every tick, since a paused world takes no steps.
void mind_pause(World& world, Pause& pause, const Run& run, const Input& input);
inline void finish_resuming(Pause& pause) { pause.ending = false; }

}  // namespace dungeon
