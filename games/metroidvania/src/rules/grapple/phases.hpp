#pragma once

// What the grapple's files share.

#include "rules/hero/hero.hpp"

namespace metroidvania {

inline const GrappleTuning& grapple_tuning(const Hero& hero) { return hero.world.resource<const GrappleTuning>(); }

/// Every change of phase goes through these two.
void enter(Hero& hero, TetherPhase phase);
void release(Hero& hero, Release reason);
void begin_flight(Hero& hero, Flight flight);
/// Notes how far a flight's end is now, and says whether it has stopped gaining on it.
bool has_stalled(Hero& hero, float gap);

/// Where the caught enemy's middle goes in this step.
Vec2 next_hold_point(const Hero& hero);
/// Whether a solid lies there, or between there and the hero.
bool hold_is_blocked(const Hero& hero);
/// Gives a pinned, pulled or caught enemy its command.
void move_held_enemy(Hero& hero);

const LaunchRow& launch_row(const Hero& hero);
/// Pull, throw or catch strike, as `primary_of` says.
bool use_technique(Hero& hero);
/// Plays out the abilities that act through the tether.
void work_technique(Hero& hero);
void throw_enemy(Hero& hero);

}  // namespace metroidvania
