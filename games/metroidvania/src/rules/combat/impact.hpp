#pragma once

// The one owner of hit-stop and the hit flash.

#include "rules/combat/tuning.hpp"

namespace metroidvania {

/// Two in one beat hold for the longer.
void freeze(World& world, Stop stop);
/// For every way in which a body pays health.
void show_impact(World& world, Entity body, Stop stop);

}  // namespace metroidvania
