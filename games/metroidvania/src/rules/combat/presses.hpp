#pragma once

// Which ability or technique each button asks for, from the hero's state.

#include "rules/basics.hpp"

namespace metroidvania {

struct Hero;

enum class Primary : u8 { nothing, interact, strike, pull, toss, catch_strike };

/// What the melee button would do now. The HUD shows it, and the press is routed by it, so the two can't disagree.
Primary primary_of(const World& world);

/// In the motion stage, after the motor. Presses that belong to the tether wait for the grapple stage.
void take_presses(Hero& hero);

}  // namespace metroidvania
