#include "motion.hpp"

#include <algorithm>
#include <bit>

namespace commander::art {
namespace {

using Channels = std::array<float, sizeof(Posture) / sizeof(float)>;

/// A slope at a key which never overshoots it, so that what two keys hold still stays still.
float slope_between(float before, float after) {
  return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

}  // namespace

Posture& Motion::key(float phase, const Posture& posture) {
  if (phase <= keys_.back().phase) fail("A key at {} follows one at {}. Add them in order.", phase, keys_.back().phase);
  keys_.push_back({phase, posture});
  return keys_.back().posture;
}

void Motion::step(Side side, float from, float to, Vec2 offset) {
  steps_.push_back({side, from, to, keys_[0].posture.feet[side].place + Vec2(offset.x, -offset.y)});
}

Posture Motion::between_keys(float phase) const {
  const int last = static_cast<int>(keys_.size()) - 1;
  int from = 0;
  while (from + 1 < last && keys_[from + 1].phase <= phase) ++from;
  const Key &before = keys_[std::max(from - 1, 0)], &start = keys_[from];
  const Key &end = keys_[from + 1], &after = keys_[std::min(from + 2, last)];
  const auto a = std::bit_cast<Channels>(before.posture), b = std::bit_cast<Channels>(start.posture);
  const auto c = std::bit_cast<Channels>(end.posture), d = std::bit_cast<Channels>(after.posture);
  const float span = end.phase - start.phase, t = clamp01((phase - start.phase) / span);
  const float early = span / std::max(start.phase - before.phase, 1e-3f);
  const float late = span / std::max(after.phase - end.phase, 1e-3f);
  Channels blend{};
  for (std::size_t at = 0; at < blend.size(); ++at) {
    const float rise = c[at] - b[at];
    const float out = slope_between((b[at] - a[at]) * early, rise), in = slope_between(rise, (d[at] - c[at]) * late);
    blend[at] = b[at] + t * (out + t * (3 * rise - 2 * out - in + t * (out + in - 2 * rise)));
  }
  return std::bit_cast<Posture>(blend);
}

Posture Motion::at(float phase) const {
  Posture posture = between_keys(phase);
  for (const Footstep& step : steps_) {
    FootPosture& foot = posture.feet[step.side];
    const float t = clamp01(inverse_lerp(step.from, step.to, phase)), arc = 4 * t * (1 - t);
    foot.place = lerp(foot.place, step.place, smoothstep(0.18f, 0.82f, t));
    foot.lift = std::max(foot.lift, 0.11f * arc);
  }
  // The cape trails behind the turning of the chest.
  const Posture earlier = between_keys(std::max(phase - 0.1f, 0.f));
  const float trail = clamp(earlier.twist + earlier.spin - posture.twist - posture.spin, -70, 70);
  const float unsettled = 1 - smoothstep(0.85f, 1, phase);
  posture.sway += 0.22f * trail * unsettled;
  posture.flare += 0.4f * abs(trail) * unsettled;
  posture.ripple += 0.8f * (earlier.flare - between_keys(phase).flare) * unsettled;
  return posture;
}

}  // namespace commander::art
