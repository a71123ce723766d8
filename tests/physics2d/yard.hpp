#pragma once

#include <gmock/gmock.h>

#include <reprise/core.hpp>
#include <reprise/physics2d.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

inline constexpr float earth = 9.81f;
inline constexpr Physics2D weightless{.gravity = Vec2(0)};
inline constexpr Body2D kinematic{.motion = Motion::kinematic};

#define EXPECT_AT(found, wanted, tolerance) \
  EXPECT_LE(distance(found, wanted), tolerance) << "found " << (found).x << ", " << (found).y
#define ASSERT_AT(found, wanted, tolerance) \
  ASSERT_LE(distance(found, wanted), tolerance) << "found " << (found).x << ", " << (found).y

/// A started game with physics, which keeps every event.
struct Yard {
  explicit Yard(const Physics2D& physics = {}, Space space = Space::world2d);

  Entity ground(const Surface2D& surface = {}) { return fixture({0, -1}, Collider2D::box({400, 2}, surface)); }
  Entity fixture(Vec2 at, const Collider2D& collider, float angle = 0);
  Entity add(Vec2 at, const Collider2D& collider, const Body2D& options = {}, float angle = 0);
  Entity crate(Vec2 at, const Body2D& options = {}, float angle = 0) {
    return add(at, Collider2D::box({1, 1}), options, angle);
  }
  Entity ball(Vec2 at, const Body2D& options = {}) { return add(at, Collider2D::circle(0.5f), options); }

  [[nodiscard]] Vec2 place(Entity entity) const { return world.get<const Transform>(entity).xy(); }
  [[nodiscard]] float angle(Entity entity) const { return angle_z(world.get<const Transform>(entity).rotation); }
  [[nodiscard]] Body2D& body(Entity entity) const { return world.get<Body2D>(entity); }
  /// What the next step throws, or nothing.
  std::string step_fault();

  std::vector<CollisionStart2D> starts;
  std::vector<CollisionEnd> ends;
  std::vector<CollisionHit2D> hits;
  std::vector<SensorEnter> enters;
  std::vector<SensorExit> exits;
  Game game;
  World& world;
};

}  // namespace reprise::test
