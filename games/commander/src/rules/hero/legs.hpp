#pragma once

// The motor's own state and steps.

#include <reprise/melee/buffer.hpp>

#include "rules/hero/hero.hpp"
#include "rules/hero/tuning.hpp"

namespace commander {

/// On the commander.
struct Legs {
  /// For rolls and jumps. Its actions are Buttons.
  InputBuffer buffer{.window_steps = motor_tuning::buffer_steps};
  /// The velocity that the stick asks for.
  Vec2 desired{};
  /// His accepted speed, smoothed so that brushing a wall doesn't flicker his gait.
  float pace = 0;
  /// For how long the stick has been pushed.
  int pushed_steps = 0;
  /// He sprinted until he had no stamina, and the button is still down.
  bool winded = false;
  int air_steps = 0;
};

/// An event.
struct Footwork {
  enum class What : u8 { rolled, jumped, landed, too_tired };
  What what = What::rolled;
};

/// The commander's parts, for one step.
struct Mover {
  World& world;
  const Requests& requests;
  const Footing& footing;
  const Sight& sight;
  Body& body;
  Act& act;
  Motor& motor;
  Legs& legs;
  Stamina& stamina;
};

/// The way along the ground that the stick means, with a length of 1, or 0 at rest.
Vec2 way_asked(const Mover& mover);
void walk(const Mover& mover);

/// Moves a roll on, and begins the roll or the jump that was asked for.
void take_leaps(const Mover& mover);
/// Once `walk` has set his velocity, carries him along in a roll and up and down in a jump.
void carry_leaps(const Mover& mover);
/// He still falls to the ground by himself.
void end_leaps(const Mover& mover);

}  // namespace commander
