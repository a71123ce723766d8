#pragma once

// Every hurt in the game goes through `strike`.

#include "rules/combat/fighter.hpp"

namespace commander {

struct Blow {
  Entity attacker;
  Entity victim;
  /// Its spec gives the posture and the pressure on a guard.
  Move move = Move::foe_slash;
  float damage = 0;
  /// On the victim's hurt capsule.
  Vec3 point{};
  /// The way that it travels, along the ground.
  Vec2 way{};
  bool by_arrow = false;
  /// If it does damage, it staggers for this long whatever its victim was doing.
  float stagger_seconds = 0;
};

enum class Contact : u8 { damaging, blocked, perfect, dodged, guard_broken };

/// An event, for each blow.
struct Struck {
  Blow blow;
  Contact contact = Contact::damaging;
  bool killed = false;
};

/// Weighs the victim's guard and dodge, takes health and posture, and begins its reaction or its death.
Contact strike(World& world, const Blow& blow);

/// In flight, on an entity with a Transform whose -z points along it.
struct Arrow {
  Entity archer;
  Team team = Team::nobody;
  Vec3 velocity{};
  float damage = 0;
  /// Steps since it hit the ground or a piece, or 0 in flight.
  int stuck = 0;
  bool power_shot = false;
  /// Who rolled through it.
  Entity dodged_by;
};

/// It arcs to land on `target`, and strikes the first enemy in its way.
Entity loose_arrow(World& world, Entity archer, Vec3 target, float damage);

}  // namespace commander
