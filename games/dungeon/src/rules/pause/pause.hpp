#pragma once

#include "rules/run/run.hpp"

namespace dungeon {

struct Pause {
  bool on = false;
  /// True for the first step after a pause, which sees the presses that were made during it.
  bool ending = false;
};

/// It must run every tick, since a paused world takes no steps.
void toggle_pause(World& world, Pause& pause, const Run& run, const Input& input);

}  // namespace dungeon
