#pragma once

#include <array>
#include <optional>
#include <vector>

#include <reprise/camera3d.hpp>

#include "camera/curves.hpp"

namespace reprise::detail {

/// What a rig watches, as it is drawn.
struct Subject {
  Vec3 position{};
  Quat rotation = no_rotation;
  Gaze gaze;
};

/// The part of a camera's pose that is smoothed.
struct Aim3D {
  Vec3 pivot{};
  /// Added to the pivot, after turning with the camera's heading.
  Vec3 shoulder{};
  /// Yaw and pitch. The yaw isn't wrapped, so that it can be eased as a plain number.
  Vec2 angles{};
  float distance = 0;
  /// What is added to the camera's own field of view and height.
  Vec2 lens{};
};

/// The target at the last two steps that frames have seen, for what the renderer doesn't blend.
struct SeenSteps {
  Subject earlier;
  Subject latest;
  u64 latest_step = 0;
  float steps_apart = 1;
};

/// How far the camera was from a new rig's pose when that took over. It dies away.
struct Handover {
  Vec3 position{};
  Quat rotation = no_rotation;
  Vec2 lens{};
  /// From 1 to 0.
  float left = 0;
};

/// What a rig remembers from frame to frame.
struct RigMemory3D {
  bool started = false;
  /// The last frame had something to aim at, and these were the rig's.
  bool aiming = false;
  CameraRig3D::Kind kind{};
  Entity target;
  bool gravity_up = false;
  /// The camera's field of view and height as the game set them, and as the rig left them.
  Vec2 own_lens{};
  Vec2 written_lens{};
  SeenSteps steps;
  Subject subject;
  /// The middle of the dead zone.
  Vec3 anchor{};
  /// Lags the subject by as far as it moves in a set time.
  Vec3 trail{};
  /// A chased vehicle's yaw, and that eased.
  float heading = 0;
  float eased_heading = 0;
  /// Takes +y to the camera's up.
  Quat footing = no_rotation;
  Aim3D goal;
  Aim3D eased;
  /// How much shorter than in the open the way to the pivot is, and the boom.
  std::array<float, 2> shortfall{};
  Handover handover;
};

/// One rig in one frame.
struct RigFrame3D {
  const World& world;
  const CameraRig3D& rig;
  const Surroundings& surroundings;
  RigMemory3D& memory;
  RigProgress& progress;
  /// Of the camera: its near plane, and its width over its height.
  float nearest;
  float aspect;
  float seconds;
  /// Nothing that was eased carries over from the last frame.
  bool fresh = false;
};

inline bool looks_along_gaze(const CameraRig3D& rig) {
  return rig.kind == CameraRig3D::Kind::third_person || rig.kind == CameraRig3D::Kind::first_person;
}

/// The field of view and the height that the rig asks for, or else the camera's own.
inline Vec2 lens_of(const CameraRig3D& rig, Vec2 own) {
  return {rig.fov > 0 ? rig.fov : own.x, rig.height > 0 ? rig.height : own.y};
}

struct Ball {
  Vec3 center;
  float radius;
};

/// The rig's target, and each CameraTarget that counts.
std::vector<Ball> watched_balls(const RigFrame3D& frame);
/// Nothing when there is none to watch.
std::optional<Subject> subject_in(const RigFrame3D& frame);

/// Where the rig would put its camera, with no smoothing and nothing in the way. Nothing when it has nothing to watch.
std::optional<Aim3D> aim_in(const RigFrame3D& frame, const std::optional<Subject>& subject);
Aim3D stand_at_point(const RigFrame3D& frame, const std::optional<Subject>& subject);
Aim3D fly_path(const RigFrame3D& frame, const std::optional<Subject>& subject);

}  // namespace reprise::detail
