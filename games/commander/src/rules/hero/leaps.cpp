// The roll and the jump.

#include "rules/hero/legs.hpp"
#include "rules/hero/presses.hpp"

namespace commander {
namespace {

float seconds_rolled(const Motor& motor) { return static_cast<float>(motor.roll_step) * step_seconds; }

void stop_rolling(const Mover& mover) {
  mover.motor.roll_step = -1;
  mover.motor.invulnerable = false;
  if (mover.act.move == Move::roll) mover.act.end();
}

Attempt try_leap(const Mover& mover, Button button) {
  Motor& motor = mover.motor;
  const bool rolls = button == Button::dodge;
  const bool allowed = rolls ? mover.footing.can_dodge : mover.footing.can_jump;
  if (!allowed || motor.airborne || motor.roll_step >= 0) return Attempt::not_yet;
  if (!mover.stamina.spend(rolls ? motor_tuning::roll_stamina : motor_tuning::jump_stamina)) {
    mover.world.emit(Footwork{Footwork::What::too_tired});
    return Attempt::refused;
  }
  if (rolls) {
    motor.roll_step = 0;
    motor.roll_way = mover.requests.move == Vec2() ? forward_of(mover.sight.yaw) : way_asked(mover);
  } else {
    motor.airborne = true;
    motor.rise = motor_tuning::jump_rise;
  }
  mover.act.begin(rolls ? Move::roll : Move::jump);
  mover.world.emit(Footwork{rolls ? Footwork::What::rolled : Footwork::What::jumped});
  return Attempt::accepted;
}

void carry_roll(const Mover& mover) {
  Motor& motor = mover.motor;
  if (motor.roll_step < 0) return;
  motor.invulnerable = seconds_rolled(motor) < motor_tuning::invulnerable_seconds;
  // The tumble ends within a step, which gets only its share. Its speed stands in for the motor's.
  const float share = clamp01((motor_tuning::roll_seconds - seconds_rolled(motor)) / step_seconds);
  mover.body.carried += (motor.roll_way * motor_tuning::roll_speed - motor.velocity) * share;
}

void carry_jump(const Mover& mover) {
  Motor& motor = mover.motor;
  if (!motor.airborne) return;
  ++mover.legs.air_steps;
  const float fall = motor_tuning::gravity * step_seconds;
  mover.body.lift += (motor.rise - fall / 2) * step_seconds;
  motor.rise -= fall;
  if (mover.body.lift > 0) return;
  mover.body.lift = motor.rise = 0;
  mover.legs.air_steps = 0;
  motor.airborne = false;
  if (mover.act.move == Move::jump) mover.act.end();
  mover.world.emit(Footwork{Footwork::What::landed});
}

}  // namespace

void take_leaps(const Mover& mover) {
  constexpr int roll_steps = steps_in(motor_tuning::roll_seconds + motor_tuning::roll_recovery_seconds);
  Motor& motor = mover.motor;
  if (motor.roll_step >= 0) {
    ++motor.roll_step;
    if (motor.roll_step == roll_steps || mover.act.move != Move::roll) stop_rolling(mover);
  }

  InputBuffer& buffer = mover.legs.buffer;
  for (const Press& press : {mover.requests.dodge, mover.requests.jump}) {
    if (press.pressed && buffer.push(static_cast<int>(press.button))) defer(mover.world, press);
  }
  buffer.serve([&](int action) { return try_leap(mover, static_cast<Button>(action)); },
               [&](WaitingPress press, InputBuffer::Outcome outcome) {
                 const bool taken = outcome == InputBuffer::Outcome::accepted;
                 answer_late(mover.world, static_cast<Button>(press.action),
                             taken ? PressFate::consumed : PressFate::refused, press.steps);
               });
}

void carry_leaps(const Mover& mover) {
  carry_roll(mover);
  carry_jump(mover);
}

void end_leaps(const Mover& mover) {
  stop_rolling(mover);
  drop_waiting(mover.world, mover.legs.buffer);
}

}  // namespace commander
