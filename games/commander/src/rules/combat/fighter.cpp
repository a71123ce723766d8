#include "rules/combat/fighter.hpp"

#include <algorithm>

#include "rules/combat/arms.hpp"
#include "rules/combat/tuning.hpp"
#include "rules/figure/figure.hpp"
#include "rules/rules.hpp"

namespace commander {
namespace {

void advance_act(Act& act) {
  if (act.phase >= 1 && act.move != Move::death) return act.end();
  act.last_phase = act.phase;
  act.phase = spec_of(act.move).loops ? repeat(act.phase + act.rate, 1) : std::min(act.phase + act.rate, 1.f);
}

void reel_from_blow(const Act& act, const Fighter& fighter, Body& body) {
  using namespace blow_tuning;
  const float flight = std::min(act.phase / launch_flight, 1.f);
  if (act.move == Move::stagger) {
    body.carried += fighter.recoil_way * (stagger_knock_speed * std::max(1 - 2 * act.phase, 0.f));
  }
  if (act.move == Move::launched) {
    body.lift = 4 * launch_height * flight * (1 - flight);
  } else if (fighter.kind != Kind::commander) {
    body.lift = approach(body.lift, 0, fall_speed * step_seconds);
  }
}

void advance_acts(Query<Act, Fighter, Body> figures) {
  figures.each([](Act& act, Fighter& fighter, Body& body) {
    fighter.hit_pause = std::max(fighter.hit_pause - 1, 0);
    fighter.recoil = std::max(fighter.recoil - blow_tuning::recoil_recovery * step_seconds, 0.f);
    fighter.posture = std::max(fighter.posture - blow_tuning::posture_recovery * step_seconds, 0.f);
    if (!act.busy()) return;
    advance_act(act);
    reel_from_blow(act, fighter, body);
  });
}

}  // namespace

Entity spawn_fighter(World& world, const Recruit& recruit) {
  const KindSpec spec = spec_of(recruit.kind);
  const float health = recruit.health > 0 ? recruit.health : spec.health;
  const Entity figure = world.spawn(Transform{}, Body{.team = recruit.team}, Act{},
                                    Fighter{.kind = recruit.kind,
                                            .weapon = spec.weapon,
                                            .health = health,
                                            .most_health = health,
                                            .damage = spec.damage,
                                            .passive = recruit.passive});
  if (recruit.kind == Kind::commander) world.add(figure, Arms{}, Ring{});
  place(world, figure, recruit.at, recruit.yaw);
  dress(world, figure);
  return figure;
}

void add_acts(Game& game) { game.system("acts", Stage::fixed, advance_acts); }

}  // namespace commander
