#pragma once

#include <array>

#include <reprise/controllers.hpp>
#include <reprise/core/values.hpp>

#include "controllers/character.hpp"

namespace reprise::detail {

void add_intent_system(World& world);
void commit_motion(World& world, Entity body, CommandedMotion& motion);
void move_as_intended(World& world, Entity entity, Platformer2D& hero, const Intent2D& intent);
void move_as_intended(World& world, Entity entity, TopDown& hero, const Intent2D& intent);

inline void add_kinematic_body(World& world, Entity entity) {
  if (!world.has<Body2D>(entity)) world.add(entity, Body2D{.motion = Motion::kinematic});
}

inline int steps_in(float seconds, float dt) { return static_cast<int>(std::round(seconds / dt)); }

/// A length, speed or force, whose default depends on the world's units.
template <class Controller>
struct Figure {
  const char* name;
  float Controller::* field;
  float usual_metres;
};

template <class Controller, std::size_t Count>
void fill_usual(const World& world, Controller& controller, const std::array<Figure<Controller>, Count>& figures) {
  for (const auto& [name, field, usual_metres] : figures) {
    float& value = controller.*field;
    if (value == usual_figure) value = usual_metres * world.resource<PhysicsSettings2D>().units_per_metre;
    if (value < 0) fail("Its {} is {}. Give 0 or more, or usual_figure.", name, value);
  }
}

}  // namespace reprise::detail
