#pragma once

// Scenarios measure from where the hero starts: x to the right, and heights up.

#include "rules/enemies/enemies.hpp"
#include "rules/hero/hero.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {

inline constexpr Vec2 start{800, 640};

inline Vec2 spot(float x, float height) { return start + Vec2(x, -height); }
inline Rect span(float left, float right, float bottom, float top) { return {spot(left, top), spot(right, bottom)}; }

/// Replaces the gym with a long, bare floor.
class Room {
 public:
  explicit Room(World& staged);

  /// In place of the floor. These rows stand on it, from the hero's own column on.
  void terrain(const std::vector<std::string_view>& rows, bool floor = true) const;
  void hero_at(float x, float height) const;
  void block(float left, float right, float bottom, float top) const {
    lay_slab(world, span(left, right, bottom, top));
  }
  void platform(const Rect& box, Vec2 travel, float speed, bool one_way = false) const;
  Entity enemy(const char* name, EnemyKind kind, float x, float height = 0, Temper temper = Temper::still) const;
  void dummy(float x) const { enemy("foe", EnemyKind::dummy, x); }
  void fighter(EnemyKind kind, float x, float height = 0) const { enemy("foe", kind, x, height, Temper::fights); }
  Entity anchor(const char* name, float x, float height, Anchor anchor = {}) const;
  void forget(Milestone milestone) const;

  template <class Component>
  [[nodiscard]] Component& hero() const {
    return world.get<Component>(hero_of(world));
  }
  template <class Tuning>
  [[nodiscard]] Tuning& tune() const {
    return world.resource<Tuning>();
  }

  World& world;
};

}  // namespace metroidvania
