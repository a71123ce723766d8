#pragma once

#include <reprise/lab/trace.hpp>

namespace reprise {

/// Something that is either so or not, of the main world.
struct Condition {
  std::string name;
  std::function<bool(const World&)> holds;
};

/// What `explore`, `batch` and `promote` need to know about a game.
struct Playtest {
  /// Two states with the same key count as the same ground. It is read every few steps, so keep it cheap.
  std::function<u64(const World&)> novelty;
  /// What must be so after every step.
  std::vector<Condition> invariants;
  std::vector<Condition> goals;
  /// Read at the end of each of `batch`'s runs.
  std::vector<Probe> statistics;
  /// The square of a map that the player is on, for the picture of the ground covered. In 3D, give x and z.
  std::function<std::optional<IVec2>(const World&)> square;
  /// Where random play puts a pointer. By default the window in a world of pixels, and otherwise 10 units each way.
  std::optional<Rect> pointer_area;
  /// Actions that random play never works, such as a pause that would waste its steps.
  std::vector<std::string> leaves_alone;
  /// How long play goes on from one kept state, from 8 to 65,536. Fewer suit a game of exact jumps, where most tries
  /// have failed within half a second.
  u32 round_steps = 256;
  /// How many steps a search gets to find a way on from a state, before that is called a dead end. 0 looks for none.
  u64 dead_end_steps = 40'000;
};

}  // namespace reprise
