#pragma once

#include <unordered_set>

#include <reprise/lab/lab.hpp>

namespace reprise::lab::explore {

/// What came of looking for a way on from one state.
struct Trial {
  /// No new goal and no end of the run was reached, and the new ground had all but run out.
  bool is_dead_end = false;
  u64 steps = 0;
  /// For a dead end, the novelty keys that can be reached from it.
  std::unordered_set<u64> ground;
};

/// Whether the lab says enough about the game for it to have dead ends.
bool can_have_dead_ends(const Lab& lab, const Game& game);
/// Searches from the game's state for up to `Playtest::dead_end_steps`. The same state always gives the same result.
Trial try_to_go_on(const Lab& lab, const Game& game, unsigned threads = 1);
/// Whether a search of up to this many steps really reaches a goal that doesn't hold yet, and never loses on the way.
/// True, too, of a game that is won or has met all its goals.
bool reaches_a_goal(const Lab& lab, const Game& game, u64 steps);

}  // namespace reprise::lab::explore
