#include "rules/combat/wielder.hpp"

namespace commander {
namespace {

void loose_commander_arrow(const Wielder& wielder) {
  using namespace bow_tuning;
  World& world = wielder.world;
  const Arms& arms = wielder.arms;
  const bool power = arms.power_shot && arms.draw >= 1;
  const float strength = power ? power_damage : lerp(undrawn_damage, full_damage, arms.draw);
  const float damage = wielder.fighter.damage * strength * (arms.tired ? arms_tuning::tired_damage : 1);
  const Vec3 target = world.alive(wielder.sight.locked) ? chest_of(world, wielder.sight.locked) : wielder.sight.aim;
  world.get<Arrow>(loose_arrow(world, wielder.hero, target, damage)).power_shot = power;
}

/// Whether the string slips in this step.
bool draw_bow(const Wielder& wielder) {
  Arms& arms = wielder.arms;
  Act& act = wielder.act;
  arms.draw = act.move == Move::bow_draw ? act.phase : 1;
  const bool held = (arms.power_shot ? wielder.requests.heavy : wielder.requests.attack).held;
  if (!held && arms.draw >= (arms.power_shot ? 1 : bow_tuning::least_draw)) return true;
  if (arms.draw < 1) return false;
  if (act.move == Move::bow_draw) act.begin(Move::bow_hold);
  return !wielder.stamina.spend(bow_tuning::hold_stamina_a_second * step_seconds);
}

}  // namespace

Attempt try_bow(const Wielder& wielder, Button button) {
  Arms& arms = wielder.arms;
  const bool heavy = button == Button::heavy, tired = wielder.stamina.left < arms_tuning::tired_below;
  if (!wielder.pay(button, heavy ? arms_tuning::heavy_stamina : bow_tuning::shot_stamina)) return Attempt::refused;
  const bool evades = heavy && wielder.requests.move.y < bow_tuning::evade_stick;
  arms.power_shot = heavy && !evades;
  arms.tired = tired;
  arms.swing_speed = 1;
  wielder.begin(evades ? Move::bow_evade : Move::bow_draw, arms.power_shot ? bow_tuning::power_draw_speed : 1);
  return Attempt::accepted;
}

void carry_bow(const Wielder& wielder) {
  Arms& arms = wielder.arms;
  const Act& act = wielder.act;
  arms.aiming = is_bow_move(act.move);
  if (is_drawing(act.move)) {
    if (!draw_bow(wielder)) return;
    wielder.begin(Move::bow_loose);
    loose_commander_arrow(wielder);
  } else if (act.move == Move::bow_evade && act.last_phase < spec_of(act.move).live_from) {
    arms.draw = clamp01(act.phase / spec_of(act.move).live_from);
    wielder.body.carried -= forward_of(wielder.body.yaw) * (bow_tuning::evade_speed * sin(pi * arms.draw));
    if (arms.draw >= 1) loose_commander_arrow(wielder);
  } else {
    arms.draw = 0;
    arms.power_shot = false;
  }
}

}  // namespace commander
