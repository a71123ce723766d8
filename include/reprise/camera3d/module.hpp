#pragma once

#include <reprise/camera/module.hpp>

namespace reprise {

/// Adds to each 3D world the late system "camera3d", which moves its View's rigs. A game plays the same without it.
/// CameraCut, CameraTarget and RigProgress serve as they do in 2D.
struct Cameras3D {
  static constexpr auto name = "camera3d";

  static void install(Game&) {}
  static void world(World& each);
  static void start(Game& game);
};

}  // namespace reprise
