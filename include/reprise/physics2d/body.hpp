#pragma once

#include <optional>

#include <reprise/physics/body.hpp>

namespace reprise {

/// Its entity has no parent, and no scale stretches its colliders. Writing the Transform teleports a dynamic or fixed
/// body. A kinematic one travels there during the step, pushing what it meets; it can also be given a velocity.
struct Body2D {
  Motion motion = Motion::dynamic;
  /// Of its centre of mass. Read these two after the step, or write them, which wakes it. A kinematic body keeps what
  /// you gave it: `velocity_at` also counts what its Transform was moved by.
  Vec2 velocity{};
  /// Radians a second.
  float spin = 0;
  /// With 0 it comes from its colliders' density.
  float mass = 0;
  float damping = 0;
  float spin_damping = 0;
  float gravity_scale = 1;
  /// No dynamic body passes through a fixed one. A bullet doesn't pass through moving ones either.
  bool bullet = false;
  bool can_sleep = true;
  bool lock_rotation = false;
  /// Set by the step. Write false to wake it.
  bool asleep = false;
};

void describe(Schema<Body2D>& schema);
extern template const Type& type_of<Body2D>();

/// Puts a body somewhere at once, so that not even a kinematic one pushes what lies between.
void place_body(World& world, Entity body, Vec2 position, std::optional<float> angle = {});
/// Of a point in the world that moves with the body. Zero for an entity with no body.
Vec2 velocity_at(const World& world, Entity body, Vec2 point);
/// Changes a dynamic body's velocity at once. `point` is in the world; left out, it is the centre of mass.
void apply_impulse(World& world, Entity body, Vec2 impulse, std::optional<Vec2> point = {});
/// Pushes throughout the next run of "physics2d".
void apply_force(World& world, Entity body, Vec2 force, std::optional<Vec2> point = {});
void apply_torque(World& world, Entity body, float torque);

}  // namespace reprise
