#pragma once

// Runs a machine. Nothing here samples a pose.

#include "animation/prepared.hpp"

namespace reprise::detail {

/// Phases that were added up step by step fall a little short.
inline constexpr float phase_slack = 1e-4f;

/// Unless it has started.
void start_run(const PreparedMachine& machine, MachineRun& run);
/// With no phase, a looping state that is still fading out takes up where it is.
void enter_state(const PreparedMachine& machine, MachineRun& run, int state, float fade, std::optional<float> phase);
/// How much of its layer's pose one of `run.plays` makes up, when the layer's fade is this.
float weight_of_play(const PreparedMachine& machine, const MachineRun& run, std::size_t play, float fade);
void drop_faded(const PreparedMachine& machine, MachineRun& run, std::size_t layer);

/// Where the parameters would have the state's blend.
inline Vec2 point_wanted(const PreparedState& state, const MachineRun& run) {
  if (state.x < 0) return Vec2(0);
  return state.space.kept_inside({run.parameters[state.x], state.y < 0 ? 0 : run.parameters[state.y]});
}
inline float weight_wanted(const PreparedLayer& layer, const MachineRun& run) {
  return layer.weight_by < 0 ? layer.weight : layer.weight * clamp01(run.parameters[layer.weight_by]);
}

/// Calls `fire(mark)` for each of the state's events up to a phase that isn't in `fired`, and puts it there. In a
/// blend, an event falls between its clips' marks, and counts if those clips have half of the weight.
template <class Fire>
void pass_marks(const PreparedState& state, const ClipWeights& weights, float phase, u32& fired, Fire fire) {
  for (std::size_t at = 0; at < state.marks.size() && state.marks[at].earliest <= phase; ++at) {
    if ((fired >> at & 1U) != 0) continue;
    const StateMark& mark = state.marks[at];
    float sum = 0, weight = 0;
    for (std::size_t clip = 0; clip < mark.phases.size(); ++clip) {
      if (mark.phases[clip] < 0) continue;
      sum += mark.phases[clip] * weights[clip];
      weight += weights[clip];
    }
    if (sum > phase * weight) continue;
    fired |= 1U << at;
    if (weight >= 0.5f) fire(mark);
  }
}

/// One entity's step.
struct MachineStep {
  World& holder;
  bool in_view;
  Entity entity;
  const PreparedMachine& machine;
  /// Of each of the machine's clips, if it reads them.
  std::span<const float> lengths;
  float seconds;
};
void step_run(const MachineStep& step, MachineRun& run);

}  // namespace reprise::detail
