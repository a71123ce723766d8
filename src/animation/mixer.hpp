#pragma once

#include <string>

#include <reprise/animation/pose.hpp>

#include "animation/keys.hpp"

namespace reprise::detail {

/// Builds a pose from the model at rest, a layer at a time: `add` its clips, then `settle`. Where a layer's weights on
/// a node come to less than 1, what lay beneath makes up the rest.
class PoseMixer {
 public:
  PoseMixer(const ModelData& model, Pose& pose);
  /// Poses only that node and those above it, with no morph weights.
  PoseMixer(const ModelData& model, Pose& pose, int node);

  [[nodiscard]] const ModelData& model() const { return model_; }
  /// Limits this layer to the `within` nodes (with none, to the roots) and those below them, short of the `except`
  /// ones.
  void mask(std::span<const std::string> within, std::span<const std::string> except);
  void add(const ModelClip& clip, float seconds, float weight);
  void settle();
  /// Of the one node, in the model's space.
  [[nodiscard]] Mat4 matrix() const;

 private:
  void add_morphs(const ClipTrack& track, std::size_t numbers, KeySpan span, float weight);

  const ModelData& model_;
  Pose& pose_;
  std::size_t count_;
  bool has_morphs_ = false;
};

}  // namespace reprise::detail
