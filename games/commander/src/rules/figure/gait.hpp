#pragma once

// What every figure keeps of its pose: a few numbers, from which its clips and their times follow.

#include <reprise/animation/pose.hpp>

#include "rules/figure/rig.hpp"

namespace commander {

struct ShownAct {
  Move move = Move::none;
  float phase = 0;
  /// What the last step added to its phase.
  float advance = 0;
  float weight = 0;
};

struct Gait {
  /// Through one stride of each foot, from 0 to 1, and what the last step added.
  float phase = 0;
  float advance = 0;
  /// From 0, standing, to 1.
  float presence = 0;
  /// From 0, a walk, to 1, a run.
  float running = 0;
  /// Of a full stride.
  float stride = 1;
  /// Of travel, in radians to the right of its facing.
  float heading = 0;
  float speed = 0;
  bool moving = false;

  /// The Act, held in a hit pause, and the one before it, which fades where it was cut.
  ShownAct act;
  ShownAct outgoing;
  float fade_seconds = 0.1f;
  u32 serial = 0;
};

void step_gait(Gait& gait, Entity figure, const Body& body, const Act& act, const Fighter& fighter);

/// A moment that is `back` steps, from 0 to 1, before the last. These only read, so asking twice gives the same.
struct Moment {
  double now = 0;
  float back = 0;
};
/// Adds its idle, walk and run, with weights that come to `weight`.
void mix_gait(ClipMix& mix, const Rig& rig, const Gait& gait, Entity figure, Moment moment, float weight = 1);
/// Adds nothing when the model has no clip for it.
void mix_act(ClipMix& mix, const Rig& rig, const ShownAct& act, float back);
/// All that a figure in the crowd is drawn in.
ClipMix mix_of(const Rig& rig, const Gait& gait, Entity figure, Moment moment);

}  // namespace commander
