#pragma once

#include <reprise/camera/rig.hpp>
#include <reprise/draw3d/camera.hpp>

namespace reprise {

/// A place for a `fixed` rig to stand, or for a `path` to pass through.
struct RigPoint3D {
  static RigPoint3D looking_at(Vec3 position, Vec3 target) { return {position, target - position}; }

  Vec3 position{};
  /// The way that it looks. Zero looks at the target or, with none, along the path.
  Vec3 facing{};
  /// Above 0, in place of the camera's own.
  float fov = 0;
  /// For `fixed`: the point is chosen while the target is this near. Outside every radius, the nearest point is.
  float radius = 0;
};

using RigPoints3D = List<RigPoint3D, 32>;

/// Moves and turns a camera of the View each frame, through its Transform. Most rigs look at a pivot, `offset` from the
/// target, from the end of a boom. Change a field, or add another rig, at any time: the camera eases over. Lengths are
/// in metres, and angles in radians.
struct CameraRig3D {
  enum class Kind : u8 { follow, third_person, first_person, chase, fit_all, fixed, path };

  /// Stands at `from`, measured from the target, and looks at it.
  static CameraRig3D follow(Entity target = {}, Vec3 from = {0, 5, 9}) {
    return {
        .target = target, .yaw = atan2(from.x, from.z), .pitch = -asin(direction(from).y), .distance = length(from)};
  }
  /// Circles the target as a presentation system changes `yaw` and `pitch`, and keeps out of solids.
  static CameraRig3D orbit(Entity target = {}, float distance = 8, float yaw = 0, float pitch = -0.4f) {
    return {.target = target,
            .yaw = yaw,
            .pitch = pitch,
            .distance = distance,
            .smoothing_seconds = 0.08f,
            .collides = true};
  }
  /// Looks along the target's Gaze from behind, and keeps out of solids. The pivot suits a person whose entity is at
  /// the waist.
  static CameraRig3D third_person(Entity target, float distance = 5) {
    return {.kind = Kind::third_person,
            .target = target,
            .offset = {0, 0.8f, 0},
            .distance = distance,
            .smoothing_seconds = 0.05f,
            .collides = true};
  }
  /// Looks along the target's Gaze from its eyes.
  static CameraRig3D first_person(Entity target, Vec3 eyes = {0, 0.7f, 0}) {
    return {.kind = Kind::first_person, .target = target, .offset = eyes, .distance = 0, .smoothing_seconds = 0};
  }
  /// Swings in behind a vehicle's -z, stays level as it pitches and rolls, widens with speed, and keeps out of solids.
  static CameraRig3D chase(Entity target, float distance = 6) {
    return {.kind = Kind::chase,
            .target = target,
            .offset = {0, 1.1f, 0},
            .pitch = -0.2f,
            .distance = distance,
            .smoothing_seconds = 0.05f,
            .collides = true};
  }
  /// Looks straight down. With a `yaw` of 0, -z is up the screen.
  static CameraRig3D top_down(Entity target = {}, float distance = 16, float yaw = 0) {
    return {.target = target, .yaw = yaw, .pitch = -pi / 2, .distance = distance};
  }
  /// Looks along -z, with a dead zone tall enough to jump in, and looks ahead along x.
  static CameraRig3D side_scroll(Entity target = {}, float distance = 12) {
    return {.target = target,
            .offset = {0, 1, 0},
            .distance = distance,
            .dead_zone = {1.5f, 3, 0},
            .look_ahead_seconds = {0.5f, 0, 0}};
  }
  /// Looks down the diagonal of a cube with no perspective, and shows `height` from top to bottom.
  static CameraRig3D isometric(Entity target = {}, float height = 14) {
    return {.target = target, .yaw = pi / 4, .pitch = -0.6154797f, .distance = 1.5f * height, .height = height};
  }
  /// Backs away until every CameraTarget shows, and comes no nearer than `distance`. A camera with no perspective
  /// grows instead, from its own height.
  static CameraRig3D fit_all(float yaw = 0, float pitch = -0.7f) {
    return {.kind = Kind::fit_all, .yaw = yaw, .pitch = pitch, .smoothing_seconds = 0.25f};
  }
  /// Stands at the point that the target's place picks. It cuts between them, unless it is `smoothed`.
  static CameraRig3D fixed(const RigPoints3D& points, Entity target = {}) {
    return {.kind = Kind::fixed, .target = target, .smoothing_seconds = 0, .points = points};
  }
  /// Flies through the points along a Catmull-Rom curve, at `speed` metres a second.
  static CameraRig3D path(const RigPoints3D& points, float speed, Entity target = {}) {
    return {.kind = Kind::path, .target = target, .smoothing_seconds = 0, .points = points, .speed = speed};
  }

