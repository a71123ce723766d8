#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include <reprise/core.hpp>
#include <reprise/physics3d.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

inline constexpr float earth = 9.81f;
inline constexpr Physics3D weightless{.gravity = Vec3(0)};
inline constexpr Body3D kinematic{.motion = Motion::kinematic};

inline testing::AssertionResult is_at(Vec3 found, Vec3 wanted, float tolerance) {
  if (distance(found, wanted) <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "found " << found.x << ", " << found.y << ", " << found.z;
}

/// A started game with physics, which keeps every event.
struct Lot {
  explicit Lot(const Physics3D& physics = {}) : game({.space = Space::world3d}), world(game.world()) {
    game.use(physics);
    keep(starts);
    keep(ends);
    keep(hits);
    keep(enters);
    keep(exits);
    keep(bumps);
    game.start();
  }

  Entity ground(const Surface3D& surface = {}) { return fixture({0, -1, 0}, Collider3D::box({200, 2, 200}, surface)); }
  Entity fixture(Vec3 at, const Collider3D& collider, Quat rotation = no_rotation) {
    return world.spawn(Transform{at, rotation}, collider);
  }
  Entity add(Vec3 at, const Collider3D& collider, const Body3D& options = {}) {
    return world.spawn(Transform{at}, collider, options);
  }
  Entity crate(Vec3 at, const Body3D& options = {}) { return add(at, Collider3D::box({1, 1, 1}), options); }
  Entity ball(Vec3 at, const Body3D& options = {}) { return add(at, Collider3D::sphere(0.5f), options); }

  [[nodiscard]] Vec3 place(Entity entity) const { return world.get<const Transform>(entity).position; }
  [[nodiscard]] Vec3 turned(Entity entity, Vec3 axis) const {
    return world.get<const Transform>(entity).rotation * axis;
  }
  [[nodiscard]] Body3D& body(Entity entity) const { return world.get<Body3D>(entity); }
  /// What the next step throws, or nothing.
  std::string step_fault() {
    try {
      game.step();
    } catch (const Error& error) {
      return error.what();
    }
    return {};
  }

  template <class Event>
  void keep(std::vector<Event>& kept) {
    game.system("keep " + type_of<Event>().name, Stage::update, [&kept](Reader<Event> events) {
      for (const Event event : events) kept.push_back(event);
    });
  }

  std::vector<CollisionStart3D> starts;
  std::vector<CollisionEnd> ends;
  std::vector<CollisionHit3D> hits;
  std::vector<SensorEnter> enters;
  std::vector<SensorExit> exits;
  std::vector<Bumped3D> bumps;
  Game game;
  World& world;
};

inline std::vector<Vec3> corners_of_cube(float half) {
  std::vector<Vec3> corners(8);
  for (int at = 0; at < 8; ++at) corners[at] = (Vec3(at & 1, at >> 1 & 1, at >> 2) * 2.f - 1.f) * half;
  return corners;
}

/// Level, and facing up.
inline Collider3D square_mesh(World& world, float half) {
  return Collider3D::mesh(world, {{-half, 0, -half}, {-half, 0, half}, {half, 0, half}, {half, 0, -half}},
                          {0, 1, 2, 0, 2, 3});
}

/// 16 m across, and up to `height` above or below 0.
inline Collider3D hills(World& world, float height) {
  std::vector<float> heights;
  for (int row = 0; row < 17; ++row) {
    for (int column = 0; column < 17; ++column) heights.push_back(height * sin(column * 0.7f) * cos(row * 0.5f));
  }
  return Collider3D::heightfield(world, {17, 17}, heights, {16, 16});
}

}  // namespace reprise::test
