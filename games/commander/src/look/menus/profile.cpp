#include "look/menus/profile.hpp"

#include <reprise/content/storage.hpp>
#include <reprise/save.hpp>

namespace commander {
namespace {

/// A service: what the settings' owners were last told.
struct ProfileTold {
  InputSettings input;
  Profile camera;
};

void tell_input_settings(const Profile& profile, const SavePlace& place, ProfileTold& told, const auto& sender) {
  const InputSettings wanted{profile.sensitivity_x, profile.sensitivity_y, profile.invert_y, profile.toggle_guard};
  // A replay has its own, and a bot plays by the defaults, whatever the person who watches prefers.
  if (place.replaying || place.borrowed || told.input == wanted) return;
  told.input = wanted;
  sender(SetInputSettings{wanted});
}

void apply_profile(View& view, Commands commands, Service<const Profile> profile, Service<const SavePlace> place,
                   Service<ProfileTold> told) {
  tell_input_settings(*profile, *place, *told, [&](const SetInputSettings& command) { commands.send(command); });
  if (std::exchange(told->camera, *profile) == *profile) return;
  auto& comfort = view.resource<CameraComfort>();
  comfort.impulse = profile->camera_impulse;
  comfort.head_bob = profile->head_bob;
  comfort.fov_scale = profile->fov_scale;
}

}  // namespace

void add_profile(Game& game) {
  save_place_of(game);
  game.use(SaveService<Profile>{});
  game.provide<ProfileTold>();
  game.system("profile", Stage::input, apply_profile);
}

void show_profile_rows(Ui& ui) {
  auto& profile = ui.service<Profile>();
  const SliderOptions sensitivity{
      .low = InputSettings::least_sensitivity, .high = InputSettings::most_sensitivity, .percent = true};
  ui.slider("Look speed X", profile.sensitivity_x, sensitivity);
  ui.slider("Look speed Y", profile.sensitivity_y, sensitivity);
  ui.toggle("Invert Y", profile.invert_y);
  int guard = profile.toggle_guard ? 1 : 0;
  if (ui.choice("Guard", guard, {"Hold", "Toggle"})) profile.toggle_guard = guard == 1;
  ui.toggle("Camera impulse", profile.camera_impulse);
  ui.toggle("Head bob", profile.head_bob);
  ui.slider("Field of view", profile.fov_scale,
            {.low = CameraComfort::narrowest, .high = CameraComfort::widest, .percent = true});
  // At once, so that the tick which carries it doesn't depend on the frame rate.
  tell_input_settings(profile, ui.service<SavePlace>(), ui.service<ProfileTold>(),
                      [&](const SetInputSettings& command) { ui.send(command); });
}

}  // namespace commander
