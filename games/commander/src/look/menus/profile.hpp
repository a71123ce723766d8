#pragma once

#include <reprise/ui/ui.hpp>

#include "look/camera/comfort.hpp"
#include "rules/hero/input_settings.hpp"

namespace commander {

/// A service, kept between runs: the seven accessibility settings. Rules hear of theirs only by a command.
struct Profile {
  float sensitivity_x = 1;
  float sensitivity_y = 1;
  bool invert_y = false;
  bool toggle_guard = false;
  bool camera_impulse = true;
  bool head_bob = true;
  float fov_scale = 1;

  bool operator==(const Profile&) const = default;
};

inline void describe(Schema<Profile>& schema) {
  for (const auto sensitivity : {&Profile::sensitivity_x, &Profile::sensitivity_y}) {
    schema.field(sensitivity).range(InputSettings::least_sensitivity, InputSettings::most_sensitivity);
  }
  schema.field(&Profile::fov_scale).range(CameraComfort::narrowest, CameraComfort::widest);
}

void add_profile(Game& game);
void show_profile_rows(Ui& ui);

}  // namespace commander
