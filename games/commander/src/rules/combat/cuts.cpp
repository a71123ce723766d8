// The sword and the spear.

#include <algorithm>
#include <limits>
#include <vector>

#include "rules/combat/wielder.hpp"
#include "rules/field/crowd.hpp"

namespace commander {
namespace {

constexpr int chain_length = 4;

struct Grammar {
  Move chain[chain_length];
  Move heavy, dash, launcher, spin, air, dive;
};

Move cut_asked_for(const Wielder& wielder, bool heavy) {
  using enum Move;
  constexpr Grammar sword{{slash_left, slash_right, thrust, finisher},
                          overhead,
                          sword_dash,
                          sword_launcher,
                          sword_spin,
                          sword_air,
                          sword_dive};
  constexpr Grammar spear{{spear_thrust, spear_sweep, spear_thrust, spear_finisher},
                          spear_heavy,
                          spear_dash,
                          spear_launcher,
                          spear_spin,
                          spear_air,
                          spear_dive};
  const Grammar& grammar = wielder.fighter.weapon == Weapon::spear ? spear : sword;
  const int link = wielder.arms.combo % chain_length;
  if (wielder.motor.airborne) return heavy ? grammar.dive : grammar.air;
  if (heavy) return link == 0 ? grammar.heavy : link == 1 ? grammar.launcher : grammar.spin;
  return wielder.motor.sprinting ? grammar.dash : grammar.chain[link];
}

Entity soft_target_of(const Wielder& wielder, float range) {
  const World& world = wielder.world;
  const Vec2 ahead = forward_of(wielder.sight.yaw);
  std::vector<Entity> near;
  bodies_near(world, wielder.body.at, range, near);
  Entity best;
  float best_score = std::numeric_limits<float>::max();
  for (const Entity figure : near) {
    const auto& body = world.get<Body>(figure);
    const Vec2 offset = body.at - wielder.body.at;
    const float alignment = dot(direction(offset), ahead);
    if (!are_enemies(wielder.body.team, body.team) || alignment < arms_tuning::target_cone_dot) continue;
    const float score = figure == wielder.sight.locked ? 0 : length(offset) * (3 - 2 * alignment);
    if (score >= best_score || !in_arms_way(world, wielder.hero, figure)) continue;
    best = figure;
    best_score = score;
  }
  return best;
}

}  // namespace

Attempt try_cut(const Wielder& wielder, Button button) {
  using namespace arms_tuning;
  Arms& arms = wielder.arms;
  const bool heavy = button == Button::heavy, tired = wielder.stamina.left < tired_below;
  if (!wielder.pay(button, heavy ? heavy_stamina : light_stamina)) return Attempt::refused;

  const Move move = cut_asked_for(wielder, heavy);
  const bool opens = wielder.motor.airborne || wielder.motor.sprinting;
  const int link = opens ? 0 : arms.combo % chain_length;
  const float swiped = remap(std::max(arms.swipe, swipe_from), swipe_from, swipe_full, 1, fastest_swing);
  arms.swing_speed = clamp(swiped, slowest_swing, heavy ? 1 : fastest_swing);
  arms.tired = tired;
  arms.combo = heavy ? 0 : link + 1;
  arms.combo_steps = combo_steps;
  wielder.begin(move, arms.swing_speed * (tired ? tired_speed : 1));
  arms.swing.damage = wielder.fighter.damage * spec_of(move).damage * (heavy ? heavy_damage : combo_damage[link]) *
                      (tired ? tired_damage : 1);
  if (wielder.motor.airborne) wielder.motor.rise = std::max(wielder.motor.rise, air_hang);
  return Attempt::accepted;
}

float home_in(const Wielder& wielder, float range) {
  const Interruption now = wielder.interruption();
  Entity& target = wielder.arms.swing.target;
  if (now.window == ActionWindow::windup) target = soft_target_of(wielder, range);
  if (!wielder.world.alive(target)) return range;
  const Vec2 offset = wielder.world.get<Body>(target).at - wielder.body.at;
  const float most = arms_tuning::target_turn_speed * step_seconds * now.redirect;
  wielder.body.yaw = wrap_angle(wielder.body.yaw + clamp(angle_delta(wielder.body.yaw, yaw_of(offset)), -most, most));
  if (now.window != ActionWindow::free) wielder.footing.redirect = 0;
  return length(offset);
}

void carry_cut(const Wielder& wielder) {
  using namespace arms_tuning;
  Arms& arms = wielder.arms;
  const Act& act = wielder.act;
  const bool cutting = is_commander_cut(act.move);
  const bool combo_fades = (!cutting || act.phase >= spec_of(act.move).chain) && arms.combo_steps > 0;
  if (combo_fades && --arms.combo_steps == 0) {
    arms.combo = 0;
  }
  if (!cutting) return;

  const MoveSpec& spec = spec_of(act.move);
  const bool dashes = act.move == Move::sword_dash || act.move == Move::spear_dash;
  const float apart = home_in(wielder, std::max(spec.reach, target_range) + (dashes ? dash_range : lunge_range));
  if (dashes || wielder.world.alive(arms.swing.target)) {
    // What is left of his run counts toward the lunge.
    const float running = std::max(dot(wielder.motor.velocity, forward_of(wielder.body.yaw)), 0.f);
    const float gap = apart - std::max(spec.reach - lunge_depth, stand_off) - running / lunge_braking;
    wielder.body.carried +=
        lunge_of(act, wielder.body.yaw, std::max((dashes ? dash_speed : lunge_speed) - running, 0.f), gap);
  }
  const bool dives = act.move == Move::sword_dive || act.move == Move::spear_dive;
  if (dives && wielder.motor.airborne) wielder.motor.rise = act.phase < spec.live_from ? 0 : -dive_speed;
}

}  // namespace commander
