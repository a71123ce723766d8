#pragma once

#include <optional>

#include <reprise/content/preferences.hpp>
#include <reprise/draw3d/camera.hpp>

namespace reprise {

/// Draws every 3D world, under any 2D world and the Overlay. It brings Render2D, unless that was used first. Adds the
/// service Renderer3D and, to each 3D world, the fixed systems "render3d.poses" and "render3d.frozen_poses", and
/// the render systems "render3d", which comes first, and "render3d.views", which comes last.
struct Render3D {
  static constexpr auto name = "render3d";

  /// In place of the player's choice.
  std::optional<Quality> quality;

  void install(Game& game) const;
  static void world(World& each);
};

/// What one camera of a world or its View shows in this frame, at the picture's present size, without any shake. With
/// nobody, it is the world's lowest-order camera for the screen. It works whether or not frames are drawn.
Projection3D projection_of(const World& holder, Entity camera = {});

}  // namespace reprise
