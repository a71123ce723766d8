#include <cmath>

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
  if (const auto* animator = holder.find<Animator>(entity)) {
    detail::PoseMixer mixer(model, pose);
    detail::Posing(holder, detail::machines_of(holder), *animator).mix_drawn(mixer);
    return true;
  }
  const auto* mix = holder.find<ClipMix>(entity);
  if (mix != nullptr) sample_pose(model, mix->samples, pose);
  return mix != nullptr;
}

void describe(Schema<ClipMix>& schema) { schema.look(); }
template const Type& type_of<ClipMix>();

}  // namespace reprise
