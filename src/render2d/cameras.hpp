#pragma once

#include <vector>

#include <reprise/core/world.hpp>
#include <reprise/draw/camera.hpp>

namespace reprise::detail {

inline YAxis y_axis_of(const World& world) { return world.space() == Space::pixels2d ? YAxis::down : YAxis::up; }

/// A camera as it stands this frame.
struct Shot {
  const World* world = nullptr;
  Camera2D camera;
  Projection projection;
};

/// Inserts the active cameras of a world and its view, keeping `shots` in order. With no camera at all, a world in
/// metres is seen 10 high around its origin, and one in pixels from its origin at one unit a pixel.
void insert_shots(const World& world, IVec2 picture_size, std::vector<Shot>& shots);

}  // namespace reprise::detail
