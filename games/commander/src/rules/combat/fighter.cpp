#include "rules/combat/fighter.hpp"

#include "rules/combat/arms.hpp"
#include "rules/figure/figure.hpp"
#include "rules/rules.hpp"

namespace commander {
namespace {

void advance_acts(Query<Act> acts) {
  acts.each([](Act& act) {
    if (!act.busy()) return;
    if (act.phase >= 1 && act.move != Move::death) return act.end();
    act.last_phase = act.phase;
    act.phase = spec_of(act.move).loops ? repeat(act.phase + act.rate, 1) : std::min(act.phase + act.rate, 1.f);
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
