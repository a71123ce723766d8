#pragma once

#include <optional>

#include <reprise/camera/rig.hpp>

#include "camera/curves.hpp"
#include "camera/lens.hpp"

namespace reprise::detail {

/// Where a camera stands, and its entity's scale.
struct Aim {
  Vec2 position{};
  float scale = 1;
};

struct DirectorMemory {
  /// Those that hold, in the order that they began.
  List<Entity, 16> hints;
  /// The way that the lead points, and the furthest that the subject has been that way since it turned.
  float side = 1;
  float furthest = 0;
  float lead = 0;
  float landing = 0;
  /// The world's step in which it was first seen on the ground, or 0 in the air.
  u64 landed_step = 0;
  /// The share of the vertical threshold that is left. Once the subject has passed it, that closes until it lands.
  float slack = 1;
  Vec2 focus{};
  /// The y of `focus`, eased.
  float height = 0;
};

/// What a rig remembers from frame to frame, beside its camera's Transform.
struct RigMemory {
  bool started = false;
  /// The last frame had something to aim at, and these were the rig's.
  bool aiming = false;
  CameraRig::Kind kind{};
  Entity target;
  /// Before and after the bounds.
  Aim wanted;
  Aim goal;
  Vec2 subject{};
  /// The middle of the dead zone.
  Vec2 anchor{};
  /// Lags the subject by as far as it moves in a set time.
  Vec2 trail{};
  DirectorMemory director;
};

/// One rig in one frame.
struct RigFrame {
  const World& world;
  const CameraRig& rig;
  const Lens& lens;
  RigMemory& memory;
  RigProgress& progress;
  float seconds;
  bool cutting;
};

/// Where the rig would put its camera, with no offset, bounds or smoothing. Nothing when it has nothing to watch.
std::optional<Aim> aim_of(const RigFrame& frame);
Aim fly_path(const RigFrame& frame);
Aim direct(const RigFrame& frame, Vec2 subject);

}  // namespace reprise::detail
