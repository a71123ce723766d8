// An island is the dynamic bodies that contacts and joints link. They fall asleep together, and wake together.

#include <algorithm>
#include <numeric>

#include "physics2d/simulation.hpp"

namespace reprise::physics {

void Simulation::stir(u32 body) {
  Body& stirred = state.bodies[body];
  if (stirred.island != 0 && stirred.island != Body::still) scratch.waking.push_back(stirred.island);
  stirred.island = 0;
  stirred.rest_seconds = 0;
}

void Simulation::wake_islands() {
  if (scratch.waking.empty()) return;
  scratch.restless.assign(state.bodies.size(), 0);
  for (const u32 island : scratch.waking) scratch.restless[island] = 1;
  scratch.waking.clear();
  for (Body& body : state.bodies) {
    if (body.island == Body::still || scratch.restless[body.island] == 0) continue;
    body.island = 0;
    body.rest_seconds = 0;
  }
}

void let_islands_sleep(Step& step) {
  constexpr float seconds_to_sleep = 0.5f;
  Scratch& scratch = step.scratch;
  const std::span<const Mover> movers = scratch.movers;
  const auto is_ready = [&](const Mover& mover) {
    return mover.is_dynamic && step.state.bodies[mover.body].rest_seconds >= seconds_to_sleep;
  };
  if (std::ranges::none_of(movers, is_ready)) return;

  std::vector<u32>& parents = scratch.islands;
  parents.resize(movers.size());
  std::iota(parents.begin(), parents.end(), 0U);
  const auto root_of = [&](u32 at) {
    while (parents[at] != at) at = parents[at] = parents[parents[at]];
    return at;
  };
  // A moving kinematic body is never ready, so it keeps awake all that it touches.
  const auto join = [&](u32 a, u32 b) {
    if (a == 0 || b == 0) return;
    const u32 first = root_of(a), second = root_of(b);
    parents[std::max(first, second)] = std::min(first, second);
  };
  for (u32 row = 1; row < scratch.row_count; ++row) join(scratch.links[row].a, scratch.links[row].b);
  for (const JointWork& joint : scratch.joints) join(joint.a, joint.b);

  scratch.restless.assign(movers.size(), 0);
  for (u32 at = 1; at < movers.size(); ++at) {
    if (!is_ready(movers[at])) scratch.restless[root_of(at)] = 1;
  }
  // A motor that turns slowly, or strains against a load, is still at work.
  for (const JointWork& work : scratch.joints) {
    const JointOptions2D& options = work.joint->source.options;
    const bool is_stopped = work.joint->impulses.lower > 0 || work.joint->impulses.upper > 0;
    if (options.motor_strength > 0 && options.motor_speed != 0 && !is_stopped)
      scratch.restless[root_of(std::max(work.a, work.b))] = 1;
  }
  for (u32 at = 1; at < movers.size(); ++at) {
    if (scratch.restless[root_of(at)] != 0) continue;
    Body& body = step.state.bodies[movers[at].body];
    body = {.stance = body.stance, .island = movers[root_of(at)].body};
  }
}

}  // namespace reprise::physics
