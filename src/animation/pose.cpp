#include <algorithm>
#include <cmath>

#include <reprise/animation/given_pose.hpp>
#include <reprise/animation/limbs.hpp>
#include <reprise/animation/pose.hpp>
#include <reprise/core/words.hpp>

#include "animation/posing.hpp"

namespace reprise {
namespace {

void mix_samples(detail::PoseMixer& mixer, std::span<const ClipSample> samples) {
  const std::vector<ModelClip>& clips = mixer.model().clips;
  float total = 0;
  for (const ClipSample& sample : samples) {
    if (static_cast<std::size_t>(sample.clip) >= clips.size()) {
      fail("A ClipSample asks for clip {}, and the model has {}: {}. Get its number from find_clip.", sample.clip,
           clips.size(), listed(clips, &ModelClip::name));
    }
    if (sample.weight > 0) total += sample.weight;
    if (!std::isfinite(total) || std::isnan(sample.weight)) {
      fail("A ClipSample of '{}' has a weight of {}. Give a finite one.", clips[sample.clip].name, sample.weight);
    }
  }
  for (const ClipSample& sample : samples) {
    if (sample.weight > 0) mixer.add(clips[sample.clip], sample.seconds, sample.weight / total);
  }
  mixer.settle();
}

}  // namespace

void sample_pose(const ModelData& model, std::span<const ClipSample> samples, Pose& pose) {
  detail::PoseMixer mixer(model, pose);
  mix_samples(mixer, samples);
}

Mat4 sample_node(const ModelData& model, std::span<const ClipSample> samples, int node) {
  Pose pose;
  detail::PoseMixer mixer(model, pose, node);
  mix_samples(mixer, samples);
  return mixer.matrix();
}

bool sample_drawn_pose(const World& holder, Entity entity, const ModelData& model, Pose& pose) {
  const auto* pins = holder.find<LimbPins>(entity);
  if (const auto* animator = holder.find<Animator>(entity)) {
    detail::PoseMixer mixer(model, pose);
    detail::Posing(holder, detail::machines_of(holder), *animator).mix_drawn(mixer);
  } else if (const auto* given = holder.find<GivenPose>(entity)) {
    sample_pose(model, {}, pose);
    std::copy_n(given->nodes.begin(), std::min<std::size_t>(given->nodes.size(), pose.nodes.size()),
                pose.nodes.begin());
  } else if (const auto* mix = holder.find<ClipMix>(entity)) {
    sample_pose(model, mix->samples, pose);
  } else if (pins != nullptr) {
    sample_pose(model, {}, pose);
  } else {
    return false;
  }
  if (pins == nullptr) return true;
  for (const LimbPin& pin : pins->pins) pin_limb(model, pin, pose);
  return true;
}

void describe(Schema<ClipMix>& schema) { schema.look(); }
template const Type& type_of<ClipMix>();

}  // namespace reprise
