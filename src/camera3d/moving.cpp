// From a rig's aim to its camera's pose: bounds, smoothing, the boom, and coming over from another rig.

#include "camera3d/moving.hpp"

#include <algorithm>

#include "camera3d/boom.hpp"

namespace reprise::detail {
namespace {

constexpr float least_righting_seconds = 0.15f;

/// What the game sets on the camera is its own lens, and what the rig set isn't.
void note_own_lens(RigMemory3D& memory, const Camera3D& camera) {
  if (camera.fov != memory.written_lens.x) memory.own_lens.x = memory.written_lens.x = camera.fov;
  if (camera.height != memory.written_lens.y) memory.own_lens.y = memory.written_lens.y = camera.height;
}

void find_footing(const RigFrame3D& frame, const std::optional<Subject>& subject, Vec3 camera) {
  const CameraRig3D& rig = frame.rig;
  Quat& footing = frame.memory.footing;
  const bool gazes = looks_along_gaze(rig);
  if (gazes && !subject) return;
  if (gazes || !rig.gravity_up) footing = gazes ? subject->gaze.footing : no_rotation;
  if (!rig.gravity_up) return;
  const Vec3 up = direction(frame.surroundings.up_at(frame.world, subject ? subject->position : camera));
  if (!(length(up) > 0.5f)) return;
  // Turning by the least that rights it keeps the heading steady all the way round a planet.
  const float lag = frame.fresh || gazes ? 0 : std::max(rig.smoothing_seconds, least_righting_seconds);
  const Quat righting = rotation_between(footing * Vec3(0, 1, 0), up);
  footing = normalize(slerp(no_rotation, righting, chase(0.f, 1.f, 1.f, lag, frame.seconds)) * footing);
}

Vec3 inside_bounds(Vec3 point, const CameraRig3D& rig) {
  for (const int axis : {0, 1, 2}) {
    const float low = rig.bounds_min[axis], high = rig.bounds_max[axis];
    if (low < high) point[axis] = clamp(point[axis], low, high);
  }
  return point;
}

void ease_toward(const RigFrame3D& frame, Aim3D goal) {
  RigMemory3D& memory = frame.memory;
  goal.pivot = inside_bounds(goal.pivot, frame.rig);
  if (!frame.fresh) goal.angles.x = memory.goal.angles.x + angle_delta(memory.goal.angles.x, goal.angles.x);
  // A new aim was there all through the frame: it didn't slide over from the old one.
  const Aim3D was = memory.aiming ? memory.goal : goal;
  const float lag = frame.fresh ? 0 : frame.rig.smoothing_seconds;
  const auto ease = [&](auto part) {
    memory.eased.*part = chase(memory.eased.*part, was.*part, goal.*part, lag, frame.seconds);
  };
  ease(&Aim3D::pivot);
  ease(&Aim3D::shoulder);
  ease(&Aim3D::angles);
  ease(&Aim3D::distance);
  ease(&Aim3D::lens);
  memory.goal = goal;
}

/// `handing_over` starts to come over from where the camera is.
void pose_camera(const RigFrame3D& frame, bool handing_over, Transform& transform, Camera3D& camera) {
  const CameraRig3D& rig = frame.rig;
  RigMemory3D& memory = frame.memory;
  const Aim3D& aim = memory.eased;
  Vec2 angles = aim.angles;
  if (looks_along_gaze(rig)) angles += Vec2(memory.subject.gaze.yaw, memory.subject.gaze.pitch);
  const Quat heading = memory.footing * rotation_about({0, 1, 0}, angles.x);
  const Quat rotation = normalize(heading * rotation_about({1, 0, 0}, clamp(angles.y, -pi / 2, pi / 2)));
  const Vec3 pivot = inside_bounds(aim.pivot + heading * aim.shoulder, rig), back = rotation * Vec3(0, 0, aim.distance);

  Handover& handover = memory.handover;
  Vec2 lens = memory.own_lens + aim.lens;
  if (handing_over) handover = {.lens = memory.written_lens - lens, .left = 1};
  handover.left = rig.blend_seconds > 0 ? approach(handover.left, 0, frame.seconds / rig.blend_seconds) : 0;
  const float old = smoothstep(0, 1, handover.left);
  lens += handover.lens * old;
  if (lens.x != memory.own_lens.x) lens.x = clamp(lens.x, to_radians(1), to_radians(170));

  const bool stands = rig.kind == CameraRig3D::Kind::fixed || rig.kind == CameraRig3D::Kind::path;
  const bool collides = rig.collides && !stands && lens.y <= 0 && frame.surroundings.clear_distance;
  Boom boom(frame, lens.x);
  const std::optional<Vec3> reached = collides ? boom.reach(pivot, back) : pivot + back;
  if (handing_over) {
    handover.position = transform.position - reached.value_or(pivot + back);
    handover.rotation = transform.rotation * inverted(rotation);
  }
  if (reached) transform.position = *reached + handover.position * old;
  if (reached && collides && old > 0) transform.position = boom.toward(transform.position);
  transform.rotation = old > 0 ? normalize(slerp(no_rotation, handover.rotation, old) * rotation) : rotation;
  memory.written_lens = lens;
  camera.fov = lens.x;
  camera.height = lens.y;
}

}  // namespace

void move_camera(RigFrame3D frame, bool cutting, Transform& transform, Camera3D& camera) {
  const CameraRig3D& rig = frame.rig;
  RigMemory3D& memory = frame.memory;
  note_own_lens(memory, camera);
  // There is no halfway between having perspective and having none.
  const bool flat = lens_of(rig, memory.own_lens).y > 0;
  if (cutting || flat != (memory.written_lens.y > 0)) memory.started = false;
  const bool replaced = memory.kind != rig.kind || memory.target != rig.target || memory.gravity_up != rig.gravity_up;
  frame.fresh = !memory.started || replaced;

  const std::optional<Subject> subject = subject_in(frame);
  find_footing(frame, subject, transform.position);
  const std::optional<Aim3D> aim = aim_in(frame, subject);
  if (!aim && frame.fresh) return;
  if (subject) memory.subject = *subject;
  ease_toward(frame, aim.value_or(memory.goal));
  if (!memory.started) memory.handover = {};
  pose_camera(frame, memory.started && replaced, transform, camera);
  memory.started = true;
  memory.aiming = aim.has_value();
  memory.kind = rig.kind;
  memory.target = rig.target;
  memory.gravity_up = rig.gravity_up;
}

}  // namespace reprise::detail
