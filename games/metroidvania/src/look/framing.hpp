#pragma once

#include <reprise/camera.hpp>

#include "look/paint.hpp"

namespace metroidvania {

inline constexpr DirectorRules director_rules{.window_half_width = 16,
                                              .lead = 64,
                                              .most_lead = 90,
                                              .full_speed = 180,
                                              .turn_distance = 44,
                                              .grow_seconds = 0.4f,
                                              .return_seconds = 0.9f,
                                              .most_lead_speed = 150,
                                              .vertical_threshold = 92,
                                              .window_half_height = 6,
                                              .vertical_seconds = 0.09f};
/// From the hero's feet to the middle of the view.
inline constexpr Vec2 camera_offset{0, -30};

void spawn_camera(View& view, const World& world);
/// Keeps the view inside the section.
void frame_section(View& view, const World& world, const Time& time, Reader<CameraCut> cuts);
/// Takes the nearest whole zoom, so that a window a little under 720 high crops the view and doesn't halve it.
void fit_window(View& view, Service<const Renderer2D> renderer);

}  // namespace metroidvania
