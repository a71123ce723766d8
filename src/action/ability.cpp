#include <reprise/action/ability.hpp>

#include "action/steps.hpp"

namespace reprise {
namespace {

struct AttacksBegun {
  u32 count = 0;
};

int steps_of_phase(const World& world, float seconds) {
  detail::check_seconds("An ability's phase", seconds);
  return static_cast<int>(std::min(detail::whole_steps(seconds, world.time().dt), 1e6));
}

}  // namespace

u32 new_attack(World& world) {
  u32& count = world.resource<AttacksBegun>().count;
  return count = std::max(count + 1, 1U);
}

bool AbilityLane::start(World& world, const AbilityTimeline& times) {
  if (!ready()) return false;
  chain(world, times);
  return true;
}

void AbilityLane::chain(World& world, const AbilityTimeline& times) {
  const int active_steps = std::max(1, steps_of_phase(world, times.active));
  if (times.pulses < 1 || times.pulses > std::min(active_steps, 1000)) {
    fail("An ability can't have {} pulses in {} active steps. Give from 1 to one a step, and 1,000 at most.",
         times.pulses, active_steps);
  }
  lengths = {steps_of_phase(world, times.cooldown), steps_of_phase(world, times.windup), active_steps,
             steps_of_phase(world, times.recovery)};
  pulses = times.pulses;
  holding = times.held;
  attack = new_attack(world);
  enter(times.windup > 0 ? AbilityPhase::windup : AbilityPhase::active);
}

void AbilityLane::advance() {
  // It stops counting long before `pulse` could overflow.
  step = std::min(step + 1, 2'000'000);
  while (busy() && step >= length() && !(active() && holding)) {
    enter(static_cast<AbilityPhase>((static_cast<int>(phase) + 1) % 4));
  }
}

}  // namespace reprise
