#include "rules/combat/impact.hpp"

#include <reprise/action.hpp>
#include <reprise/feel.hpp>

namespace metroidvania {

void freeze(World& world, Stop stop) {
  const CombatTuning& tuning = world.resource<const CombatTuning>();
  if (stop != Stop::none) hit_stop(world, stop == Stop::heavy ? tuning.heavy_stop : tuning.light_stop);
}

void show_impact(World& world, Entity body, Stop stop) {
  flash(world, body);
  freeze(world, stop);
}

}  // namespace metroidvania
