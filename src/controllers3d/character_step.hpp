#pragma once

#include <cmath>

#include "controllers3d/systems.hpp"

namespace reprise::detail {

/// One step of one Character3D, whose velocity it holds in two parts: `level`, and `rise` along `hero.up`.
class CharacterStep {
 public:
  CharacterStep(World& world, Entity entity, Character3D& hero, const Intent3D& intent);

  void run();

 private:
  using Mode = Character3D::Mode;

  // character.cpp
  void stand_upright();
  void face(Vec3 way);
  void settle();
  void notice_jump();
  void take_off(Jumped3D::From from);
  /// Rises by `height`, whatever the buttons do.
  void leap(float height);
  CharacterMove3D move_by(Vec3 desired, bool floating);
  [[nodiscard]] float gravity() const;
  [[nodiscard]] int steps(float seconds) const { return static_cast<int>(std::round(seconds / dt_)); }

  // walking.cpp
  void walk();
  void leave_ground();
  float fall();
  void meet_walls(const CharacterMove3D& move);
  void meet_ground(const CharacterMove3D& move);

  // zones.cpp. `climb` and `swim` return whether they have moved it.
  void find_zones();
  bool climb();
  bool swim();
  void climb_out(Vec3 wall_normal);
  [[nodiscard]] float depth_in(Entity water) const;
  [[nodiscard]] Vec3 feet() const;

  World& world_;
  Entity entity_;
  Character3D& hero_;
  const Intent3D& intent_;
  Gaze& gaze_;
  Collider3D shape_;
  float dt_;
  Vec3 level_{};
  float rise_ = 0;
  /// Where the stick points, in the world.
  Vec3 wish_{};
  bool jump_pressed_ = false;
  Entity ladder_;
  Entity water_;
};

}  // namespace reprise::detail
