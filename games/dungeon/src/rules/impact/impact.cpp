#include "rules/impact/impact.hpp"

#include <reprise/action/timing.hpp>

namespace dungeon {

void weigh_blows(World& world, const ImpactTuning& tuning, Reader<EnemyHurt> hits, Reader<EnemyDied> deaths,
                 Reader<HeroHurt> wounds) {
  for (const EnemyHurt hit : hits) hit_stop(world, tuning.stop_per_damage * hit.blow.damage);
  for (const EnemyDied death : deaths) {
    hit_stop(world, tuning.kill_stop);
    if (death.kind == EnemyKind::boss) slow_motion(world, tuning.finale_speed, tuning.finale_seconds);
  }
  if (wounds.empty()) return;
  hit_stop(world, tuning.wound_stop);
  if (!anyone_stands(world)) slow_motion(world, tuning.finale_speed, tuning.finale_seconds);
}

}  // namespace dungeon
