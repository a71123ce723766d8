#pragma once

#include "rules/combat/combatant.hpp"

namespace metroidvania {

struct Hero;

enum class Ability : u8 {
  slash1,
  slash2,
  slash3,
  air1,
  air2,
  launcher,
  down_strike,
  slide_strike,
  shot,
  rail,
  guard,
  riposte,
  heal,
  interact,
  // These need an enemy on the tether.
  catch_strike,
  discharge,
  siphon,
  toss,
};
inline constexpr int ability_count = static_cast<int>(Ability::toss) + 1;

/// In the order that they are asked.
enum class Refusal : u8 { none, locked, energy, motor, busy };

/// The hero's one lane of actions.
struct Abilities {
  [[nodiscard]] bool is(Ability which) const { return lane.busy() && ability == which; }

  AbilityLane lane;
  /// The one under way, or else the last.
  Ability ability{};
  /// Of a shot, a rail or a throw, at length 1.
  Vec2 aim{1, 0};
  /// A press waits to go on with the string.
  bool queued = false;
  /// Steps in which a new press still goes on with it.
  int string_left = 0;
  bool bounced = false;
  /// The guard began with a press of its own, and not with a button that was already down.
  bool can_parry = false;
  Refusal last_refusal{};
};

/// What the ability under way leaves of the hero's movement.
struct Hold {
  float steering = 1;
  /// No dash, jump or down.
  bool committed = false;
  bool pins_facing = false;
};

const AbilityTuning& tuning_of(const World& world, Ability ability);
Hold hold_of(const Hero& hero);
/// The ability under way, as a blow.
Blow blow_of(const Hero& hero);

/// Asks progression, energy, the motor and the lane, in that order.
bool begin(Hero& hero, Ability ability, bool chained = false);
/// Ends the ability under way, and gives back what it hasn't spent.
void interrupt(Hero& hero);
/// At the start of the motion stage.
void advance_lane(Hero& hero);
/// In the combat stage: swings, fires and heals.
void work_ability(Hero& hero);

}  // namespace metroidvania
