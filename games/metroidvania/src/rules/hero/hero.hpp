#pragma once

#include "rules/combat/abilities.hpp"
#include "rules/combat/combatant.hpp"
#include "rules/combat/energy.hpp"
#include "rules/events.hpp"
#include "rules/grapple/tether.hpp"
#include "rules/hero/contacts.hpp"
#include "rules/hero/motor.hpp"
#include "rules/hero/requests.hpp"
#include "rules/world/progression.hpp"

namespace metroidvania {

/// The hero's components, for the length of one rule.
struct Hero {
  [[nodiscard]] Vec2 origin() const { return tether_origin(world, feet, motor.stance); }
  [[nodiscard]] bool knows(Skill skill) const { return progression_of(world).allows(skill); }
  void announce(Deed deed, float amount = 0) const {
    metroidvania::announce(world, {deed, entity, feet, Vec2(body.facing, 0), amount});
  }

  World& world;
  const MovementTuning& tuning;
  Entity entity;
  Vec2 feet;
  Requests& requests;
  Contacts& contacts;
  Motor& motor;
  Combatant& body;
  Abilities& abilities;
  Energy& energy;
  Tether& tether;
};

template <class Rule>
void with_hero(World& world, Rule rule) {
  world.each([&](Entity entity, const Transform& transform, Requests& requests, Contacts& contacts, Motor& motor,
                 Combatant& body, Abilities& abilities, Energy& energy, Tether& tether) {
    Hero hero{world,     world.resource<const MovementTuning>(),
              entity,    transform.xy(),
              requests,  contacts,
              motor,     body,
              abilities, energy,
              tether};
    rule(hero);
  });
}

inline Entity hero_of(const World& world) { return world.query<const Motor>().first(); }

Entity spawn_hero(World& world, Vec2 feet);

}  // namespace metroidvania
