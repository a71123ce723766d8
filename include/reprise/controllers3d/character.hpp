#pragma once

#include <reprise/core/world.hpp>

namespace reprise {

/// Walks, jumps, climbs and swims as its entity's Intent3D says, relative to its Gaze. It brings both along, with a
/// kinematic Body3D and, unless there is a Collider3D, a capsule 1.8 m tall. Up is against the gravity where it is.
struct Character3D {
  enum class Mode : u8 { walking, airborne, climbing, swimming };

  /// Along the ground.
  float speed = 5;
  /// Times `speed` and `swim_speed`.
  float sprint = 1.6f;
  /// To reach `speed` from rest, and to stop again.
  float start_seconds = 0.12f;
  float stop_seconds = 0.1f;
  /// The share of that grip that it has in the air.
  float air_control = 0.5f;
  /// Radians a second, toward the way that it is asked to go.
  float turn_speed = 14;
  /// It faces along its Gaze instead, which a turning platform then turns too: for first person, or for aiming.
  bool faces_gaze = false;

  /// With the button held to the top. These two settle how hard it falls: gravity gives only the direction.
  float jump_height = 1.4f;
  float rise_seconds = 0.36f;
  /// The share of `jump_height` that is left when the button is let go at once.
  float short_hop = 0.35f;
  /// Times the gravity that it rises against.
  float fall_gravity = 1.3f;
  float top_fall_speed = 30;
  int air_jumps = 0;
  /// How long after leaving a ledge it can still jump, and how long a press waits for the ground.
  float coyote_seconds = 0.12f;
  float buffer_seconds = 0.12f;

  float climb_speed = 3;
  float swim_speed = 3;
  /// The share of its height that is under water as it floats.
  float float_depth = 0.65f;
  /// The highest bank, above the surface, that it climbs out onto.
  float bank_height = 0.7f;

  /// See MoveOptions3D.
  float steepest = to_radians(50);
  float step_height = 0.35f;
  float snap = 0.35f;
  float push_force = 40;

  // ---- Its state

  Mode mode = Mode::airborne;
  /// Its own, in the world's axes. Write it for a spring or a knock-back.
  Vec3 velocity{};
  /// The level speed of the platform that it left, which it keeps until it lands or meets a wall.
  Vec3 drift{};
  Vec3 up{0, 1, 0};
  /// Measured as a Gaze's yaw is. Writing this, or the Transform's rotation, turns it.
  float facing = 0;
  /// These three are zero unless it is walking.
  Entity ground;
  Vec3 ground_normal{};
  Vec3 ground_velocity{};
  /// On its way down a slope too steep to stand on.
  bool sliding = false;
  /// Rising from a jump of its own.
  bool jumping = false;
  int air_jumps_used = 0;
  /// How far above its feet the surface of any Water is, up to twice its height.
  float depth = 0;

  struct Memory {
    bool started = false;
    bool jump_held = false;
    /// Rising out of water, or off the top of a ladder.
    bool leaping = false;
    /// What the last step left in `velocity` and in the Transform.
    Vec3 velocity{};
    Vec3 position{};
    Quat rotation = no_rotation;
    /// Steps left.
    int coyote = 0;
    int buffer = 0;
    int hands_off = 0;
  } memory;

  [[nodiscard]] bool grounded() const { return mode == Mode::walking; }

  static void on_add(World& world, Entity entity);
};

/// On an entity with a sensor Collider3D, which is climbed from its +z side.
struct Ladder {};

/// On an entity with a sensor Collider3D: a box for a pool, or a sphere for a planet's sea.
struct Water {
  /// Carries swimmers along, in metres a second.
  Vec3 current{};
};

struct Jumped3D {
  enum class From : u8 { ground, air, ladder, water };

  Entity entity;
  From from = From::ground;
};

struct Landed3D {
  Entity entity;
  Entity ground;
  /// How fast it was falling.
  float speed = 0;
};

/// It has begun to swim.
struct Splashed3D {
  Entity entity;
  Entity water;
  /// On the surface.
  Vec3 point{};
  float speed = 0;
};

void describe(Schema<Character3D>& schema);
extern template const Type& type_of<Character3D>();

}  // namespace reprise
