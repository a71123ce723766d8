#pragma once

#include "rules/combat/combatant.hpp"

namespace metroidvania {

struct Hero;

/// What a blow that reaches the hero comes to: a parry, a block or a wound.
Verdict receive(Hero& hero, const Blow& blow, Vec2 at);

}  // namespace metroidvania
