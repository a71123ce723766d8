#include "rules/figure/close.hpp"

#include <algorithm>
#include <cmath>

#include <reprise/animation/given_pose.hpp>

#include "rules/field/field.hpp"
#include "rules/figure/pose_tuning.hpp"
#include "rules/figure/strides.hpp"

namespace commander {
namespace {

Vec3 joint_in(const Sitter& sitter, std::span<const Decomposed> nodes, int joint) {
  return placed_node(sitter.model, nodes, joint).position;
}

Vec2 ground_under_joint(const Body& body, Vec3 in_model) { return body.at + rotated(flat(in_model), -body.yaw); }

void keep_nodes(Bearing& bearing, const Pose& pose) {
  bearing.nodes.resize(pose.nodes.size());
  std::ranges::copy(pose.nodes, bearing.nodes.begin());
}

std::array<FootWish, 2> wishes_of(const Sitter& sitter, const Bearing& bearing) {
  std::array<FootWish, 2> wishes;
  for (const int side : {0, 1}) {
    const Vec3 ankle = joint_in(sitter, bearing.nodes, sitter.rig.feet[side]);
    wishes[side] = {ground_under_joint(sitter.body, ankle), std::max(ankle.y - ankle_height + sitter.body.lift, 0.f)};
  }
  return wishes;
}

/// From the pose that it had in the crowd.
void begin_close(CloseFigure& close, const Sitter& sitter, const Time& time, PoseBench& bench) {
  close = {.figure = sitter.figure, .since_step = time.step, .at = sitter.body.at, .serial = sitter.gait.serial};
  sample_pose(sitter.model, mix_of(sitter.rig, sitter.gait, sitter.figure, {time.now}).samples, bench.wanted);
  keep_nodes(close.now, bench.wanted);
  const std::array<FootWish, 2> wishes = wishes_of(sitter, close.now);
  for (const int side : {0, 1}) {
    close.now.feet[side] = {.at = wishes[side].at, .height = wishes[side].height, .yaw = sitter.body.yaw};
  }
  close.now.grip = sitter.fighter.alive() ? 1 : 0;
  close.last = close.now;
}

/// Each step closes a share of the gap from the last pose to the wanted one, so a fade that is interrupted carries on
/// from what was showing. The share shrinks until no hand moves too far, which a share of 0 always ensures.
void fade_toward_clips(CloseFigure& close, const Sitter& sitter, double now, PoseBench& bench) {
  const Rig& rig = sitter.rig;
  sample_wanted_pose(sitter, {now, 0}, bench.wanted, bench.spare);
  sample_wanted_pose(sitter, {now, 1}, bench.trial, bench.spare);
  std::array<Vec3, 2> hands{};
  std::array<float, 2> allowed{};
  for (const int side : {0, 1}) {
    const int hand = rig.hands[side];
    const float own = distance(joint_in(sitter, bench.wanted.nodes, hand), joint_in(sitter, bench.trial.nodes, hand));
    close.now.clip_travel[side] += own;
    allowed[side] = own + pose_tuning::hand_allowance;
    hands[side] = joint_in(sitter, close.last.nodes, hand) + Vec3(0, close.now.sink - close.last.sink, 0);
  }
  const auto is_smooth = [&](float share) {
    bench.trial.nodes.assign(close.last.nodes.begin(), close.last.nodes.end());
    blend_pose(sitter.model, bench.trial, bench.wanted.nodes, share);
    const auto keeps_up = [&](int side) {
      return distance(joint_in(sitter, bench.trial.nodes, rig.hands[side]), hands[side]) <= allowed[side];
    };
    const float hips = dot(bench.trial.nodes[rig.hips].rotation, close.last.nodes[rig.hips].rotation);
    if (!keeps_up(0) || !keeps_up(1) || std::abs(hips) < pose_tuning::hips_allowance) return false;
    keep_nodes(close.now, bench.trial);
    return true;
  };
  float low = 0, high = 1 / std::max(close.fade_steps, 1.f);
  close.fade_steps = std::max(close.fade_steps - 1, 0.f);
  if (is_smooth(high)) return;
  for (int halving = 0; halving < 7; ++halving) {
    const float share = (low + high) / 2;
    (is_smooth(share) ? low : high) = share;
  }
}

void plant_feet(CloseFigure& close, const Sitter& sitter) {
  using namespace pose_tuning;
  const float striding = sitter.gait.moving ? gait_share_of_legs(sitter) : 0;
  const Vec2 velocity = (sitter.body.at - close.at) / step_seconds;
  const Vec2 drift = velocity - sitter.body.facts.velocity * (striding > 0 ? 1.f : 0.f);
  const Vec2 lead = clamp_length(drift * lead_seconds, longest_lead);
  const float tolerance = std::max(lerp(stray_standing, stray_walking, striding), length(lead) * 1.1f);
  step_feet(close.now.feet, {wishes_of(sitter, close.now), sitter.body.yaw, tolerance, lead});
}

float sink_to_reach_feet(const CloseFigure& close, const Sitter& sitter, const Field& field) {
  const float floor = field.ground_at(sitter.body.at), leg = 0.995f * sitter.rig.leg_length;
  float sink = 0;
  for (const int side : {0, 1}) {
    const Foot& foot = close.now.feet[side];
    const float downhill = floor - field.ground_at(foot.at);
    sink = std::max(sink, downhill);
    if (foot.stepping) continue;
    const Vec3 hip = joint_in(sitter, close.now.nodes, sitter.rig.thighs[side]);
    const Vec2 next_hip = ground_under_joint(sitter.body, hip) + sitter.body.at - close.at;
    const float highest = std::sqrt(std::max(leg * leg - distance_squared(next_hip, foot.at), 0.f));
    sink = std::max(sink, hip.y + downhill - ankle_height - foot.height - highest);
  }
  return std::min(sink, pose_tuning::deepest_sink) * close.now.grip;
}

}  // namespace

void step_close_figure(CloseFigure& close, const Sitter& sitter, const World& world, PoseBench& bench) {
  using namespace pose_tuning;
  if (close.now.nodes.size() != std::ssize(sitter.model.nodes) ||
      distance(close.at, sitter.body.at) > teleport_distance) {
    return begin_close(close, sitter, world.time(), bench);
  }
  close.last = close.now;
  if (close.serial != sitter.gait.serial) close.fade_steps = sitter.gait.fade_seconds * steps_per_second;
  close.serial = sitter.gait.serial;
  if (sitter.fighter.hit_pause > 0) {
    close.fade_steps = std::max(close.fade_steps, sudden_fade * steps_per_second);
  } else {
    close.now.sink = approach(close.now.sink, close.wanted_sink, sink_a_step);
    fade_toward_clips(close, sitter, world.time().now, bench);
  }
  close.now.grip = approach(close.now.grip, sitter.fighter.alive() ? 1 : 0, step_seconds / letting_go_seconds);
  plant_feet(close, sitter);
  close.wanted_sink = sink_to_reach_feet(close, sitter, field_of(world));
  close.at = sitter.body.at;
}

}  // namespace commander
