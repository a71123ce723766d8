#include <algorithm>
#include <cmath>
#include <utility>

#include "rules/army/drill.hpp"

namespace commander {
namespace {

Move attack_of(Kind kind) {
  return kind == Kind::archer ? Move::shoot : kind == Kind::spearman ? Move::foe_thrust : Move::foe_slash;
}

/// Straight on if there is room, or else round whoever stands in the way, so that a line laps round a flank.
Vec2 find_opening(const ArmyStep& now, const Trooper& trooper, Vec2 way) {
  constexpr float ahead = 0.8f, room = 0.62f;
  const Vec2 last = trooper.soldier.opening;
  const float side = last.y != 0 ? std::copysign(1.f, last.y) : trooper.entity.index() % 2 == 0 ? 1 : -1;
  for (const Vec2 turn :
       {Vec2(1, 0), Vec2(0.77f, 0.64f * side), Vec2(0.77f, -0.64f * side), Vec2(0.26f, 0.97f * side)}) {
    const Vec2 place = trooper.body.at + (way * turn.x + perpendicular(way) * turn.y) * ahead;
    if (!is_stood_on(now.crowd, place, room, trooper.entity)) return turn;
  }
  return {};
}

Vec2 closing_velocity(ArmyStep& now, const Trooper& trooper, const Body& foe, float gap) {
  using namespace army_tuning;
  const KindSpec spec = spec_of(trooper.fighter.kind);
  float reach = spec.reach;
  if (trooper.soldier.foe == now.hero) reach = now.field.open_between(trooper.body.at, foe.at) ? commander_standoff : 0;
  Wayfarer& wayfarer = trooper.wayfarer;
  wayfarer.resting = gap < reach * (wayfarer.resting ? 1 : closes_to);
  if (wayfarer.resting) return {};
  const Vec2 way = (foe.at - trooper.body.at) / gap;
  Vec2& opening = trooper.soldier.opening;
  if (now.is_turn_of(trooper.entity)) {
    mind_the_way(now, wayfarer, trooper.body.at, foe.at);
    opening = find_opening(now, trooper, way);
  }
  if (!wayfarer.detour.empty()) return velocity_toward(wayfarer, trooper.body.at, foe.at, spec.speed);
  const float speed = std::min(spec.speed * hurry, 0.7f + (gap - reach * closes_to) * closing_rate);
  return (way * opening.x + perpendicular(way) * opening.y) * (opening.y == 0 ? speed : std::min(speed, 1.3f));
}

Vec3 mark_for_arrow(ArmyStep& now, const Body& archer, const Body& foe) {
  using namespace army_tuning;
  constexpr float chest_height = 1.15f;
  const float gap = distance(archer.at, foe.at);
  const float angle = now.random.between(-pi, pi), miss = now.random.next();
  const Vec2 mark = foe.at + foe.facts.velocity * gap * arrow_lead_seconds_a_metre +
                    from_angle(angle) * miss * std::max(gap - sure_range, 0.f) * arrow_scatter;
  return now.field.above_ground(mark, chest_height);
}

bool turns_the_blow(ArmyStep& now, const Blow& blow) {
  const auto& victim = now.world.get<Fighter>(blow.victim);
  auto& act = now.world.get<Act>(blow.victim);
  const bool ready = !act.busy() && !victim.passive && !victim.duelling && victim.kind <= Kind::spearman &&
                     dot(forward_of(now.world.get<Body>(blow.victim).yaw), blow.way) < -0.5f;
  if (!ready || !now.random.chance(army_tuning::block_chance)) return false;
  act.begin(Move::block);
  now.world.emit(Struck{.blow = blow, .contact = Contact::blocked});
  return true;
}

}  // namespace

void fight_foe(ArmyStep& now, const Trooper& trooper, const Body& foe) {
  constexpr float facing_range = 4.5f, square_enough = 0.92f;
  Body& body = trooper.body;
  Soldier& soldier = trooper.soldier;
  const Kind kind = trooper.fighter.kind;
  const bool shoots = kind == Kind::archer;
  const Vec2 offset = foe.at - body.at;
  const float gap = length(offset);
  Vec2 velocity = out_of_commanders_way(now, body);
  if (velocity == Vec2() && !shoots) velocity = closing_velocity(now, trooper, foe, gap);
  walk_at(trooper.wayfarer, body, velocity);
  turn_toward(body, shoots || gap < facing_range || velocity == Vec2() ? offset : velocity);

  if (soldier.steps_to_blow > 0 || trooper.wayfarer.velocity != Vec2()) return;
  if (!shoots && (gap > spec_of(kind).reach || soldier.foe == now.hero)) return;
  if (dot(forward_of(body.yaw), offset) < square_enough * gap) return;
  trooper.act.begin(attack_of(kind), now.random.between(0.9f, 1.1f));
  soldier.own_act = trooper.act.serial;
  soldier.steps_to_blow = steps_in(spec_of(kind).seconds_between_blows * now.random.between(0.8f, 1.3f));
}

void follow_through(ArmyStep& now, const Trooper& trooper) {
  constexpr float wound_height = 1.2f;
  const Act& act = trooper.act;
  const float live = spec_of(act.move).live_from;
  if (act.serial != trooper.soldier.own_act || act.last_phase >= live) return;
  const auto* foe = std::as_const(now.world).find<Body>(trooper.soldier.foe);
  if (!foe || !foe->solid) return;
  const Vec2 offset = foe->at - trooper.body.at;
  turn_toward(trooper.body, offset);
  if (!act.passed(live)) return;

  Blow blow{trooper.entity, trooper.soldier.foe, act.move, trooper.fighter.damage};
  blow.way = direction(offset);
  blow.by_arrow = act.move == Move::shoot;
  if (blow.by_arrow) {
    blow.point = mark_for_arrow(now, trooper.body, *foe);
  } else {
    if (length(offset) > spec_of(trooper.fighter.kind).reach + army_tuning::overreach) return;
    blow.point = raised(foe->at - blow.way * foe->radius, now.field.ground_at(foe->at) + wound_height);
  }
  now.blows.push_back(blow);
}

void deal_blows(ArmyStep& now) {
  for (const Blow& blow : now.blows) {
    if (blow.by_arrow) {
      loose_arrow(now.world, blow.attacker, blow.point, blow.damage);
    } else if (now.world.get<Fighter>(blow.victim).alive() && !turns_the_blow(now, blow)) {
      strike(now.world, blow);
    }
  }
}

}  // namespace commander
