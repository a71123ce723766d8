#include "rules/combat/attacks.hpp"

#include <algorithm>

#include "rules/combat/tuning.hpp"

namespace commander {

Vec2 lunge_of(const Act& act, float yaw, float peak_speed, float gap) {
  const ActionMarks marks = marks_of(act.move);
  const float committed = lerp(marks.live_from, marks.live_to, marks.early_share);
  if (act.phase >= committed) return {};
  const float swell = std::min(1.6f * sin(pi * act.phase / committed), 1.f);
  return forward_of(yaw) * clamp(gap * arms_tuning::lunge_braking, 0, peak_speed * swell);
}

}  // namespace commander
