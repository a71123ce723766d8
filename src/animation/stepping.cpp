// One step of a machine: transitions, fades, phases and events.

#include <algorithm>

#include "animation/playing.hpp"

namespace reprise::detail {
namespace {

constexpr int most_loops_a_step = 64;

/// Returns the trigger that it used, if any.
u32 take_exit(const PreparedMachine& machine, MachineRun& run, const StatePlay& play) {
  for (const StateExit& exit : machine.states[play.state].exits) {
    if ((run.triggers & exit.trigger) != exit.trigger) continue;
    if (!play.ended && play.phase + phase_slack < exit.after) continue;
    if (exit.when && !exit.when({machine, machine.parameter_names.keys(), run.parameters.data()})) continue;
    enter_state(machine, run, exit.to, exit.fade, {});
    return exit.trigger;
  }
  return 0;
}

void follow_parameters(const PreparedState& state, const MachineRun& run, StatePlay& play, float seconds) {
  const Vec2 wanted = point_wanted(state, run);
  const bool arrives = state.smoothing <= 0 || distance_squared(play.point, wanted) < 1e-9f;
  play.point = arrives ? wanted : lerp(play.point, wanted, seconds / (seconds + state.smoothing));
}

/// A clip with no length is a pose, and has no say in its blend's.
float length_of_state(const PreparedState& state, const ClipWeights& weights, std::span<const float> lengths) {
  if (state.seconds > 0) return state.seconds;
  if (state.clips.size() == 1) return lengths[state.clips[0]];
  float sum = 0, weight = 0;
  for (std::size_t at = 0; at < state.clips.size(); ++at) {
    sum += lengths[state.clips[at]] * weights[at];
    weight += lengths[state.clips[at]] > 0 ? weights[at] : 0;
  }
  return weight > 0 ? sum / weight : 0;
}

/// Only a layer's own state has events, so a swing that was interrupted never lands. The others get no `layer`.
void advance_play(const MachineStep& step, const MachineRun& run, StatePlay& play, LayerPlay* layer) {
  const PreparedState& state = step.machine.states[play.state];
  if (play.ended && !state.loops) {
    play.advance = 0;
    return;
  }
  ClipWeights weights;
  if (state.seconds == 0 || !state.marks.empty()) state.space.weigh(play.point, weights);
  const auto pass = [&](float phase) {
    if (layer == nullptr) return;
    pass_marks(state, weights, phase + phase_slack, layer->fired, [&](const StateMark& mark) {
      if (layer->weight <= 0) return;
      step.in_view ? step.holder.emit(ViewClipEvent{step.entity, mark.name, state.name})
                   : step.holder.emit(ClipEvent{step.entity, mark.name, state.name});
    });
  };

  const float length = length_of_state(state, weights, step.lengths);
  const float pace = state.speed_by < 0 ? state.speed : state.speed * std::max(run.parameters[state.speed_by], 0.f);
  const float instant = state.loops ? 0 : 1;
  play.advance = std::min(length > 0 ? step.seconds * pace / length : instant,
                          state.loops ? static_cast<float>(most_loops_a_step) : 1 - play.phase);
  play.phase += play.advance;
  for (int loop = 0; play.phase + phase_slack >= 1 && loop <= most_loops_a_step; ++loop) {
    pass(1);
    play.ended = true;
    if (!state.loops) {
      play.phase = 1;
      if (layer == nullptr) return;
      return step.in_view ? step.holder.emit(ViewStateEnded{step.entity, state.name})
                          : step.holder.emit(StateEnded{step.entity, state.name});
    }
    play.phase = std::max(play.phase - 1, 0.f);
    if (layer != nullptr) layer->fired = 0;
  }
  pass(play.phase);
}

}  // namespace

void step_run(const MachineStep& step, MachineRun& run) {
  const PreparedMachine& machine = step.machine;
  const int layer_count = static_cast<int>(machine.layers.size());
  StatePlay* plays = run.plays.data();
  u32 used = 0;
  for (int at = 0; at < layer_count; ++at) {
    LayerPlay& layer = run.layers[at];
    if (layer.fade >= 1 && run.plays.size() > layer_count) drop_faded(machine, run, at);
    used |= take_exit(machine, run, plays[at]);
    layer.last_fade = layer.fade;
    layer.last_weight = layer.weight;
    layer.last_point = plays[at].point;
    layer.fade += layer.fade_rate * step.seconds;
    if (layer.fade + phase_slack > 1) layer.fade = 1;
    layer.weight = weight_wanted(machine.layers[at], run);
    const PreparedState& state = machine.states[plays[at].state];
    if (state.x >= 0) follow_parameters(state, run, plays[at], step.seconds);
    advance_play(step, run, plays[at], &layer);
  }
  for (int at = layer_count; at < run.plays.size(); ++at) advance_play(step, run, plays[at], nullptr);
  run.triggers &= ~used;
}

}  // namespace reprise::detail
