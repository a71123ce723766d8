#pragma once

#include "rules/hero/stance.hpp"

namespace metroidvania {

enum class Move : u8 { stand, run, crouch, slide, rise, fall, dash, wall_slide, reel, hurt, dead };

/// The hero's locomotion. Counts are of steps.
struct Motor {
  Move move = Move::fall;
  Stance stance = Stance::standing;
  /// Relative to its ground.
  Vec2 velocity{};
  /// The sideways speed of the platform that it left.
  float drift = 0;
  bool was_grounded = false;
  /// What is left of a slide, a dash, a hurt or a death.
  int left = 0;

  int coyote = 0;
  /// Since a jump was pressed that still waits, or -1.
  int jump_waiting = -1;
  /// While jump is held and this lasts, it rises at `sustained_speed`.
  int sustain = 0;
  float sustained_speed = 0;
  bool air_jump_spent = false;
  bool air_dash_spent = false;
  /// Down hasn't been let go since it last took effect.
  bool slide_spent = false;
  int dash_cooldown = 0;
  int grip = 0;
  int steering_lock = 0;
  int dropping = 0;
  /// Where a reel takes the tether's origin.
  Vec2 reel_to{};
};

/// Settles the step's requests, and gives the body its one command.
void drive_motor(Hero& hero);

/// Whether a hurt, a death or a dash's startup refuses every ordinary request.
bool is_protected(const Hero& hero);
/// Ends a dash, if there is one, and carries a share of its speed.
void cancel_dash(Hero& hero);
/// Takes the body out of whatever it was doing, into the air at this velocity, with its air moves given back.
void fling(Hero& hero, Vec2 velocity);
void knock_back(Hero& hero, Vec2 velocity);

}  // namespace metroidvania
