#pragma once

// Two-bone inverse kinematics: a foot that stays where it was put down, or a hand on a rail.

#include <reprise/animation/pose.hpp>

namespace reprise {

/// Where the end of a limb must be. All is in the model's own space.
struct LimbPin {
  /// The ankle or the wrist, by its place in `ModelData::nodes`. The two nodes above it turn.
  int node = 0;
  Vec3 position{0};
  /// Turns the end from the way that it faces in the pose, which it otherwise keeps.
  Quat turn = no_rotation;
  /// From 0, which leaves the limb alone, to 1.
  float weight = 1;
  /// The way that the knee goes when the pose has the limb straight.
  Vec3 bend{0, 0, -1};
  /// Out of reach, it keeps its x and z if it can and gives way in height, so a foot lifts and doesn't slide. Otherwise
  /// the limb points at the place.
  bool gives_in_height = false;
};

/// A look component. They apply in order, over whatever poses the entity's Model.
struct LimbPins {
  List<LimbPin, 4> pins;
};

/// The bones keep their lengths. Throws unless the node has two above it.
void pin_limb(const ModelData& model, const LimbPin& pin, Pose& pose);

void describe(Schema<LimbPins>& schema);
extern template const Type& type_of<LimbPins>();

}  // namespace reprise
