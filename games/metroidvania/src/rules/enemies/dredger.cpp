// The Dredger keeps its core at the top of its mast, and floods the floor.

#include "rules/enemies/fight.hpp"

namespace metroidvania {
namespace {

constexpr float dredger_distance = 90, dredger_margin = 18 * tile_size, chute_height = 96;

Vec2 dredger_station(const Fight& fight) {
  if (fight.boss.exposed) return fight.feet;
  const float beside = fight.quarry.x + dredger_distance * side_of(fight.feet.x - fight.quarry.x, 1);
  return {fight.within(beside, std::min(dredger_margin, fight.boss.room.size().x)), fight.feet.y};
}

/// The first is on the mark, and the rest lie to either side of it in turn.
Vec2 spot_in_row(const Fight& fight, int number) {
  const int places = (number + 1) / 2 * (number % 2 == 0 ? -1 : 1);
  return fight.enemy.mark + Vec2(fight.move.spacing * places * fight.body.facing, 0);
}

bool is_in_room(const Fight& fight, Vec2 spot) { return fight.within(spot.x, tile_size) == spot.x; }

void dredger_warns(const Fight& fight) {
  const BossAttack attack = fight.boss.attack;
  fight.enemy.mark = {fight.within(fight.quarry.x, tile_size), fight.floor()};
  for (int number = 0; number < fight.count() && attack != BossAttack::sludge; ++number) {
    const Vec2 spot = spot_in_row(fight, number);
    const float delay = fight.move.interval * number;
    if (attack == BossAttack::surge) {
      send_waves(fight, PerilKind::surge, delay);
    } else if (is_in_room(fight, spot)) {
      const PerilKind kind = attack == BossAttack::bucket ? PerilKind::bucket : PerilKind::geyser;
      lay_peril(fight.world, box_on(spot, fight.move.size).center(), peril_of(fight, kind, delay));
    }
  }
  // It sees its attack through before it does anything else.
  fight.enemy.lane.lengths[static_cast<int>(AbilityPhase::active)] +=
      steps_in(fight.move.interval) * (fight.count() - 1);
}

void dredger_strikes(const Fight& fight) {
  const int step = fight.enemy.lane.step, interval = std::max(1, steps_in(fight.move.interval));
  if (fight.boss.attack != BossAttack::sludge || step % interval != 0 || step / interval >= fight.count()) return;
  const Vec2 spot = spot_in_row(fight, step / interval);
  if (is_in_room(fight, spot))
    lob(fight.world, fight.entity, fight.feet - Vec2(0, chute_height), spot, fight.move.force);
}

}  // namespace

Tactics dredger_tactics() { return {dredger_station, dredger_warns, dredger_strikes}; }

}  // namespace metroidvania
