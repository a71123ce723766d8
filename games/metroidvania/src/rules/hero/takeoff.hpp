#pragma once

// What a press of jump becomes: a wall jump, a drop, a jump from the ground, a double jump, or a wait.

namespace metroidvania {

struct Hero;

/// The wall slide shows exactly when this holds, so the player sees when a wall jump is there.
bool has_grip(const Hero& hero);
/// `outranked` says that a request of a higher priority has taken this step.
void settle_jump(Hero& hero, bool outranked);
void forget_jump(Hero& hero);

}  // namespace metroidvania