  [[nodiscard]] CameraRig3D within(Vec3 lowest, Vec3 highest) const {
    return with(&CameraRig3D::bounds_min, lowest).with(&CameraRig3D::bounds_max, highest);
  }
  [[nodiscard]] CameraRig3D smoothed(float seconds) const { return with(&CameraRig3D::smoothing_seconds, seconds); }
  /// Sets `offset`.
  [[nodiscard]] CameraRig3D shifted(Vec3 by) const { return with(&CameraRig3D::offset, by); }
  /// A copy with any one field changed: `rig.with(&CameraRig3D::gravity_up, true)`.
  template <class Value>
  [[nodiscard]] CameraRig3D with(Value CameraRig3D::* field, const std::type_identity_t<Value>& value) const {
    CameraRig3D changed = *this;
    changed.*field = value;
    return changed;
  }

  Kind kind = Kind::follow;
  /// An entity of the world; with nobody, see CameraTarget. While there is none to watch, the rig keeps its last aim.
  Entity target;
  /// From the target to the pivot. For third person, first person and chase it turns with the camera's heading, so x
  /// is over the right shoulder.
  Vec3 offset{};
  /// As in Gaze: a yaw of 0 faces -z, and a pitch below 0 looks down. They add to a target's Gaze, or a chased heading.
  float yaw = 0;
  float pitch = 0;
  /// The boom's full length.
  float distance = 8;
  /// Above 0, each is in place of the camera's own.
  float fov = 0;
  float height = 0;
  /// In this time the camera closes 63% of a gap. 0 holds it rigid. A Gaze is never smoothed.
  float smoothing_seconds = 0.15f;
  /// How long the camera takes to come over when `kind`, `target` or `gravity_up` changes.
  float blend_seconds = 0.6f;
  /// The pivot stays inside. An axis on which they are equal is free.
  Vec3 bounds_min{};
  Vec3 bounds_max{};
  /// Takes up from `Surroundings::up_at`, as on a planet.
  bool gravity_up = false;
  /// Goes on while the world is slowed or frozen.
  bool real_time = false;
  /// Jumps in the next frame, which clears this.
  bool cut = false;

  /// The boom pulls in at once where Surroundings finds a solid. Without that service, nothing is in the way.
  bool collides = false;
  /// How far it keeps from solids. It is never less than the reach of the near plane's corners.
  float clearance = 0.25f;
  /// In this time the boom wins back 63% of what it lost.
  float recover_seconds = 0.35f;

  /// Follow: the size of the box that the target moves in freely, along the world's axes.
  Vec3 dead_zone{};
  /// Follow: aims where the target will be in this long, up to a third of `distance` away.
  Vec3 look_ahead_seconds{};
  /// Chase: in this time it closes 63% of the angle to the vehicle's heading.
  float turn_seconds = 0.25f;
  /// Chase: the field of view gains this much for each metre a second, up to 20 degrees.
  float widening = 0.006f;
  /// Fit-all: the share of the view to keep clear at each edge.
  float padding = 0.1f;
  /// Fixed and path.
  RigPoints3D points;
  /// Path.
  float speed = 1;
  bool loops = false;

  /// Adds a Camera3D if there is none. Throws outside a View.
  static void on_add(World& world, Entity entity);
};

void describe(Schema<RigPoint3D>& schema);
void describe(Schema<CameraRig3D>& schema);
extern template const Type& type_of<CameraRig3D>();

}  // namespace reprise
