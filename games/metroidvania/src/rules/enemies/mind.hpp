#pragma once

// What the brains' files share.

#include <optional>

#include "rules/enemies/enemies.hpp"

namespace metroidvania {

/// An enemy's components, for the length of one step's thought.
struct Mind {
  [[nodiscard]] Vec2 eye() const { return feet - Vec2(0, tuning.size.y / 2); }
  [[nodiscard]] bool has_arena() const { return enemy.arena.size().x > 0; }

  World& world;
  Entity entity;
  Vec2 feet;
  Enemy& enemy;
  Combatant& body;
  const CharacterMove2D& last_move;
  const EnemyKindTuning& tuning;
  const EnemyTuning& common;
};

/// The middle of the hero's hurtbox.
Vec2 hero_middle(const World& world);
/// The hero's middle, if this enemy would fight, and can see her or has her in its arena.
std::optional<Vec2> quarry_of(const Mind& mind);
/// Whether she is at a height that its attack can reach, with nothing between.
bool has_clear_line(const Mind& mind, Vec2 quarry);
/// Neither a wall, a ledge nor its arena's edge is next.
bool has_way_ahead(const Mind& mind);
/// The ground at or under a point, if it is that near.
std::optional<Vec2> ground_under(const World& world, Vec2 point, float depth);
/// Delivers its attack's box.
void swing(const Mind& mind);

/// Settles where the attack will go. False if it can't be made from here.
bool take_aim(const Mind& mind, Vec2 quarry);
/// One step of the attack's active phase.
void carry_out_attack(const Mind& mind);

}  // namespace metroidvania
