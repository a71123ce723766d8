#pragma once

#include "rules/combat/tuning.hpp"

namespace metroidvania {

enum class Team : u8 { hero, enemy };

/// A hurtbox, from the feet, facing right.
struct Part {
  Rect box{};
  float multiplier = 1;
};

struct Combatant {
  Team team = Team::enemy;
  int facing = 1;
  float health = 0;
  float most_health = 0;
  List<Part, 3> parts;
  /// Steps left. Only the hero has any: an enemy's would refuse the second part under one swing.
  int invulnerable = 0;
  HitReceipts receipts;
};

/// One attack, as it is in this step.
struct Blow {
  Team team{};
  u32 attack = 0;
  int pulse = 0;
  /// Who a parry punishes. Nobody, for a shot.
  Entity striker;
  Rect area{};
  /// The way that it travels, which is what a guard judges.
  Vec2 heading{1, 0};
  Force force;
  /// It ends at the first hurtbox that answers.
  bool single = false;
  bool guardable = true;
  /// With one, it lands on nothing that a wall hides from there.
  std::optional<Vec2> origin;
};

enum class Verdict : u8 { ignored, hit, guarded, parried };

/// Lands on each hurtbox in its area that has no receipt for it yet.
Verdict deliver(World& world, const Blow& blow, Entity victim);
/// To everyone on the other team.
Verdict deliver(World& world, const Blow& blow);
/// Lands on the victim's first hurtbox, wherever that is.
Verdict deliver_directly(World& world, Blow blow, Entity victim);

}  // namespace metroidvania
