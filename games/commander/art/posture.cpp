#include "posture.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

#include "rules/figure/strides.hpp"

namespace commander::art {
namespace {

constexpr float straightest = 0.99f;

/// Poses two equal bones, and the end below them. The joint between turns about `hinge`, which never lies along the
/// limb, so it can't flip. A knee has a `bend` of 1, and an elbow of -1.
void reach_for(Frame& frame, const Placement& parent, int upper, const Placement& end, Vec3 hinge, float bend) {
  const float bone = length(frame[upper + 1].position);
  const Vec3 span = end.position - (parent * frame[upper]).position, up = -normalize(span);
  const Vec3 across = normalize(hinge - up * dot(hinge, up));
  const Quat straight = normalize(glm::quat_cast(glm::mat3(across, up, cross(across, up))));
  const float angle = bend * acos(std::min(length(span) / (2 * bone), straightest));
  const Quat first = straight * rotation_about({1, 0, 0}, angle);
  frame[upper].rotation = inverted(parent.rotation) * first;
  frame[upper + 1].rotation = rotation_about({1, 0, 0}, -2 * angle);
  frame[upper + 2].rotation = inverted(first * frame[upper + 1].rotation) * end.rotation;
}

Placement ankle_of(const Posture& posture, Side side, Vec3 pelvis, Quat whole) {
  const FootPosture& foot = posture.feet[side];
  const Quat spin = turned(posture.spin), flat_foot = turned(foot.yaw, foot.pitch);
  const Vec3 standing = spin * raised(foot.place, ankle_height + foot.lift);
  const Vec3 tucked = pelvis + whole * Vec3(side == left ? -0.13f : 0.13f, -posture.tuck_below, -posture.tuck_ahead);
  // It rises before it travels.
  const float risen = smoothstep(0, 0.35f, posture.tuck), gone = smoothstep(0.3f, 1, posture.tuck);
  Vec3 place = lerp(standing, tucked, gone);
  place.y = std::max(place.y, lerp(standing.y, 0.17f, risen));
  return {place, nlerp(spin * flat_foot, whole * flat_foot, gone)};
}

void pose_hips_and_legs(Frame& frame, const Posture& posture, Quat whole) {
  Placement& pelvis = frame[hips];
  const Vec3 ball_middle = Vec3(0, 0.1f, -0.24f) * posture.tuck;
  pelvis.position =
      turned(posture.spin) * (Vec3(posture.aside, hips_height - posture.drop, -posture.ahead) + ball_middle) -
      whole * ball_middle;
  pelvis.rotation = whole * turned(0, -0.3f * posture.lean) * turned(0.45f * posture.twist + posture.hips_turn);
  const std::array ankles{ankle_of(posture, left, pelvis.position, whole),
                          ankle_of(posture, right, pelvis.position, whole)};
  const float longest = 2 * leg_bone * straightest;
  for (const Side side : {left, right}) {
    const Vec3 span = (pelvis * frame[side == left ? thigh_l : thigh_r]).position - ankles[side].position;
    const float highest = std::sqrt(std::max(longest * longest - length_squared(flat(span)), 0.f));
    pelvis.position.y -= std::max(span.y - highest, 0.f);
  }
  for (const Side side : {left, right}) {
    const Vec3 hinge = turned(posture.spin + posture.feet[side].yaw * (1 - 0.8f * posture.tuck)) * Vec3(1, 0, 0);
    reach_for(frame, pelvis, side == left ? thigh_l : thigh_r, ankles[side], hinge, 1);
  }
}

void pose_arms(Frame& frame, const Posture& posture, const Placement& torso, Quat whole) {
  Vec3 nock{};
  for (const Side side : {left, right}) {
    const ArmPosture& arm = posture.arms[side];
    const int upper = side == left ? arm_l : arm_r;
    const Vec3 shoulder = (torso * frame[upper]).position;
    const Quat aim = whole * turned(arm.reach.x, arm.reach.y, side == left ? -arm.elbow : arm.elbow);
    Placement hand{shoulder + aim * Vec3(0, 0, -arm.reach.z), whole * turned(arm.grip.x, arm.grip.y, arm.grip.z)};
    if (side == left) nock = (hand * frame[blade_base]).position;
    if (side == right) hand.position = lerp(hand.position, nock, posture.nocked);
    const Quat to_string = rotation_between(aim * Vec3(0, 0, -1), normalize(hand.position - shoulder));
    reach_for(frame, torso, upper, hand, to_string * aim * Vec3(1, 0, 0), -1);
  }
}

}  // namespace

Frame solve(const Skeleton& skeleton, const Posture& posture) {
  Frame frame = bound_frame(skeleton);
  const Quat whole = turned(posture.spin, -posture.tumble);
  pose_hips_and_legs(frame, posture, whole);

  const Quat facing = whole * turned(0, -posture.lean, posture.tilt) * turned(posture.twist);
  const Quat half_bend = nlerp(no_rotation, inverted(frame[hips].rotation) * facing, 0.5f);
  frame[spine].rotation = frame[chest].rotation = half_bend;
  frame[head].rotation =
      inverted(facing) * whole * turned(posture.gaze + 0.2f * posture.twist, -posture.nod - 0.3f * posture.lean);
  frame[blade_base].position.z += posture.drawn * (drawn_string - slack_string);
  pose_arms(frame, posture, frame[hips] * frame[spine] * frame[chest], whole);

  if (frame.size() > cape) {
    // It hangs, so it leaves a back that leans over it and follows one that leans away.
    const float hanging = std::max(-posture.lean, 0.f) * (1 - clamp01(abs(posture.tumble) / 40));
    frame[cape].rotation = turned(0, -posture.flare - hanging, posture.sway);
    frame[cape_hem].rotation = turned(0, 0.5f * std::max(posture.lean, 0.f) - posture.ripple, posture.sway);
  }
  return frame;
}

}  // namespace commander::art
