#pragma once

#include "rules/basics.hpp"

namespace commander::overhead_tuning {

inline constexpr float fov = to_radians(42);
/// From the ground that it looks at, in metres.
inline constexpr float nearest = 14, farthest = 85, first_distance = 44;
/// How far it looks down, at its nearest and at its farthest.
inline constexpr float low_pitch = to_radians(32), high_pitch = to_radians(60);
/// It starts this far ahead of the commander, to show his army.
inline constexpr float first_lead = 7;
/// Above the ground, which also clears the roofs.
inline constexpr float least_height = 7;
/// In distances, radians and distances a second.
inline constexpr float pan_speed = 0.8f, orbit_speed = 1.7f, zoom_speed = 1.2f;
inline constexpr float zoom_notch = 1.15f, zoom_rate = 12;

/// In pixels of a screen 720 high.
inline constexpr float pick_radius = 20, least_drag = 8, finger_slop = 18;
inline constexpr Vec2 banner_size{30, 38};
/// In metres.
inline constexpr float banner_lift = 2.8f, chest_height = 0.9f;
inline constexpr float order_mark_seconds = 0.9f;

}  // namespace commander::overhead_tuning
