#include <algorithm>

#include "rules/combat/wielder.hpp"
#include "rules/hero/presses.hpp"
#include "rules/rules.hpp"

namespace commander {
namespace {

Attempt try_arms_press(const Wielder& wielder, Button button) {
  const Move move = wielder.act.move;
  const bool attacks = button == Button::attack || button == Button::heavy;
  if (!wielder.interruption().can_chain) {
    const Press& press = button == Button::attack ? wielder.requests.attack : wielder.requests.heavy;
    const bool draws = wielder.fighter.weapon == Weapon::bow && (move == Move::swap || move == Move::bow_loose);
    const bool outlasts = attacks && press.held && (move == Move::roll || is_reeling(move) || draws);
    return outlasts || (button == Button::stance && move == Move::swap) ? Attempt::carried : Attempt::not_yet;
  }
  const bool has_bow = wielder.fighter.weapon == Weapon::bow;
  if (attacks && !has_bow) return try_cut(wielder, button);
  if (wielder.motor.airborne) return Attempt::not_yet;
  if (attacks) return try_bow(wielder, button);
  if (button != Button::stance) return try_ability(wielder, button);
  wielder.begin(Move::swap);
  return Attempt::accepted;
}

void take_arms_presses(const Wielder& wielder) {
  World& world = wielder.world;
  const Requests& requests = wielder.requests;
  InputBuffer& buffer = wielder.arms.buffer;
  for (const Press& press :
       {requests.attack, requests.heavy, requests.bash, requests.rush, requests.second_wind, requests.stance}) {
    if (press.pressed && buffer.push(static_cast<int>(press.button))) defer(world, press);
  }
  buffer.serve([&](int action) { return try_arms_press(wielder, static_cast<Button>(action)); },
               [&](WaitingPress press, InputBuffer::Outcome outcome) {
                 const auto button = static_cast<Button>(press.action);
                 const bool taken = outcome == InputBuffer::Outcome::accepted;
                 answer_late(world, button, taken ? PressFate::consumed : PressFate::refused, press.steps);
                 if (outcome == InputBuffer::Outcome::expired) world.emit(ArmsRefused{button, ArmsRefused::Why::busy});
               });
}

void put_up_arms(const Wielder& wielder) {
  Arms& arms = wielder.arms;
  drop_waiting(wielder.world, arms.buffer);
  if (is_armed_move(wielder.act.move) || is_guarding(wielder.act.move)) wielder.act.end();
  lower_guard(arms.guard);
  arms.combo = arms.combo_steps = 0;
  arms.swipe = 0;
}

void recover_from_fighting(const Wielder& wielder) {
  using namespace arms_tuning;
  Arms& arms = wielder.arms;
  Fighter& fighter = wielder.fighter;
  for (int& steps : arms.cooldown_steps) steps = std::max(steps - 1, 0);
  arms.punish_steps = std::max(arms.punish_steps - 1, 0);
  if (++arms.untouched_steps > calm_steps) {
    fighter.posture = approach(fighter.posture, 0, calm_posture_recovery * step_seconds);
  }
  if (++arms.unhurt_steps > healing_delay_steps && fighter.alive()) {
    fighter.health = approach(fighter.health, fighter.most_health, healing_a_second * step_seconds);
  }
}

void carry_swap(const Wielder& wielder) {
  if (wielder.act.move != Move::swap || !wielder.act.passed(spec_of(Move::swap).live_from)) return;
  Weapon& weapon = wielder.fighter.weapon;
  weapon = weapon == Weapon::sword ? Weapon::spear : weapon == Weapon::spear ? Weapon::bow : Weapon::sword;
  wielder.arms.combo = 0;
  wielder.world.emit(StanceChanged{weapon});
}

Footing footing_allowed(const Wielder& wielder) {
  const Move move = wielder.act.move;
  const Interruption now = wielder.interruption();
  if (move == Move::roll || move == Move::swap) return {};
  if (is_guarding(move)) return {.speed = guard_tuning::walk_share, .can_sprint = false};
  if (is_drawing(move) || move == Move::bow_loose) {
    return {.speed = bow_tuning::walk_share, .can_sprint = false, .can_jump = now.can_chain};
  }
  if (now.window == ActionWindow::free) return {};
  return {.speed = wielder.motor.airborne ? 1.f : 0.f,
          .redirect = now.redirect,
          .can_sprint = false,
          .can_dodge = now.can_dodge,
          .can_jump = now.can_chain};
}

/// Neither a flinch nor the tail of an attack should hold him up, or leave him stiff in the air.
void return_to_legs(const Wielder& wielder) {
  Act& act = wielder.act;
  if (act.move == Move::hit && wielder.requests.move != Vec2()) act.end();
  if (act.busy() || !wielder.motor.airborne) return;
  act.begin(Move::jump);
  act.phase = arms_tuning::falling_phase;
}

void run_arms(World& world, const Command& command, const Requests& requests, Reader<ControlReleased> releases) {
  const Entity hero = command.hero;
  if (!world.alive(hero)) return;
  const Wielder wielder{world,
                        hero,
                        requests,
                        world.get<Sight>(hero),
                        world.get<Arms>(hero),
                        world.get<Act>(hero),
                        world.get<Body>(hero),
                        world.get<Fighter>(hero),
                        world.get<Motor>(hero),
                        world.get<Stamina>(hero),
                        world.get<Footing>(hero)};
  if (!releases.empty()) put_up_arms(wielder);
  recover_from_fighting(wielder);
  wielder.arms.swipe =
      damp(wielder.arms.swipe, length(requests.look) / step_seconds, arms_tuning::swipe_smoothing, step_seconds);
  if (wielder.arms.swipe < 0.01f) wielder.arms.swipe = 0;
  carry_guard(wielder);
  take_arms_presses(wielder);
  return_to_legs(wielder);
  wielder.footing = footing_allowed(wielder);
  carry_swap(wielder);
  carry_cut(wielder);
  carry_abilities(wielder);
  // Last, as an arrow's spawning may move what the Wielder refers to.
  carry_bow(wielder);
}

}  // namespace

void Wielder::begin(Move move, float speed) const {
  act.begin(move, speed);
  arms.swing = {.serial = act.serial};
  lower_guard(arms.guard);
}

bool Wielder::pay(Button button, float amount) const {
  if (stamina.spend(amount)) return true;
  world.emit(ArmsRefused{button, ArmsRefused::Why::stamina});
  return false;
}

Interruption Wielder::interruption() const {
  constexpr Interruption helpless{ActionWindow::committed, 0, false, false, false};
  if (!fighter.alive() || is_reeling(act.move)) return helpless;
  if (act.move == Move::roll) return act.phase < arms_tuning::roll_chain ? helpless : Interruption();
  if (is_drawing(act.move)) return {.window = ActionWindow::windup, .can_chain = false};
  return is_armed_move(act.move) ? interruption_at(marks_of(act.move), act.phase) : Interruption();
}

void add_arms(Game& game) { game.system("arms", Stage::fixed, run_arms); }

}  // namespace commander
