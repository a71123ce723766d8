#pragma once

#include <reprise/core/math.hpp>

namespace reprise {

/// Where a character looks. Controllers move it relative to this, and the third- and first-person rigs look along it.
/// It needs no module, so a game with movement of its own can steer those rigs with it too.
struct Gaze {
  /// The turn that takes -z to where it looks.
  [[nodiscard]] Quat rotation() const { return footing * rotation_from_euler(pitch, yaw, 0); }

  /// In radians. A yaw of 0 faces -z, and more turns toward -x. More pitch looks up.
  float yaw = 0;
  float pitch = 0;
  /// Takes +y to the character's own up. On a planet, Character3D carries it round the curve.
  Quat footing = no_rotation;
};

}  // namespace reprise
