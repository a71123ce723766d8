// Starting a machine, and crossfading from state to state.

#include <algorithm>
#include <cmath>

#include "animation/playing.hpp"

namespace reprise::detail {
namespace {

constexpr float whole_share = 65535;

u16 share_of(float weight) {
  return weight > 0 ? static_cast<u16>(std::round(std::min(weight, 1.f) * whole_share)) : 0;
}

std::size_t layer_of_play(const PreparedMachine& machine, const StatePlay& play) {
  return machine.states[play.state].layer;
}

/// The events up to `passed` don't fire.
void take_up(const PreparedMachine& machine, MachineRun& run, const StatePlay& play, float passed) {
  const PreparedState& state = machine.states[play.state];
  LayerPlay& layer = run.layers[state.layer];
  run.plays[static_cast<int>(state.layer)] = play;
  layer.last_point = play.point;
  layer.fired = 0;
  if (state.marks.empty()) return;
  ClipWeights weights;
  state.space.weigh(play.point, weights);
  pass_marks(state, weights, passed, layer.fired, [](const StateMark&) {});
}

StatePlay fresh_play(const PreparedMachine& machine, const MachineRun& run, int state, float phase) {
  return {.phase = phase, .point = point_wanted(machine.states[state], run), .state = static_cast<u8>(state)};
}

/// With no room, whichever shows least is dropped. In `leaving`'s layer, each share is a weight.
void keep_fading(const PreparedMachine& machine, MachineRun& run, const StatePlay& leaving) {
  if (leaving.share == 0) return;
  if (run.plays.full()) {
    int faintest = -1;
    u16 least = leaving.share;
    for (int at = static_cast<int>(machine.layers.size()); at < run.plays.size(); ++at) {
      const std::size_t layer = layer_of_play(machine, run.plays[at]);
      const u16 share = layer == layer_of_play(machine, leaving)
                            ? run.plays[at].share
                            : share_of(weight_of_play(machine, run, at, run.layers[layer].fade));
      if (share >= least) continue;
      least = share;
      faintest = at;
    }
    if (faintest < 0) return;
    run.plays.erase(faintest);
  }
  run.plays.push_back(leaving);
}

}  // namespace

void start_run(const PreparedMachine& machine, MachineRun& run) {
  if (run.machine != 0) return;
  const float first_phase = run.plays.empty() ? 0 : run.plays[0].phase;
  run = {.machine = machine.number, .parameters = machine.initial};
  run.plays.resize(machine.layers.size());
  for (std::size_t at = 0; at < machine.layers.size(); ++at) {
    const PreparedLayer& layer = machine.layers[at];
    const float phase = at == 0 ? first_phase : 0;
    take_up(machine, run, fresh_play(machine, run, layer.first_state, phase), phase - phase_slack);
    run.layers[at].weight = run.layers[at].last_weight = weight_wanted(layer, run);
  }
}

float weight_of_play(const PreparedMachine& machine, const MachineRun& run, std::size_t play, float fade) {
  const StatePlay* plays = run.plays.data();
  const std::size_t layer = layer_of_play(machine, plays[play]);
  int shares = 0;
  for (int at = static_cast<int>(machine.layers.size()); at < run.plays.size(); ++at) {
    if (layer_of_play(machine, plays[at]) == layer) shares += plays[at].share;
  }
  if (play < machine.layers.size()) return shares > 0 ? fade : 1;
  return shares > 0 ? (1 - fade) * static_cast<float>(plays[play].share) / static_cast<float>(shares) : 0;
}

void drop_faded(const PreparedMachine& machine, MachineRun& run, std::size_t layer) {
  for (int at = run.plays.size() - 1; at >= std::ssize(machine.layers); --at) {
    if (layer_of_play(machine, run.plays[at]) == layer) run.plays.erase(at);
  }
}

void enter_state(const PreparedMachine& machine, MachineRun& run, int state, float fade, std::optional<float> phase) {
  const std::size_t number = machine.states[state].layer;
  LayerPlay& layer = run.layers[number];
  const bool cuts = fade < 1e-6f;
  StatePlay entering = fresh_play(machine, run, state, phase.value_or(0));
  float passed = entering.phase - phase_slack;
  StatePlay leaving = run.plays[static_cast<int>(number)];
  leaving.share = share_of(weight_of_play(machine, run, number, layer.fade));
  bool may_resume = !phase && machine.states[state].loops && leaving.state != state;

  // All that shows now goes on fading out together, so the pose is the same just before and just after.
  const MachineRun before = run;
  drop_faded(machine, run, number);
  for (int at = static_cast<int>(machine.layers.size()); at < before.plays.size() && !cuts; ++at) {
    StatePlay play = before.plays[at];
    if (layer_of_play(machine, play) != number) continue;
    play.share = share_of(weight_of_play(machine, before, at, layer.fade));
    if (may_resume && play.state == state && play.share > 0) {
      entering = play;
      entering.ended = may_resume = false;
      passed = play.phase + phase_slack;
    } else {
      keep_fading(machine, run, play);
    }
  }
  if (!cuts) keep_fading(machine, run, leaving);
  layer.fade = layer.last_fade = cuts ? 1 : static_cast<float>(entering.share) / whole_share;
  layer.fade_rate = cuts ? 0 : 1 / fade;
  take_up(machine, run, entering, passed);
}

}  // namespace reprise::detail
