#pragma once

#include "look/camera/comfort.hpp"

namespace commander {

/// A resource of the View: the chase camera in this frame, before its sway and any glide.
struct ChaseShot {
  /// False while something else places the camera.
  bool live = false;
  /// The tick that it was composed after.
  u64 tick = 0;
  /// The commander's pose, as it is drawn.
  Transform subject;
  Vec3 anchor{};
  Vec3 pivot{};
  /// Where the eye would be with nothing in the way, and where it is.
  Vec3 free_eye{};
  Vec3 eye{};
  float boom = 0;
  float lift = 0;
  /// A piece or the ground leaves too little room for the whole boom.
  bool obstructed = false;
  /// The lens's own count, blended, and the frames in which a blow drew the view toward its target.
  double turns_asked = 0;
};

/// A resource of the View: the camera's short flight from one mode's place to the other's.
struct CameraGlide {
  /// From 0 to 1, where it stays between flights.
  float progress = 1;
  /// The frames so far that a flight has moved.
  u32 frames = 0;
  Transform from, last;
  float from_fov = 0;
  float last_fov = 0;
  bool was_in_battle = false;
  bool was_direct = false;
};

/// The player's choices, kept in range, and with no motion if the player asks for less of it everywhere.
CameraComfort comfort_of(const World& world, bool reduced_motion);

void add_camera_glide(Game& game);

}  // namespace commander
