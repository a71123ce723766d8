#include "rules/figure/wanted_pose.hpp"

#include <reprise/animation/given_pose.hpp>

namespace commander {
namespace {

bool takes_the_legs(Move move) {
  using enum Move;
  for (const Move each : {sword_dash, sword_spin, sword_air, sword_dive, spear_dash, spear_spin, spear_air, spear_dive,
                          bow_evade, rush, jump, roll, launched, death}) {
    if (move == each) return true;
  }
  return false;
}

/// The trunk keeps the way that the act has it facing, however the gait swings the hips.
void walk_under_act(const Sitter& sitter, Pose& acting, Pose& walking, float share) {
  const Rig& rig = sitter.rig;
  const Quat trunk = acting.nodes[rig.hips].rotation * acting.nodes[rig.spine].rotation;
  blend_pose(sitter.model, walking, acting.nodes, 1, rig.spine);
  blend_pose(sitter.model, acting, walking.nodes, share);
  acting.nodes[rig.spine].rotation = inverted(acting.nodes[rig.hips].rotation) * trunk;
}

/// The clip tumbles forward. Turning its axis makes it a roll to the side or back, which ends facing as it began.
void tumble_along_roll(const Sitter& sitter, Pose& pose) {
  if (sitter.gait.act.move != Move::roll || sitter.roll_way == Vec2(0)) return;
  const Quat turn = rotation_about({0, 1, 0}, angle_delta(sitter.body.yaw, yaw_of(sitter.roll_way)));
  Decomposed& hips = pose.nodes[sitter.rig.hips];
  hips.rotation = turn * hips.rotation * inverted(turn);
  hips.position = turn * hips.position;
}

void tilt_by_recoil(const Sitter& sitter, Pose& pose) {
  const Fighter& fighter = sitter.fighter;
  if (fighter.recoil == 0 || fighter.recoil_way == Vec2(0)) return;
  const Vec2 way = direction(rotated(fighter.recoil_way, sitter.body.yaw));
  const Vec3 axis = inverted(pose.nodes[sitter.rig.hips].rotation) * Vec3(way.y, 0, -way.x);
  Quat& spine = pose.nodes[sitter.rig.spine].rotation;
  spine = rotation_about(axis, fighter.recoil) * spine;
}

}  // namespace

float gait_share_of_legs(const Sitter& sitter) {
  return takes_the_legs(sitter.gait.act.move) ? 0 : sitter.gait.presence;
}

void sample_wanted_pose(const Sitter& sitter, Moment moment, Pose& pose, Pose& spare) {
  ClipMix acting, walking;
  mix_act(acting, sitter.rig, sitter.gait.act, moment.back);
  mix_gait(walking, sitter.rig, sitter.gait, sitter.figure, moment);
  sample_pose(sitter.model, acting.samples.empty() ? walking.samples : acting.samples, pose);
  if (const float share = gait_share_of_legs(sitter); share > 0 && !acting.samples.empty()) {
    sample_pose(sitter.model, walking.samples, spare);
    walk_under_act(sitter, pose, spare, share);
  }
  tumble_along_roll(sitter, pose);
  tilt_by_recoil(sitter, pose);
}

}  // namespace commander
