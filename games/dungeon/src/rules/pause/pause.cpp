#include "rules/pause/pause.hpp"

#include <reprise/action/timing.hpp>

#include "rules/edges/edges.hpp"

namespace dungeon {

void mind_pause(World& world, Pause& pause, const Run& run, const Input& input) {
  const bool playing = run.phase == Phase::playing;
  answer_taps(world, input, "pause", playing);
  if (!playing) set_paused(world, false);
  if (is_paused(world)) pause.ending = true;
}

}  // namespace dungeon
