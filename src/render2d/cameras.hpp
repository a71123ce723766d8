#pragma once

#include <vector>

#include <reprise/core/world.hpp>
#include <reprise/draw/canvas.hpp>

namespace reprise::detail {

inline YAxis y_axis_of(const World& world) { return world.space() == Space::pixels2d ? YAxis::down : YAxis::up; }

/// A camera as it stands this frame.
struct Shot {
  const World* world = nullptr;
  Camera2D camera;
  Projection projection;
  const Texture* target = nullptr;
  /// What passes drew for it, if any did.
  Canvas* before = nullptr;
  Canvas* after = nullptr;
};

/// What cameras draw into.
struct Screens {
  IVec2 size{};
  Fitting fitting;
  /// Without these, as for pointers, cameras that have a target are left out, and so are shakes and offsets.
  const std::vector<const Texture*>* targets = nullptr;
};

/// Inserts the active cameras of a world and its view, keeping `shots` in order, with those that have targets first.
/// With no camera for the screen, a world in metres is seen 10 high around its origin, and one in pixels from its
/// origin at one unit a pixel.
void insert_shots(const World& world, const Screens& screens, std::vector<Shot>& shots);

}  // namespace reprise::detail
