#pragma once

// The figures are in tuning/combat.json. Speeds are pixels a second, and times are seconds.

#include <reprise/action/ability.hpp>

#include "rules/basics.hpp"

namespace metroidvania {

/// How long a blow freezes the world for.
enum class Stop : u8 { none, light, heavy };

/// What a blow does to what it lands on.
struct Force {
  float damage = 0;
  float posture = 0;
  /// Its x is away from the striker. To lift the hero for certain, its y must be at least a double jump's.
  Vec2 push{};
  bool launches = false;
  float stun = 0;
  Stop stop = Stop::none;
  /// What the hero gains by landing it.
  int energy = 0;
};

struct AbilityTuning {
  AbilityTimeline timeline;
  /// From the feet, facing right. Empty for an ability that swings nothing.
  Rect box{};
  Force force;
  int cost = 0;
  /// The share of running speed that is left meanwhile, on the ground.
  float steering = 1;
};

struct CombatTuning {
  float health = 0;
  int energy = 0;
  float invulnerable_seconds = 0;
  float crush_damage = 0;
  float light_stop = 0;
  float heavy_stop = 0;

  AbilityTuning slash1, slash2, slash3, air1, air2, launcher, down_strike, slide_strike;
  AbilityTuning shot, rail, guard, riposte, heal, interact;
  AbilityTuning catch_strike, discharge, siphon, toss;

  /// How far through its recovery a hit gives way to the next, and how long after it ends the string can go on.
  float string_link = 0;
  float string_window = 0;
  float bounce_speed = 0;
  float shot_speed = 0;
  float rail_speed = 0;
  float heal_amount = 0;

  struct Guard {
    float parry_seconds = 0;
    float cone_degrees = 0;
    float pushback = 0;
    /// Times a reflected shot's speed and damage.
    float reflect_speed = 0;
    float reflect_damage = 0;
  } defence;

  struct Pressure {
    /// Each hit of an episode stuns for this share of the one before, down to the least.
    float stun_decay = 0;
    float least_stun = 0;
    /// An episode of this many hits, or with a launch, ends in armour.
    int armour_hits = 0;
    float armour_seconds = 0;
    float landing_seconds = 0;
    /// How hard a first hit lifts an enemy that is already in flight.
    float juggle_speed = 0;
    /// The least speed at which a wall or another enemy hurts.
    float impact_speed = 0;
    Force wall_impact, enemy_impact;
    int launch_energy = 0;
    /// The share of a push that a medium enemy takes.
    float medium_share = 0;
  } pressure;

  struct Posture {
    float broken_seconds = 0;
    /// Times the damage that a broken enemy takes.
    float broken_damage = 0;
    float calm_seconds = 0;
    float recovery_rate = 0;
  } posture;
};

}  // namespace metroidvania
