#pragma once

#include "camera3d/frame.hpp"

namespace reprise::detail {

/// Moves one camera for one frame. `cutting` jumps to where its rig is heading.
void move_camera(RigFrame3D frame, bool cutting, Transform& transform, Camera3D& camera);

}  // namespace reprise::detail
