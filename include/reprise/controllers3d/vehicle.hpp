#pragma once

#include <array>

#include <reprise/core/world.hpp>

namespace reprise {

/// Drives along its -z on four sprung rays, as its entity's Intent3D says. It brings that along, with a dynamic Body3D
/// and, unless there is a Collider3D, a slippery box that fits its wheels. Its figures are accelerations and rates, so
/// its mass matters only when it hits something.
struct ArcadeVehicle {
  /// Smaller, quicker to turn, and looser in a drift.
  static ArcadeVehicle kart() {
    return {.top_speed = 22,
            .acceleration = 16,
            .turn_radius = 3.5f,
            .turn_speed = 1.6f,
            .grip = 7,
            .drift_grip = 1.8f,
            .handbrake = 2.5f,
            .wheelbase = 1.5f,
            .track = 1.3f,
            .wheel_radius = 0.28f,
            .suspension = 0.3f,
            .spring_hertz = 2.4f};
  }

  /// Metres a second.
  float top_speed = 28;
  float reverse_speed = 8;
  /// Metres a second, each second: from rest; against its motion; and with no throttle.
  float acceleration = 12;
  float braking = 28;
  float coasting = 3;
  /// While boosting, these multiply `top_speed` and `acceleration`.
  float boost_speed = 1.4f;
  float boost_acceleration = 2;

  /// At full lock it drives round this circle, until that would take more than `turn_speed` radians a second.
  float turn_radius = 5;
  float turn_speed = 1.3f;
  /// How quickly a sideways slide dies away, as the rate of `damp`: usually, and on the handbrake.
  float grip = 10;
  float drift_grip = 2.2f;
  /// Times `turn_speed`, on the handbrake.
  float drift_turn = 1.45f;
  /// How hard the handbrake slows a drift. Below `drift_speed`, it stops the vehicle.
  float handbrake = 5;
  float drift_speed = 5;

  /// Radians a second of steering in the air, where it also levels itself. With 0 it tumbles freely.
  float air_control = 1.5f;
  /// Times the gravity where it is.
  float weight = 2;
  /// How long it lies on its side or roof before it flips back. With 0 it never does.
  float righting_seconds = 1;

  /// From the front wheels to the back ones, and from left to right.
  float wheelbase = 2.4f;
  float track = 1.6f;
  float wheel_radius = 0.35f;
  /// How far below the middle of its collider a wheel's hub can hang.
  float suspension = 0.4f;
  float spring_hertz = 2;
  /// With 1, the springs don't overshoot.
  float spring_damping = 0.6f;
  /// How far below its middle the tyres push, which makes it roll in corners and dive as it brakes.
  float lean = 0.15f;

  // ---- Its state. To launch it or stop it, write its Body3D's velocity.

  struct Wheel {
    /// On the vehicle, with the axle along x.
    [[nodiscard]] Transform pose() const { return {hub, rotation_from_euler(-roll, steer, 0)}; }

    Vec3 hub{};
    float steer = 0;
    float roll = 0;
    /// The collider that it is on, or nobody, and where in the world.
    Entity ground;
    Vec3 contact{};
  };
  /// Front left, front right, back left, back right.
  std::array<Wheel, 4> wheels{};
  /// Over the ground: forward, and to the right.
  float speed = 0;
  float slip = 0;
  /// Follows the stick, a moment behind.
  float steering = 0;
  /// From 0 to 1: how far its grip has gone over to `drift_grip`.
  float drift = 0;
  /// Some wheel is down.
  bool grounded = false;
  bool righting = false;
  float upset_seconds = 0;

  static void on_add(World& world, Entity entity);
};

/// On a child of an ArcadeVehicle, whose Transform then follows one of its wheels.
struct VehicleWheel {
  int index = 0;
  /// Turns the child's own shape so that its axle lies along x. This suits a `Mesh::cylinder`.
  Quat rotation{0.70710678f, 0, 0, 0.70710678f};
};

void describe(Schema<ArcadeVehicle>& schema);
void describe(Schema<VehicleWheel>& schema);
extern template const Type& type_of<ArcadeVehicle>();
extern template const Type& type_of<VehicleWheel>();

}  // namespace reprise
