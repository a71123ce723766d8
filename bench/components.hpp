#pragma once

#ifdef REPRISE_HAS_ENTT
#include <entt/entity/registry.hpp>
#include <entt/entity/snapshot.hpp>
#endif

#include <reprise/core.hpp>

#include "harness.hpp"

namespace reprise::bench {

inline constexpr int crowd = 10'000;

struct Position {
  float x = 0, y = 0, z = 0;
};
struct Velocity {
  float x = 0, y = 0, z = 0;
};
struct Health {
  float hp = 100, most = 100;
};
struct Brain {
  int state = 0;
  u32 target = 0;
  float timer = 0, anger = 0;
};

inline Position position_of(int index) { return {static_cast<float>(index % 1000), 1, 2}; }
inline Velocity velocity_of(int index) { return {static_cast<float>(index % 7), 2, 3}; }

inline double sum_of_x(const World& world) {
  double sum = 0;
  world.each([&](const Position& position) { sum += position.x; });
  return sum;
}

inline double sum_of_x(const std::vector<Position>& positions) {
  double sum = 0;
  for (const Position& position : positions) sum += position.x;
  return sum;
}

#ifdef REPRISE_HAS_ENTT
inline double sum_of_x(entt::registry& registry) {
  double sum = 0;
  for (const Position& position : registry.storage<Position>()) sum += position.x;
  return sum;
}
#endif

}  // namespace reprise::bench
