#pragma once

// Hit-stop and slow motion. They change when steps are taken, so unlike the rest of a blow's feedback they are rules.

#include "rules/hero/hero.hpp"
#include "rules/impact/tuning.hpp"

namespace dungeon {

void weigh_blows(World& world, const ImpactTuning& tuning, Reader<EnemyHurt> hits, Reader<EnemyDied> deaths,
                 Reader<HeroHurt> wounds);

}  // namespace dungeon
