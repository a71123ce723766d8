#pragma once

// A figure between its last two steps. These only read, so drawing a frame twice gives the same pose.

#include <reprise/animation/given_pose.hpp>
#include <reprise/animation/limbs.hpp>

#include "rules/field/field.hpp"
#include "rules/figure/close.hpp"

namespace commander {

/// Tips a corpse onto its slope, and a figure in the crowd by its recoil.
Transform leaning(Transform place, const Field& field, const Gait& gait, const Fighter& fighter, bool is_close);
/// Its heaviest clip alone, at a rounded time.
ClipMix shared_mix(const ClipMix& mix);

GivenPose pose_between(const CloseFigure& close, const Rig& rig, float alpha);
LimbPins pins_between(const CloseFigure& close, const Rig& rig, const Field& field, const Transform& place,
                      float alpha);

}  // namespace commander
