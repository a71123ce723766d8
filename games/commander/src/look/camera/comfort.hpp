#pragma once

#include "rules/basics.hpp"

namespace commander {

/// A resource of the View: the player's choices for the camera. No rule sees them.
struct CameraComfort {
  static constexpr float narrowest = 0.8f, widest = 1.3f;

  /// The kick when a blow lands.
  bool impulse = true;
  /// Bobbing, breathing, and leaning into a sidestep.
  bool head_bob = true;
  /// From `narrowest` to `widest`.
  float fov_scale = 1;
  /// From 0 to 1: it scales all of the camera's own motion. Reduced motion counts as 0.
  float motion_scale = 1;
};

}  // namespace commander
