#pragma once

#include "rules/basics.hpp"

namespace commander {

/// A resource: the player's settings that change what input means.
struct InputSettings {
  static constexpr float least_sensitivity = 0.25f;
  static constexpr float most_sensitivity = 3;

  bool operator==(const InputSettings&) const = default;

  float sensitivity_x = 1;
  float sensitivity_y = 1;
  bool invert_y = false;
  /// One press raises the guard and the next lowers it.
  bool toggle_guard = false;
};

/// A command. It takes hold in its own tick, even in a pause.
struct SetInputSettings {
  InputSettings settings;
};

}  // namespace commander
