#include <algorithm>

#include "clips.hpp"
#include "rules/figure/strides.hpp"

namespace commander::art {
namespace {

struct GaitStyle {
  Stride stride;
  /// Metres: how high a foot swings, and how far the hips sink on average, and rise and fall about that.
  float lift, crouch, bounce;
  /// The phase at which the hips are lowest.
  float lowest;
  /// Degrees.
  float lean, arm_swing, flare;
};

constexpr GaitStyle walking_style{walk_stride, 0.07f, 0.075f, 0.02f, 0.02f, 7, 11, 13};
constexpr GaitStyle running_style{run_stride, 0.24f, 0.085f, 0.035f, 0.1f, 17, 26, 34};

/// For each way of travel: the yaw that the legs would face to go straight ahead or back along it.
constexpr float track_yaws[] = {0, -45, -90, 45, 0, -45, 90, 45};

/// Each foot keeps to a track of its own beside the line of travel, so the legs pass and never meet.
FootPosture stepping_foot(const GaitStyle& style, int way, Side side, float phase) {
  const Vec2 travel = forward_of(to_radians(-45.f * static_cast<float>(way)));
  const Stride& stride = style.stride;
  const float metres = 1 / length(travel / Vec2(stride.metres_sideways, stride.metres_ahead));
  const float since_landing = repeat(phase + (side == left ? 0 : 0.5f), 1);
  const float swing = std::max(inverse_lerp(stride.planted, 1, since_landing), 0.f), arc = sin(pi * swing);
  const float along = metres * (stride.planted / 2 - since_landing + smoothstep(0.02f, 0.98f, swing));
  const float outward = side == left ? -1.f : 1.f, yaw = track_yaws[way];
  const Vec2 beside = right_of(to_radians(yaw)) * outward * (0.1f + 0.03f * abs(yaw) / 90);
  // It is well clear of the ground before it has travelled.
  const float clear = 0.055f * std::min({swing / 0.05f, (1 - swing) / 0.05f, 1.f});
  const float forward = way >= 3 && way <= 5 ? -0.4f : 1.f;
  return {.place = travel * along + beside,
          .lift = clear + style.lift * arc * (1 + 0.35f * forward * cos(pi * swing)) * metres / stride.metres_ahead,
          .yaw = 0.85f * yaw - 4 * outward,
          .pitch = -(16 + 140 * style.lift) * arc * (0.35f + 0.8f * forward * cos(pi * swing))};
}

}  // namespace

Frame gait_frame(const Actor& actor, bool running, int way, float phase) {
  const GaitStyle& style = running ? running_style : walking_style;
  const Vec2 travel = forward_of(to_radians(-45.f * static_cast<float>(way)));
  const float onward = -travel.y, left_leads = cos(tau * phase) * onward;
  Posture posture = actor.stance;
  posture.drop = style.crouch + style.bounce * cos(2 * tau * (phase - style.lowest));
  posture.aside = -0.015f * sin(tau * phase) * abs(onward);
  posture.lean = 4 + (style.lean - 4) * onward * (onward > 0 ? 1 : 0.3f);
  posture.tilt = -0.35f * style.lean * travel.x;
  posture.twist = -6 + 0.2f * track_yaws[way] + 0.4f * style.arm_swing * left_leads;
  posture.hips_turn = 0.55f * track_yaws[way] - 0.45f * posture.twist - 7 * left_leads;
  posture.flare = style.flare * (0.75f + 0.25f * onward) + 0.12f * style.flare * sin(2 * tau * (phase - 0.1f));
  posture.ripple = style.flare * (0.2f + 0.3f * sin(2 * tau * (phase - 0.22f)));
  posture.sway = 3 * sin(tau * phase) - 0.3f * style.flare * travel.x;
  posture.feet = {stepping_foot(style, way, left, phase), stepping_foot(style, way, right, phase)};

  // The arms swing from the shoulder and the back turns at one joint, which saves five tracks a clip.
  Frame frame = solve(actor.skeleton, posture);
  const Frame rest = solve(actor.skeleton, actor.stance);
  frame[chest].rotation = inverted(rest[spine].rotation) * frame[spine].rotation * frame[chest].rotation;
  for (const Joint held : {spine, forearm_l, hand_l, forearm_r, hand_r}) frame[held] = rest[held];
  if (actor.kind != Kind::commander) frame[head] = rest[head];
  const float weapon_swing = actor.weapon == Weapon::bow ? 1 : 0.5f;
  frame[arm_l].rotation = turned(0, -style.arm_swing * left_leads * 0.8f) * rest[arm_l].rotation;
  frame[arm_r].rotation = turned(0, style.arm_swing * left_leads * weapon_swing) * rest[arm_r].rotation;
  return frame;
}

}  // namespace commander::art
