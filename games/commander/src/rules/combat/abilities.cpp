#include <algorithm>
#include <vector>

#include "rules/combat/wielder.hpp"
#include "rules/field/crowd.hpp"

namespace commander {
namespace {

/// Strikes the nearest enemies ahead of him and within the move's reach, for as many as it has left.
void shove_ahead(const Wielder& wielder, float damage, float stagger_seconds) {
  World& world = wielder.world;
  const Move move = wielder.act.move;
  auto& victims = wielder.arms.swing.victims;
  const auto offset_of = [&](Entity figure) { return world.get<Body>(figure).at - wielder.body.at; };
  std::vector<Entity> near;
  bodies_near(world, wielder.body.at, spec_of(move).reach, near);
  std::ranges::sort(near, [&](Entity one, Entity other) {
    const float first = length_squared(offset_of(one)), second = length_squared(offset_of(other));
    return first != second ? first < second : one < other;
  });
  for (const Entity figure : near) {
    const Vec2 way = direction(offset_of(figure));
    if (victims.size() == spec_of(move).targets || victims.contains(figure) ||
        !are_enemies(wielder.body.team, world.get<Body>(figure).team) ||
        dot(way, forward_of(wielder.body.yaw)) < arms_tuning::target_cone_dot ||
        !in_arms_way(world, wielder.hero, figure)) {
      continue;
    }
    victims.push_back(figure);
    strike(world, {.attacker = wielder.hero,
                   .victim = figure,
                   .move = move,
                   .damage = damage,
                   .point = clamp_to(hurt_capsule_of(world, figure), chest_of(world, wielder.hero)),
                   .way = way,
                   .stagger_seconds = stagger_seconds});
  }
}

void carry_rush(const Wielder& wielder) {
  using namespace arms_tuning;
  const MoveSpec& spec = spec_of(Move::rush);
  const Act& act = wielder.act;
  home_in(wielder, rush_metres + spec.reach);
  if (!is_live(act)) return;
  shove_ahead(wielder, rush_damage, rush_stagger_seconds);
  if (!wielder.arms.swing.victims.empty()) return;
  const auto covered = [&](float phase) { return rush_metres * smoothstep(spec.live_from, spec.live_to, phase); };
  wielder.body.carried +=
      forward_of(wielder.body.yaw) * ((covered(act.phase) - covered(act.last_phase)) / step_seconds);
}

}  // namespace

Attempt try_ability(const Wielder& wielder, Button button) {
  const Ability ability = button == Button::bash   ? Ability::bash
                          : button == Button::rush ? Ability::rush
                                                   : Ability::second_wind;
  const AbilitySpec spec = spec_of(ability);
  int& cooldown = wielder.arms.cooldown_steps[static_cast<int>(ability)];
  if (cooldown > 0) {
    wielder.world.emit(ArmsRefused{button, ArmsRefused::Why::cooldown});
    return Attempt::refused;
  }
  if (spec.stamina > 0 && !wielder.pay(button, spec.stamina)) return Attempt::refused;
  cooldown = steps_in(spec.cooldown_seconds);
  wielder.begin(spec.move);
  if (ability == Ability::second_wind) {
    wielder.stamina.left = approach(wielder.stamina.left, wielder.stamina.most, arms_tuning::wind_stamina);
    wielder.fighter.posture = approach(wielder.fighter.posture, 0, arms_tuning::wind_posture);
  }
  wielder.world.emit(AbilityUsed{ability});
  return Attempt::accepted;
}

void carry_abilities(const Wielder& wielder) {
  if (wielder.act.move == Move::rush) carry_rush(wielder);
  if (wielder.act.move != Move::bash) return;
  const float apart = home_in(wielder, spec_of(Move::bash).reach);
  if (wielder.world.alive(wielder.arms.swing.target)) {
    wielder.body.carried +=
        lunge_of(wielder.act, wielder.body.yaw, arms_tuning::lunge_speed, apart - arms_tuning::stand_off);
  }
  if (is_live(wielder.act)) shove_ahead(wielder, 0, arms_tuning::bash_stagger_seconds);
}

}  // namespace commander
