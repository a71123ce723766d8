#pragma once

// Poses are plain functions of a model and some times, so a rule, an expectation and the renderer all get the same one.

#include <array>
#include <span>
#include <vector>

#include <reprise/content/model.hpp>
#include <reprise/core/world.hpp>

namespace reprise {

/// One moment of one clip.
struct ClipSample {
  /// Its place in `ModelData::clips`.
  int clip = 0;
  /// Before its first key and after its last, a track holds still.
  float seconds = 0;
  /// Samples count in proportion to their weights.
  float weight = 1;
};

/// A look component, for a game that picks its own clips and times in place of an Animator. Its entity's Model is drawn
/// in this mix.
struct ClipMix {
  List<ClipSample, 8> samples;
};

namespace detail {

/// What the clips of one layer have given a node so far: values times their weights, and the sums of those weights.
struct alignas(16) NodeMix {
  /// The last number of these two is the weight.
  std::array<float, 4> position{};
  std::array<float, 4> scale{};
  std::array<float, 4> rotation{};
  float rotation_share = 0;
  float morph_share = 0;
  u32 first_weight = 0;
  // Whole numbers that start at 0, so that it has no padding and clearing it is four stores.
  u16 skipped = 0;
  u16 masked = 0;
};

}  // namespace detail

struct Pose {
  /// Each node on its parent, in the order of `ModelData::nodes`.
  std::vector<Decomposed> nodes;
  /// Every node's morph weights, one node after another.
  std::vector<float> weights;

  /// Working memory, kept so that sampling allocates nothing.
  std::vector<detail::NodeMix> node_mixes;
  std::vector<float> weight_mixes;
};

/// Reuses the pose's memory. With no samples, the model is at rest. A clip that leaves a node alone counts as holding
/// it at rest.
void sample_pose(const ModelData& model, std::span<const ClipSample> samples, Pose& pose);
/// Where each node is in the model's own space. Reuses the list's memory.
void place_nodes(const ModelData& model, const Pose& pose, std::vector<Mat4>& matrices);
/// The same for one node. It samples only that node and those above it.
Mat4 sample_node(const ModelData& model, std::span<const ClipSample> samples, int node);

/// For presentation: the pose that an entity of a world or a View has in this frame, by its Animator or its ClipMix.
/// False, leaving `pose` alone, when it has neither.
bool sample_drawn_pose(const World& holder, Entity entity, const ModelData& model, Pose& pose);

void describe(Schema<ClipMix>& schema);
extern template const Type& type_of<ClipMix>();

}  // namespace reprise
