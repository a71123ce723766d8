#include "rules/figure/gait.hpp"

#include <algorithm>
#include <cmath>

#include "rules/figure/pose_tuning.hpp"
#include "rules/figure/strides.hpp"

namespace commander {
namespace {

float loop_phase(float phase) { return phase - std::floor(phase); }

float stride_metres(const Gait& gait) {
  const float ahead = lerp(walk_stride.metres_ahead, run_stride.metres_ahead, gait.running);
  if (gait.heading == 0) return ahead * gait.stride;
  const float sideways = lerp(walk_stride.metres_sideways, run_stride.metres_sideways, gait.running);
  return gait.stride / length(from_angle(gait.heading) / Vec2(ahead, sideways));
}

void steer_stride(Gait& gait, float heading) {
  if (std::abs(angle_delta(gait.heading, heading)) > pose_tuning::reversal) {
    // The opposite clip has the feet in the same places at this phase.
    gait.phase = loop_phase(lerp(walk_stride.planted, run_stride.planted, gait.running) - gait.phase);
    gait.heading += pi;
  }
  const float turn = angle_delta(gait.heading, heading), most = pose_tuning::heading_rate * step_seconds;
  gait.heading = std::abs(turn) <= most ? heading : wrap_angle(gait.heading + std::copysign(most, turn));
}

void step_strides(Gait& gait, Entity figure, const Body& body, const Fighter& fighter) {
  using namespace pose_tuning;
  const Body::Facts& facts = body.facts;
  const float speed = length(facts.velocity);
  const bool direct = facts.steering == Steering::direct_control;
  const bool starting = direct && speed > gait.speed && speed > 0.05f;
  gait.moving = fighter.alive() && (speed >= gait_floor || starting);
  gait.speed = speed;
  gait.advance = 0;
  if (!gait.moving && gait.presence == 0) return;

  if (gait.moving) {
    const bool faces_freely = direct || fighter.duelling;
    const float heading = faces_freely ? angle_delta(yaw_of(facts.velocity), body.yaw) : 0;
    if (gait.presence == 0) {
      // Both feet are under the body at these phases, as they are when it stands.
      gait.phase = walk_stride.planted / 2 + static_cast<float>(figure.index() % 2) / 2;
      gait.heading = heading;
      gait.running = 0;
      gait.stride = shortest_stride;
    }
    if (heading != gait.heading) steer_stride(gait, heading);
    const float most = blend_rate * step_seconds;
    gait.running = approach(gait.running, smoothstep(walk_until, run_from, speed), most);
    gait.stride = approach(gait.stride, clamp(speed / full_stride_speed, shortest_stride, 1), most);
  }
  gait.presence = clamp01(gait.presence + (gait.moving ? presence_in_rate : -presence_out_rate) * step_seconds);
  const float pushed_on = speed > 0 ? dot(facts.push, facts.velocity) / speed : 0;
  gait.advance = std::max(speed * step_seconds + pushed_on, 0.f) / stride_metres(gait);
  gait.phase = loop_phase(gait.phase + gait.advance);
}

float fade_into(Move next, bool linked) {
  if (next == Move::none) return pose_tuning::exit_fade;
  if (next == Move::roll || (next >= Move::block && next <= Move::death)) return pose_tuning::sudden_fade;
  return linked ? pose_tuning::link_fade : pose_tuning::entry_fade;
}

void show_act(Gait& gait, const Act& act) {
  if (act.serial != gait.serial) {
    gait.serial = act.serial;
    const float weight = gait.act.weight + gait.outgoing.weight;
    if (gait.act.weight >= gait.outgoing.weight) gait.outgoing = gait.act;
    gait.outgoing.weight = weight;
    gait.outgoing.advance = 0;
    gait.act = {act.move, act.phase};
    gait.fade_seconds = fade_into(act.move, weight > 0);
  }
  if (!act.busy() && gait.outgoing.weight == 0) return;
  const float fade = step_seconds / gait.fade_seconds;
  gait.act.advance = act.phase == gait.act.phase ? 0 : act.rate;
  gait.act.phase = act.phase;
  if (act.busy()) gait.act.weight = std::min(gait.act.weight + fade, 1.f);
  gait.outgoing.weight = std::max(gait.outgoing.weight - fade, 0.f);
}

void mix_clip_at(ClipMix& mix, const RigClip& clip, float phase, float weight) {
  if (clip.number >= 0 && weight > 0) mix.samples.push_back({clip.number, phase * clip.seconds, weight});
}

}  // namespace

void step_gait(Gait& gait, Entity figure, const Body& body, const Act& act, const Fighter& fighter) {
  if (fighter.hit_pause > 0) {
    gait.advance = gait.act.advance = 0;
    return;
  }
  step_strides(gait, figure, body, fighter);
  show_act(gait, act);
}

void mix_gait(ClipMix& mix, const Rig& rig, const Gait& gait, Entity figure, Moment moment, float weight) {
  const float striding = weight * gait.presence * gait.stride;
  if (striding < weight && rig.idle.seconds > 0) {
    // Neighbours breathe out of step.
    const double loops = (moment.now - moment.back * step_seconds) / rig.idle.seconds + figure.index() % 8 * 0.375;
    mix_clip_at(mix, rig.idle, static_cast<float>(loops - std::floor(loops)), weight - striding);
  }
  if (!(striding > 0)) return;
  const float phase = loop_phase(gait.phase - gait.advance * moment.back);
  const float eighths = 8 * loop_phase(gait.heading / tau), beyond = loop_phase(eighths);
  for (const int next : {0, 1}) {
    const int way = (static_cast<int>(eighths) + next) % 8;
    const float share = striding * (next == 0 ? 1 - beyond : beyond);
    mix_clip_at(mix, rig.walks[way], phase, share * (1 - gait.running));
    mix_clip_at(mix, rig.runs[way], phase, share * gait.running);
  }
}

void mix_act(ClipMix& mix, const Rig& rig, const ShownAct& act, float back) {
  const float phase = act.phase - act.advance * back;
  mix_clip_at(mix, rig.clip_of(act.move), spec_of(act.move).loops ? loop_phase(phase) : phase, act.weight);
}

ClipMix mix_of(const Rig& rig, const Gait& gait, Entity figure, Moment moment) {
  ClipMix mix;
  mix_act(mix, rig, gait.act, moment.back);
  mix_act(mix, rig, gait.outgoing, moment.back);
  float left = 1;
  for (const ClipSample& sample : mix.samples) left -= sample.weight;
  if (left > 1e-4f) mix_gait(mix, rig, gait, figure, moment, left);
  return mix;
}

}  // namespace commander
