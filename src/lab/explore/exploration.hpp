#pragma once

#include <reprise/content/image.hpp>

#include "lab/commands.hpp"
#include "lab/explore/evidence.hpp"

namespace reprise::lab::explore {

struct Exploration {
  u64 steps = 0;
  std::size_t cells = 0;
  /// What the archive held at the end.
  std::size_t states = 0;
  std::size_t bytes = 0;
  /// The places where play stalled that were put on trial as dead ends, and those that the steps didn't stretch to.
  int stalls_tried = 0;
  int stalls_untried = 0;
  /// Only those that were reached.
  std::vector<Evidence> goals;
  std::vector<Evidence> faults;
  Image picture;
};

/// Throws BadInput when the call is wrong, or the game lacks what a search needs.
Game game_to_explore(const Lab& lab, const ExploreCall& call);
/// Searches the game, looks into the places where play stalls, and shrinks all that it finds. It writes no file.
Exploration run_exploration(const Lab& lab, const ExploreCall& call);

}  // namespace reprise::lab::explore
