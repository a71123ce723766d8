// The roll and the jump.

#include "rules/hero/legs.hpp"
#include "rules/hero/presses.hpp"

namespace commander {
namespace {

float seconds_rolled(const Motor& motor) { return static_cast<float>(motor.roll_step) * step_seconds; }

void stop_rolling(const Walker& walker) {
  walker.motor.roll_step = -1;
  walker.motor.invulnerable = false;
  if (walker.act.move == Move::roll) walker.act.end();
}

Attempt try_leap(const Walker& walker, Button button) {
  Motor& motor = walker.motor;
  const bool rolls = button == Button::dodge;
  const bool allowed = rolls ? walker.footing.can_dodge : walker.footing.can_jump;
  if (!allowed || motor.airborne || motor.roll_step >= 0) return Attempt::not_yet;
  if (!walker.stamina.spend(rolls ? motor_tuning::roll_stamina : motor_tuning::jump_stamina)) {
    walker.world.emit(Footwork{Footwork::What::too_tired});
    return Attempt::refused;
  }
  if (rolls) {
    motor.roll_step = 0;
    motor.roll_way = walker.requests.move == Vec2() ? forward_of(walker.sight.yaw) : way_asked(walker);
  } else {
    motor.airborne = true;
    motor.rise = motor_tuning::jump_rise;
  }
  walker.act.begin(rolls ? Move::roll : Move::jump);
  walker.world.emit(Footwork{rolls ? Footwork::What::rolled : Footwork::What::jumped});
  return Attempt::accepted;
}

void carry_roll(const Walker& walker) {
  Motor& motor = walker.motor;
  if (motor.roll_step < 0) return;
  motor.invulnerable = seconds_rolled(motor) < motor_tuning::invulnerable_seconds;
  // The tumble ends within a step, which gets only its share. Its speed stands in for the motor's.
  const float share = clamp01((motor_tuning::roll_seconds - seconds_rolled(motor)) / step_seconds);
  walker.body.carried += (motor.roll_way * motor_tuning::roll_speed - motor.velocity) * share;
}

void carry_jump(const Walker& walker) {
  Motor& motor = walker.motor;
  if (!motor.airborne) return;
  ++walker.legs.air_steps;
  const float fall = motor_tuning::gravity * step_seconds;
  walker.body.lift += (motor.rise - fall / 2) * step_seconds;
  motor.rise -= fall;
  if (walker.body.lift > 0) return;
  walker.body.lift = motor.rise = 0;
  walker.legs.air_steps = 0;
  motor.airborne = false;
  if (walker.act.move == Move::jump) walker.act.end();
  walker.world.emit(Footwork{Footwork::What::landed});
}

}  // namespace

void take_leaps(const Walker& walker) {
  constexpr int roll_steps = steps_in(motor_tuning::roll_seconds + motor_tuning::roll_recovery_seconds);
  Motor& motor = walker.motor;
  if (motor.roll_step >= 0 && (++motor.roll_step == roll_steps || walker.act.move != Move::roll)) stop_rolling(walker);

  InputBuffer& buffer = walker.legs.buffer;
  for (const Press& press : {walker.requests.dodge, walker.requests.jump}) {
    if (press.pressed && buffer.push(static_cast<int>(press.button))) defer(walker.world, press);
  }
  buffer.serve([&](int action) { return try_leap(walker, static_cast<Button>(action)); },
               [&](WaitingPress press, InputBuffer::Outcome outcome) {
                 const bool taken = outcome == InputBuffer::Outcome::accepted;
                 answer_late(walker.world, static_cast<Button>(press.action),
                             taken ? PressFate::consumed : PressFate::refused, press.steps);
               });
}

void carry_leaps(const Walker& walker) {
  carry_roll(walker);
  carry_jump(walker);
}

void end_leaps(const Walker& walker) {
  stop_rolling(walker);
  walker.legs.buffer.clear([&](WaitingPress press) {
    answer_late(walker.world, static_cast<Button>(press.action), PressFate::dropped, press.steps);
  });
}

}  // namespace commander
