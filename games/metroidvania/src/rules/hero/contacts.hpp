#pragma once

#include "rules/basics.hpp"

namespace metroidvania {

struct Hero;

/// What the body touches, measured at the start of each step.
struct Contacts {
  /// It is on a surface, and isn't leaving it.
  bool grounded = false;
  Entity ground;
  Vec2 ground_normal{};
  Vec2 ground_velocity{};
  /// Of the water or the wind that the feet are in.
  Vec2 current{};
  bool ceiling = false;
  /// Within reach.
  bool wall_left = false;
  bool wall_right = false;
  /// The side on which the last move was stopped: -1, 0 or 1.
  int blocked = 0;

  [[nodiscard]] bool wall_on(int side) const { return side < 0 ? wall_left : side > 0 && wall_right; }
};

void classify_contacts(Hero& hero);

}  // namespace metroidvania
