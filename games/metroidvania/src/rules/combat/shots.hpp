#pragma once

#include "rules/combat/combatant.hpp"

namespace metroidvania {

/// Centred on its entity.
struct Shot {
  Team team{};
  Vec2 velocity{};
  /// Above 0, it flies in an arc.
  float gravity = 0;
  Force force;
  /// Only a wall stops it. Any other ends at the first hurtbox that answers.
  bool pierces = false;
  bool reflected = false;
  u32 attack = 0;
  int age = 0;
};

Entity fire(World& world, Entity shooter, Vec2 from, Shot shot);
void fly_shots(World& world);

}  // namespace metroidvania
