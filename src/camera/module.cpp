#include <utility>

#include <reprise/camera.hpp>
#include <reprise/content/host.hpp>
#include <reprise/core/detail/world_access.hpp>
#include <reprise/render2d/drawables.hpp>
#include <reprise/render2d/module.hpp>

#include "camera/aims.hpp"

namespace reprise {
namespace {

using detail::Aim;

struct RestoresSeenByRigs {
  u64 count = 0;
};

void check_rig(const CameraRig& rig) {
  if (const auto problem = validate(rig)) fail("A camera's rig can't be used: {}", *problem);
  if (rig.points.empty() && (rig.kind == CameraRig::Kind::fixed || rig.kind == CameraRig::Kind::path)) {
    fail("A fixed or path CameraRig has no points. Give it at least one.");
  }
  if (!(rig.bounds.size().x >= 0 && rig.bounds.size().y >= 0)) {
    fail("A CameraRig's bounds have a min past their max. Give the lowest corner first.");
  }
}

Aim kept_in_bounds(Aim aim, const CameraRig& rig, const detail::Lens& lens) {
  const Vec2 size = rig.bounds.size();
  if (size == Vec2(0)) return aim;
  if (rig.zooms_to_bounds) aim.scale = lens.scale_within(aim.scale, size);
  const Rect sight = lens.sight(aim.scale);
  const Vec2 low = rig.bounds.min - sight.min, high = rig.bounds.max - sight.max;
  for (const int axis : {0, 1}) {
    if (size[axis] == 0) continue;
    float& at = aim.position[axis];
    at = low[axis] < high[axis] ? clamp(at, low[axis], high[axis]) : (low[axis] + high[axis]) / 2;
  }
  return aim;
}

void move_camera(const detail::RigFrame& frame, Transform& transform) {
  const CameraRig& rig = frame.rig;
  detail::RigMemory& memory = frame.memory;
  Aim now{transform.xy(), transform.scale.y};
  if (!memory.started) memory.wanted = now;
  if (memory.kind != rig.kind || memory.target != rig.target) memory.aiming = false;
  memory.kind = rig.kind;
  memory.target = rig.target;

  const std::optional<Aim> aim = aim_of(frame);
  if (aim) memory.wanted = {aim->position + rig.offset, aim->scale};
  const Aim goal = kept_in_bounds(memory.wanted, rig, frame.lens);
  // A new aim was there all through the frame: it didn't slide over from the old one.
  const Aim was = memory.aiming ? memory.goal : goal;
  const float lag = frame.cutting ? 0 : rig.smoothing_seconds;
  now.position = detail::chase(now.position, was.position, goal.position, lag, frame.seconds);
  now.scale = detail::chase(now.scale, was.scale, goal.scale, lag, frame.seconds);
  now = kept_in_bounds(now, rig, frame.lens);

  transform.set_xy(now.position);
  transform.scale = {now.scale, now.scale, 1};
  memory.goal = goal;
  memory.aiming = aim.has_value();
  memory.started = memory.started || memory.aiming;
}

void move_cameras(View& view, const World& world, const Game& game, const Time& time, Reader<CameraCut> cuts) {
  const u64 jumps = game.restores() - (game.provides<Host>() ? game.service<Host>().corrections : 0);
  const bool restored = std::exchange(view.resource<RestoresSeenByRigs>().count, jumps) != jumps;
  view.each<With<Camera2D>>(
      [&](Entity camera, CameraRig& rig, detail::RigMemory& memory, RigProgress& progress, Transform& transform) {
        check_rig(rig);
        if (view.parent(camera)) fail("A camera with a CameraRig has a parent. Detach it, and set the rig's target.");
        const bool cutting = std::exchange(rig.cut, false) || restored || !cuts.empty() || !memory.started;
        const detail::Lens lens(view, camera);
        const float seconds = rig.real_time ? time.real_dt : time.frame_dt;
        move_camera({world, rig, lens, memory, progress, seconds, cutting}, transform);
      });
}

}  // namespace

void Cameras::world(World& each) {
  if (each.space() != Space::world3d) each.system("camera", Stage::late, move_cameras);
}

void Cameras::start(Game& game) {
  if (!game.uses(Render2D::name)) fail("Cameras needs Render2D. Call game.use(Render2D{{}}, Cameras{{}}).");
}

void CameraRig::on_add(World& world, Entity entity) {
  const World& subject = detail::subject_of(world);
  try {
    if (&subject == &world) {
      fail(
          "A CameraRig moves each frame, so it can't be in the simulation. Take View& in the scene, and call "
          "view.spawn(CameraRig::follow(hero)). Rules can steer it with CameraTarget.");
    }
    if (!detail::has_system(world, "camera")) {
      fail(
          "Nothing would move this CameraRig. Call game.use(Render2D{{}}, Cameras{{}}), and put it in a 2D world's "
          "View.");
    }
    check_rig(world.get<CameraRig>(entity));
  } catch (const Error&) {
    world.remove<CameraRig>(entity);
    throw;
  }
  if (!world.has<Camera2D>(entity))
    world.add(entity, Camera2D{.height = subject.space() == Space::pixels2d ? 720.f : 10.f});
  if (!world.has<detail::RigMemory>(entity)) world.add(entity, detail::RigMemory{});
  world.add(entity, RigProgress{});
}

void describe(Schema<CameraTarget>& schema) {
  schema.look().needs<Transform, Interpolated>();
  schema.field(&CameraTarget::radius).range(0, 1e9);
}

void describe(Schema<RigPoint>& schema) { schema.field(&RigPoint::zoom).range(1e-4, 1e4); }

void describe(Schema<CameraRig>& schema) {
  schema.look();
  schema.field(&CameraRig::zoom).range(1e-4, 1e4);
  schema.field(&CameraRig::smoothing_seconds).range(0, 1e4);
  schema.field(&CameraRig::dead_zone).range(0, 1);
  schema.field(&CameraRig::look_ahead_seconds).range(0, 1e4);
  schema.field(&CameraRig::padding).range(0, 0.49);
  schema.field(&CameraRig::speed).range(0, 1e9);
}

template const Type& type_of<CameraTarget>();
template const Type& type_of<CameraRig>();
template const Type& type_of<RigProgress>();

}  // namespace reprise
