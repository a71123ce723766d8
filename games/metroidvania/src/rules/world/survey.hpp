#pragma once

// What the hero learns for the map, and which of a section's regions she is in.

#include "rules/run/run.hpp"

namespace metroidvania {

struct Hero;

struct Surveyor {
  /// Among the section's: the one that she was last in.
  int cell = -1;
};

void survey(Hero& hero);
/// An exit that has been gone through is known, and isn't blocked.
void note_crossing(World& world, const InMap& exit);

}  // namespace metroidvania
