#include <cmath>
#include <utility>

#include "rules/army/drill.hpp"

namespace commander {
namespace {

std::optional<Vec2> danger_near(const ArmyStep& now, const Body& body) {
  const Team side = body.team == Team::nobody ? Team::ours : body.team;
  std::optional<Vec2> danger;
  float least = army_tuning::fear_range * army_tuning::fear_range;
  now.crowd.each_near(body.at, army_tuning::fear_range, [&](const Standing& other, float squared) {
    if (!are_enemies(side, other.team) || squared >= least) return;
    const auto* fighter = std::as_const(now.world).find<Fighter>(other.entity);
    if (!fighter || !is_armed(fighter->kind)) return;
    least = squared;
    danger = other.at;
  });
  return danger;
}

void choose_chore(ArmyStep& now, Villager& villager, Vec2 home) {
  const float angle = now.random.between(-pi, pi), share = std::sqrt(now.random.next());
  const Vec2 spot = home + from_angle(angle) * share * army_tuning::chore_range;
  const bool suits = now.ways.open_share(home, spot) == 1 && now.field.walkable(spot, Body().radius);
  villager = {suits ? spot : home, now.random.whole(steps_in(5), steps_in(14))};
}

void think_of_chores(ArmyStep& now, const Trooper& trooper, Villager& villager, Vec2 home) {
  constexpr float elbow_room = 0.9f;
  const Vec2 at = trooper.body.at;
  if (const std::optional<Vec2> danger = danger_near(now, trooper.body)) {
    villager = {refuge_from(now, at, *danger), steps_in(4), true};
  } else if (villager.steps_left <= 0 ||
             (!villager.fleeing && (distance(villager.spot, home) > 2 * army_tuning::chore_range ||
                                    is_stood_on(now.crowd, villager.spot, elbow_room, trooper.entity)))) {
    choose_chore(now, villager, home);
  }
  mind_the_way(now, trooper.wayfarer, at, villager.spot);
}

}  // namespace

Vec2 refuge_from(const ArmyStep& now, Vec2 at, Vec2 danger) {
  constexpr float run = 5;
  for (const float turn : {0.f, 0.6f, -0.6f, 1.2f, -1.2f, 1.8f, -1.8f}) {
    const Vec2 refuge = at + rotated(direction(at - danger), turn) * run;
    if (now.ways.is_straight(now.field, at, refuge)) return refuge;
  }
  return at;
}

void do_chores(ArmyStep& now, const Trooper& trooper, const Squad& squad) {
  Body& body = trooper.body;
  auto& villager = now.world.get<Villager>(trooper.entity);
  if (now.is_turn_of(trooper.entity)) think_of_chores(now, trooper, villager, squad.anchor);

  Vec2 velocity = out_of_commanders_way(now, body);
  if (velocity != Vec2() && trooper.wayfarer.resting) villager.spot = body.at;
  if (velocity == Vec2()) {
    const float stroll = spec_of(squad.kind).speed * army_tuning::chore_pace;
    velocity = velocity_toward(trooper.wayfarer, body.at, villager.spot,
                               villager.fleeing ? army_tuning::flight_speed : stroll);
    turn_toward(body, velocity);
  }
  walk_at(trooper.wayfarer, body, velocity);

  const bool still = trooper.wayfarer.velocity == Vec2();
  if (still || villager.fleeing) --villager.steps_left;
  const bool works = still && !villager.fleeing;
  if (works && !trooper.act.busy()) trooper.act.begin(Move::work, now.random.between(0.8f, 1.15f));
  if (!works && trooper.act.busy()) trooper.act.end();
}

}  // namespace commander
