#pragma once

// Turns the way that a search came to something into a short replay of it.

#include "lab/explore/faults.hpp"

namespace reprise::lab::explore {

struct Evidence {
  /// Nothing, for a goal.
  std::optional<Fault> fault;
  /// Null, for a fault.
  const Condition* goal = nullptr;
  std::vector<Record> records;
  /// How many steps the search had spent when it first came across it.
  u64 found_after = 0;
  /// How many records there were before shrinking.
  std::size_t found_length = 0;
  /// False when the records didn't show it again, as happens when a game keeps state outside its world.
  bool reproduces = true;
  /// Where the records end, on the playtest's map.
  std::optional<IVec2> square;
  /// The novelty key there.
  u64 key = 0;
};

/// Shrinks the records, which play from the game's state, and fills in what follows from them.
void refine(const Lab& lab, const Game& game, Evidence& evidence, bool shrinks_goals);

}  // namespace reprise::lab::explore
