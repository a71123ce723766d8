#include "look/figures/drawn_pose.hpp"

#include <algorithm>
#include <cmath>

#include "look/figures/figure_tuning.hpp"
#include "rules/figure/strides.hpp"

namespace commander {
namespace {

Quat tilt_onto_slope(const Field& field, Vec2 at, float span, float share) {
  const auto fall = [&](Vec2 way) { return share * (field.ground_at(at - way) - field.ground_at(at + way)); };
  return rotation_between({0, 1, 0}, direction(Vec3(fall({span, 0}), 2 * span, fall({0, span}))));
}

}  // namespace

Transform leaning(Transform place, const Field& field, const Gait& gait, const Fighter& fighter, bool is_close) {
  if (gait.act.move == Move::death) {
    const float fallen = smoothstep(0.2f, 0.7f, gait.act.phase);
    place.rotation = tilt_onto_slope(field, flat(place.position), figure_tuning::corpse_span, fallen) * place.rotation;
  } else if (!is_close && fighter.kind != Kind::commander && fighter.recoil != 0 && fighter.recoil_way != Vec2(0)) {
    const Vec2 way = direction(fighter.recoil_way);
    place.rotation = rotation_about({way.y, 0, -way.x}, fighter.recoil / 2) * place.rotation;
  }
  return place;
}

ClipMix shared_mix(const ClipMix& mix) {
  if (mix.samples.empty()) return mix;
  const ClipSample& heaviest = *std::ranges::max_element(mix.samples, {}, &ClipSample::weight);
  constexpr float rate = figure_tuning::shared_poses_a_second;
  return {{ClipSample{heaviest.clip, std::round(heaviest.seconds * rate) / rate}}};
}

GivenPose pose_between(const CloseFigure& close, const Rig& rig, float alpha) {
  GivenPose pose;
  for (int at = 0; at < close.now.nodes.size(); ++at) {
    const Decomposed &from = close.last.nodes[at], &to = close.now.nodes[at];
    pose.nodes.push_back({lerp(from.position, to.position, alpha), nlerp(from.rotation, to.rotation, alpha),
                          lerp(from.scale, to.scale, alpha)});
  }
  pose.nodes[rig.hips].position.y -= lerp(close.last.sink, close.now.sink, alpha);
  return pose;
}

LimbPins pins_between(const CloseFigure& close, const Rig& rig, const Field& field, const Transform& place,
                      float alpha) {
  using namespace figure_tuning;
  const Quat into_model = inverted(place.rotation);
  LimbPins limbs;
  for (const int side : {0, 1}) {
    const Foot &from = close.last.feet[side], &to = close.now.feet[side];
    const Vec2 at = lerp(from.at, to.at, alpha);
    const float height = lerp(from.height, to.height, alpha);
    const Quat facing = tilt_onto_slope(field, at, foot_span, clamp01(1 - height / foot_levels_at)) *
                        rotation_about({0, 1, 0}, lerp_angle(from.yaw, to.yaw, alpha));
    limbs.pins.push_back(
        {.node = rig.feet[side],
         .position = into_model * (raised(at, field.ground_at(at) + height + ankle_height) - place.position),
         .turn = into_model * facing,
         .weight = lerp(close.last.grip, close.now.grip, alpha),
         .gives_in_height = true});
  }
  return limbs;
}

}  // namespace commander
