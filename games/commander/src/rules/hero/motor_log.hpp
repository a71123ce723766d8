#pragma once

#include "rules/field/bodies.hpp"

namespace commander {

/// What came of one of the commander's moves.
struct MotorStep {
  Body::Facts facts;
  bool direct = true;
  bool walkable = true;
  /// In metres: how far from where its velocities and its push should have left it.
  float unexplained = 0;
  /// Of a jump that has just ended, or 0.
  float seconds_flown = 0;
};

/// On the commander: the worst of all his moves. A trace reads only frames, and would miss steps in the slow ones.
struct MotorLog {
  void note(const MotorStep& step);

  /// Of the last move.
  Vec2 last_velocity{};
  bool walkable = true;
  float snap_back = 0;

  /// Metres a second, each second. A move that met something counts by what was asked of it.
  float worst_acceleration = 0;
  /// Metres in a step, by a push or by anything that isn't a velocity.
  float worst_correction = 0;
  /// Pushes in direct control while something else steered him.
  int foreign_pushes = 0;
  int steps_inside = 0;
  int clean_landings = 0;
};

}  // namespace commander
