// Turns an Animator into a pose. Clips are found by name, so models with the same clips can share a machine.

#include "animation/posing.hpp"

#include <algorithm>
#include <cmath>

#include <reprise/core/detail/world_access.hpp>

#include "animation/playing.hpp"

namespace reprise::detail {
namespace {

bool mix_play(PoseMixer& mixer, const PreparedMachine& machine, const StatePlay& play, Vec2 point, float back,
              float weight) {
  const PreparedState& state = machine.states[play.state];
  float phase = play.phase - play.advance * back;
  if (state.loops && phase < 0) phase -= std::floor(phase);
  if (state.backwards) phase = 1 - phase;
  ClipWeights weights;
  state.space.weigh(point, weights);
  bool found = true;
  for (std::size_t at = 0; at < state.clips.size(); ++at) {
    if (!(weights[at] > 0)) continue;
    const int clip = mixer.model().find_clip(machine.clips[state.clips[at]]);
    found &= clip >= 0;
    if (clip >= 0)
      mixer.add(mixer.model().clips[clip], phase * mixer.model().clips[clip].seconds, weight * weights[at]);
  }
  return found;
}

bool mix_layer(PoseMixer& mixer, const PreparedMachine& machine, const MachineRun& run, std::size_t number,
               float back) {
  const LayerPlay& layer = run.layers[number];
  const PreparedLayer& prepared = machine.layers[number];
  const float fade = lerp(layer.fade, layer.last_fade, back);
  const float layer_weight = lerp(layer.weight, layer.last_weight, back);
  const auto has_node = [&](const std::string& node) { return mixer.model().find_node(node) >= 0; };
  bool found = true, begun = false;
  for (int at = 0; at < run.plays.size(); ++at) {
    const StatePlay& play = run.plays[at];
    const PreparedState& state = machine.states[play.state];
    if (state.layer != number || state.clips.empty()) continue;
    const float weight = layer_weight * weight_of_play(machine, run, at, fade);
    if (!(weight > 0)) continue;
    if (!begun && !(prepared.mask.empty() && prepared.except.empty())) {
      found = std::ranges::all_of(prepared.mask, has_node) && std::ranges::all_of(prepared.except, has_node);
      mixer.mask(prepared.mask, prepared.except);
    }
    begun = true;
    const Vec2 point = at < std::ssize(machine.layers) ? lerp(play.point, layer.last_point, back) : play.point;
    found &= mix_play(mixer, machine, play, point, back, weight);
  }
  if (begun) mixer.settle();
  return found;
}

bool mix_run(PoseMixer& mixer, const PreparedMachine& machine, const MachineRun& run, float back) {
  bool found = true;
  for (std::size_t at = 0; at < machine.layers.size(); ++at) found &= mix_layer(mixer, machine, run, at, back);
  return found;
}

}  // namespace

bool is_view(const World& holder) { return &subject_of(holder) != &holder; }

void Posing::require_model() const {
  if (model()) return;
  if (machine_ != nullptr) {
    fail("The animator '{}' has no model to find a node in. Name the asset: .model = \"...\".", machine_->name);
  }
  fail("An Animator has no model to find a node in. Name the asset: Animator::clip(\"{}\", {{.model = \"...\"}}).",
       animator_.name.view());
}

const ModelData& Posing::model_for_rules(const RuleAssets& assets, std::string_view need) const {
  require_model();
  if (const auto* data = assets.find<ModelData>(model())) return *data;
  const std::string which =
      machine_ != nullptr
          ? fmt::format("the model '{}', which the animator '{}' plays", machine_->model, machine_->name)
          : fmt::format("the model whose clip '{}' an Animator plays", animator_.name.view());
  fail(
      "Rules depend on {} of {}, so they must be able to read it. Add that asset with .for_rules = true, or give it to "
      "provide_for_rules.",
      need, which);
}

const ModelData* Posing::model_if_loaded() const {
  require_model();
  auto& assets = game_of(holder_).service<Assets>();
  if (const auto data = assets.find<ModelData>(model())) return data.get();
  assets.request(model());
  return assets.find<ModelData>(model()).get();
}

void Posing::mix_stepped(PoseMixer& mixer) const {
  if (!mix(mixer, 0)) throw Error(complaint_about(mixer.model()));
}

void Posing::mix_drawn(PoseMixer& mixer) const {
  if (mix(mixer, is_view(holder_) ? 0 : 1 - holder_.time().alpha)) return;
  game_of(holder_).service<Assets>().warn(complaint_about(mixer.model()));
}

bool Posing::mix(PoseMixer& mixer, float back) const {
  if (machine_ == nullptr) return mix_clip(mixer, back);
  if (animator_.run.machine != 0) return mix_run(mixer, *machine_, animator_.run, back);
  MachineRun fresh = animator_.run;
  start_run(*machine_, fresh);
  return mix_run(mixer, *machine_, fresh, back);
}

bool Posing::mix_clip(PoseMixer& mixer, float back) const {
  const int number = mixer.model().find_clip(animator_.name);
  if (number < 0) return false;
  const ModelClip& clip = mixer.model().clips[number];
  const double seconds = static_cast<double>(animator_.nanoseconds) * 1e-9 - animator_.last_seconds * back;
  const double looped = clip.seconds > 0 ? seconds - clip.seconds * std::floor(seconds / clip.seconds) : 0;
  mixer.add(clip, static_cast<float>(looped), 1);
  mixer.settle();
  return true;
}

std::string Posing::complaint_about(const ModelData& data) const {
  if (machine_ != nullptr) return machine_->complaint_about(data);
  return fmt::format("An Animator plays the clip '{}', which its model doesn't have. Its clips: {}.",
                     animator_.name.view(), listed(data.clips, &ModelClip::name));
}

}  // namespace reprise::detail
