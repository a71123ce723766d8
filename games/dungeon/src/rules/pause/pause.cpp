#include "rules/pause/pause.hpp"

#include "rules/actions.hpp"
#include "rules/edges/edges.hpp"

namespace dungeon {

void toggle_pause(World& world, Pause& pause, const Run& run, const Input& input) {
  const bool playing = run.phase == Phase::playing;
  answer_taps(world, input, "pause", playing);
  pause.ending = false;
  if (!playing || !anyone_pressed(input, "pause")) return;
  pause = {.on = !pause.on, .ending = pause.on};
  world.set_time_scale(pause.on ? 0 : 1);
}

}  // namespace dungeon
