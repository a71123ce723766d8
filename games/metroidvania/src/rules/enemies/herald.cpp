// The Herald hangs high in its shaft, and drives the hero on to the walls and off them.

#include "rules/enemies/fight.hpp"

namespace metroidvania {
namespace {

/// From the wall to its middle: a wall jump carries the blade that far.
constexpr float docking_distance = 62, herald_sway = 28;

/// The x of the wall that she is nearer to.
float wall_by_quarry(const Fight& fight) {
  const Rect& room = fight.boss.room;
  return fight.quarry.x < room.center().x ? room.min.x : room.max.x;
}

Vec2 herald_station(const Fight& fight) {
  const float middle = fight.boss.room.center().x, aloft = fight.floor() - fight.manner.height;
  if (!fight.boss.exposed) return {middle + (fight.boss.turn % 2 == 0 ? herald_sway : -herald_sway), aloft};
  if (fight.boss.steps == 1) fight.enemy.mark.x = approach(wall_by_quarry(fight), middle, docking_distance);
  return {fight.enemy.mark.x, aloft};
}

void herald_warns(const Fight& fight) {
  const Rect& room = fight.boss.room;
  if (fight.boss.attack == BossAttack::live_floor) {
    Peril charge = peril_of(fight, PerilKind::live_floor);
    charge.size.x = room.size().x;
    charge.lasts += steps_in(fight.move.interval) * fight.count();
    lay_peril(fight.world, box_on({room.center().x, room.max.y}, charge.size).center(), charge);
  } else if (fight.boss.attack == BossAttack::live_wall) {
    Peril charge = peril_of(fight, PerilKind::live_wall);
    charge.size.y = room.size().y;
    const float x = approach(wall_by_quarry(fight), room.center().x, charge.size.x / 2);
    lay_peril(fight.world, {x, room.center().y}, charge);
  } else if (fight.boss.attack == BossAttack::beams) {
    for (int number = 0; number < fight.count(); ++number) {
      Peril beam = peril_of(fight, PerilKind::beam, fight.move.interval * number);
      beam.size.x = room.size().x;
      const float y = fight.quarry.y + fight.move.spacing * (number == 2 ? 1 : -number);
      if (y > room.min.y && y < room.max.y) lay_peril(fight.world, {room.center().x, y}, beam);
    }
  }
}

void herald_strikes(const Fight& fight) {
  if (fight.boss.attack != BossAttack::fan || fight.enemy.lane.step != 0) return;
  for (int number = 0; number < fight.count(); ++number) {
    shoot(fight, fan_way(fight.enemy.aim, fight.move, number, fight.count()));
  }
}

}  // namespace

Tactics herald_tactics() { return {herald_station, herald_warns, herald_strikes}; }

Vec2 fan_way(Vec2 aim, const BossAttackTuning& fan, int number, int count) {
  return from_angle(angle_of(aim) + to_radians(fan.spacing) * (number - (count - 1) / 2.f));
}

}  // namespace metroidvania
