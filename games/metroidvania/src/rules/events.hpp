#pragma once

#include <array>

#include "rules/basics.hpp"

namespace metroidvania {

/// `who` is the one that it happened to, or that did it.
enum class Deed : u8 {
  jumped,
  double_jumped,
  wall_jumped,
  dropped,
  /// The amount is the speed of the fall.
  landed,
  slid,
  dashed,
  dash_cancelled,
  bounced,
  /// By a platform, or by a hazard.
  crushed,
  died,
  arrived,
  rested,

  /// An ability of the hero's, or an enemy's attack, has begun its windup; and has become active.
  began,
  struck,
  refused,
  fired,
  /// A shot has met a wall.
  spent,
  healed,
  /// The amount is the damage.
  hit,
  guarded,
  parried,
  reflected,
  /// Recovery armour has turned a blow's force aside.
  shrugged,
  launched,
  wall_impact,
  /// `who` is the one that owns the impact.
  enemy_impact,
  posture_broken,
  recovered,
  defeated,
  spawned,

  hook_missed,
  hook_cast,
  connected,
  catapulted,
  caught,
  thrown,
  released,
};
inline constexpr int deed_count = static_cast<int>(Deed::released) + 1;

/// The event for every accepted fact.
struct Happened {
  Deed deed{};
  Entity who;
  Vec2 at{};
  Vec2 direction{};
  float amount = 0;
};

/// How often each has happened in this run.
struct Tally {
  [[nodiscard]] int operator[](Deed deed) const { return counts[static_cast<int>(deed)]; }

  std::array<int, deed_count> counts{};
};

inline void announce(World& world, const Happened& happened) {
  ++world.resource<Tally>().counts[static_cast<int>(happened.deed)];
  world.emit(happened);
}

}  // namespace metroidvania
