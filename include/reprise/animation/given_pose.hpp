#pragma once

// For a game that builds its own poses, from clips and from earlier poses.

#include <reprise/animation/pose.hpp>

namespace reprise {

/// A look component. Its entity's Model is drawn in this pose, in place of its ClipMix. Nodes past the end of the list
/// are at rest.
struct GivenPose {
  /// As in `Pose::nodes`.
  List<Decomposed, 64> nodes;
};

/// Moves the nodes of `pose` toward those of `over`, by a weight from 0 to 1. With a `mask`, only that node and those
/// below it move.
void blend_pose(const ModelData& model, Pose& pose, std::span<const Decomposed> over, float weight, int mask = -1);
/// Where one node is in the model's own space, without any shear.
Decomposed placed_node(const ModelData& model, std::span<const Decomposed> nodes, int node);

/// The model, for a rule that has only its world. Throws unless rules may read it.
const ModelData& model_for_rules(const World& holder, Name model);

void describe(Schema<GivenPose>& schema);
extern template const Type& type_of<GivenPose>();

}  // namespace reprise
