#pragma once

#include <reprise/controllers.hpp>
#include <reprise/core/values.hpp>

#include "controllers/character.hpp"

namespace reprise::detail {

void add_intent_system(World& world);
void move_platformer(World& world, Entity entity, Platformer2D& hero, const Intent& intent);
void move_top_down(World& world, Entity entity, TopDown& hero, const Intent& intent);

inline void add_kinematic_body(World& world, Entity entity) {
  if (!world.has<Body2D>(entity)) world.add(entity, Body2D{.motion = Motion::kinematic});
}

inline int steps_in(float seconds, float dt) { return static_cast<int>(std::round(seconds / dt)); }

/// Puts the usual figure, given in metres, in place of any negative one.
inline void fill_usual(const World& world, std::initializer_list<std::pair<float*, float>> figures) {
  const float metre = world.resource<PhysicsSettings2D>().units_per_metre;
  for (const auto& [value, metres] : figures) {
    if (*value < 0) *value = metres * metre;
  }
}

}  // namespace reprise::detail
