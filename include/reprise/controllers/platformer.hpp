#pragma once

#include <reprise/controllers/mover.hpp>

namespace reprise {

/// Runs and jumps as its entity's Intent2D says. It brings along the Intent2D and a kinematic Body2D, and needs a
/// Collider2D. Lengths and speeds are in the world's units, and the usual figures are given in metres.
struct Platformer2D {
  /// 7 m/s, along the ground.
  float speed = usual_figure;
  /// Times `speed`.
  float sprint = 1.5f;
  /// To reach `speed` from rest, and to stop again.
  float start_seconds = 0.1f;
  float stop_seconds = 0.08f;
  /// The share of that grip that it has in the air.
  float air_control = 0.65f;

  /// 2.6 m, with the button held to the top. These two settle its gravity.
  float jump_height = usual_figure;
  float rise_seconds = 0.38f;
  /// The share of `jump_height` that is left when the button is let go at once.
  float short_hop = 0.3f;
  /// Times the gravity that it rises against.
  float fall_gravity = 1.4f;
  /// 20 m/s.
  float top_fall_speed = usual_figure;
  int air_jumps = 0;
  /// How long after leaving a ledge it can still jump, and how long a press waits for the ground.
  float coyote_seconds = 0.1f;
  float buffer_seconds = 0.1f;

  bool wall_slide = true;
  /// 3 m/s.
  float wall_slide_speed = usual_figure;
  bool wall_jump = true;
  /// Away from the wall: 8 m/s. The stick then does nothing for `wall_jump_seconds`.
  float wall_jump_speed = usual_figure;
  float wall_jump_seconds = 0.16f;
  /// How far away the wall may be: 0.12 m.
  float wall_reach = usual_figure;

  /// See MoveOptions2D. The usual corner correction is 0.2 m.
  float steepest = to_radians(50);
  float step_height = usual_figure;
  float snap = usual_figure;
  float corner_correction = usual_figure;
  float push_force = usual_figure;

  // ---- Its state

  /// Its own, in the world's axes. Write it for a spring or a knock-back.
  Vec2 velocity{};
  /// The speed along x of the platform that it left, which it keeps until it lands or meets a wall.
  float drift = 0;
  bool grounded = false;
  Entity ground;
  Vec2 ground_normal{};
  Vec2 ground_velocity{};
  /// The side of the wall that it is sliding down: -1, 0 or 1.
  int sliding = 0;
  int facing = 1;
  /// Rising from a jump of its own.
  bool jumping = false;
  int air_jumps_used = 0;

  struct Memory {
    bool jump_held = false;
    /// The y of `velocity` that the last step left.
    float own_speed = 0;
    /// Steps left.
    int coyote = 0;
    int buffer = 0;
    int steering_lock = 0;
    int drop = 0;
  } memory;

  static void on_add(World& world, Entity entity);
};

struct Jumped2D {
  enum class From : u8 { ground, air, wall };

  Entity entity;
  From from = From::ground;
};

struct Landed2D {
  Entity entity;
  Entity ground;
  /// How fast it was falling.
  float speed = 0;
};

void describe(Schema<Platformer2D>& schema);
extern template const Type& type_of<Platformer2D>();

}  // namespace reprise
