#include <algorithm>

#include "rules/combat/wielder.hpp"
#include "rules/hero/presses.hpp"
#include "rules/hero/tuning.hpp"

namespace commander {
namespace {

static_assert(motor_tuning::invulnerable_seconds == defence_timeline.invulnerable_ms / 1000.f &&
                  motor_tuning::roll_seconds == defence_timeline.roll_ms / 1000.f &&
                  motor_tuning::roll_recovery_seconds == defence_timeline.dodge_recovery_ms / 1000.f,
              "The motor's roll must keep to the defence timeline. Change both.");

void age_guard(Guard& guard) {
  if (guard.window == GuardWindow::down) return;
  ++guard.steps;
  if (guard.window == GuardWindow::releasing) {
    guard.window = defence_timeline.release_at(guard.steps, steps_per_second);
  } else if (guard.window == GuardWindow::broken) {
    guard.window = defence_timeline.break_at(guard.steps, steps_per_second);
  } else {
    guard.window = defence_timeline.guard_at(guard.steps, steps_per_second);
    if (guard.window == GuardWindow::perfect && !guard.asked) guard.window = GuardWindow::held;
  }
}

}  // namespace

void lower_guard(Guard& guard) {
  if (guard.up()) guard = {GuardWindow::releasing};
  guard.asked = false;
}

void carry_guard(const Wielder& wielder) {
  Guard& guard = wielder.arms.guard;
  Act& act = wielder.act;
  const Press& button = wielder.requests.guard;
  age_guard(guard);
  if (!button.held || button.pressed || (guard.up() && act.busy() && !is_guarding(act.move))) lower_guard(guard);
  if (button.pressed) {
    answer(wielder.world, button, PressFate::consumed);
    guard.asked = true;
  }

  const Interruption now = wielder.interruption();
  const bool allowed = guard.asked ? now.can_guard : now.window == ActionWindow::free;
  if (button.held && guard.window == GuardWindow::down && allowed && !wielder.motor.airborne) {
    guard = {.window = GuardWindow::raising, .asked = guard.asked};
    act.begin(Move::guard);
  }
  if (guard.up()) {
    if (!act.busy()) act.begin(Move::guard);
    wielder.stamina.spend(std::min(guard_tuning::stamina_a_second * step_seconds, wielder.stamina.left));
  } else if (act.move == Move::guard) {
    act.end();
  }
}

}  // namespace commander
