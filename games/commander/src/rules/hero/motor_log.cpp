#include "rules/hero/motor_log.hpp"

#include <algorithm>
#include <utility>

namespace commander {

void MotorLog::note(const MotorStep& step) {
  constexpr float shortest_jump_seconds = 0.3f;
  const Body::Facts& facts = step.facts;
  const Vec2 before = std::exchange(last_velocity, facts.velocity);
  walkable = step.walkable;
  snap_back = step.unexplained;
  if (!step.walkable) ++steps_inside;
  if (step.walkable && step.seconds_flown >= shortest_jump_seconds) ++clean_landings;
  if (!step.direct) return;
  const Vec2 velocity = facts.blocked || facts.sliding ? facts.wanted : facts.velocity;
  worst_acceleration = std::max(worst_acceleration, distance(velocity, before) / step_seconds);
  worst_correction = std::max({worst_correction, length(facts.push), step.unexplained});
  if (facts.push != Vec2() && facts.steering != Steering::direct_control) ++foreign_pushes;
}

}  // namespace commander
