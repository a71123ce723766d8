#include <utility>

#include <reprise/camera3d.hpp>
#include <reprise/content/host.hpp>
#include <reprise/core/detail/world_access.hpp>
#include <reprise/render3d/module.hpp>

#include "camera3d/moving.hpp"

namespace reprise {
namespace {

struct RestoresSeenBy3DRigs {
  u64 count = 0;
};

void check_rig(const CameraRig3D& rig) {
  using Kind = CameraRig3D::Kind;
  if (const auto problem = validate(rig)) fail("A camera's rig can't be used: {}", *problem);
  if (rig.points.empty() && (rig.kind == Kind::fixed || rig.kind == Kind::path)) {
    fail("A fixed or path CameraRig3D has no points. Give it at least one.");
  }
  if (min(rig.bounds_min, rig.bounds_max) != rig.bounds_min) {
    fail("A CameraRig3D's bounds have a min past their max. Give the lowest corner first.");
  }
}

/// A Gaze, a heading, and a body that the boom ignores belong to one entity, so a lone CameraTarget counts as named.
CameraRig3D with_lone_target(CameraRig3D rig, const World& world) {
  using Kind = CameraRig3D::Kind;
  const bool needs_one = detail::looks_along_gaze(rig) || rig.kind == Kind::chase || rig.collides;
  if (rig.target || !needs_one || !world.view().query<const CameraTarget>().empty()) return rig;
  int count = 0;
  world.each([&](Entity entity, const CameraTarget&) { rig.target = ++count == 1 ? entity : Entity(); });
  return rig;
}

void move_3d_cameras(View& view, const World& world, const Game& game, const Time& time, Reader<CameraCut> cuts) {
  const u64 jumps = game.restores() - (game.provides<Host>() ? game.service<Host>().corrections : 0);
  const bool restored = std::exchange(view.resource<RestoresSeenBy3DRigs>().count, jumps) != jumps;
  const Surroundings open_space;
  const Surroundings& around = game.provides<Surroundings>() ? game.service<const Surroundings>() : open_space;
  view.each([&](Entity entity, CameraRig3D& rig, detail::RigMemory3D& memory, RigProgress& progress,
                Transform& transform, Camera3D& camera) {
    check_rig(rig);
    if (view.parent(entity)) fail("A camera with a CameraRig3D has a parent. Detach it, and set the rig's target.");
    if (rig.gravity_up && !around.up_at) {
      fail(
          "A CameraRig3D has gravity_up, but nothing says which way is up. Call game.use(Physics3D{{}}), or "
          "game.provide<const Surroundings>(Surroundings{{.up_at = ...}}).");
    }
    const Mat4 lens = projection_of(view, entity).lens;
    const float seconds = rig.real_time ? time.real_dt : time.frame_dt;
    const bool cutting = std::exchange(rig.cut, false) || restored || !cuts.empty();
    const CameraRig3D aimed = with_lone_target(rig, world);
    detail::move_camera({world, aimed, around, memory, progress, camera.nearest, lens[1][1] / lens[0][0], seconds},
                        cutting, transform, camera);
  });
}

}  // namespace

void Cameras3D::world(World& each) {
  if (each.space() == Space::world3d) each.system("camera3d", Stage::late, move_3d_cameras);
}

void Cameras3D::start(Game& game) {
  if (!game.uses(Render3D::name)) fail("Cameras3D needs Render3D. Call game.use(Render3D{{}}, Cameras3D{{}}).");
}

void CameraRig3D::on_add(World& world, Entity entity) {
  try {
    if (&detail::subject_of(world) == &world) {
      fail(
          "A CameraRig3D moves each frame, so it can't be in the simulation. Take View& in the scene, and call "
          "view.spawn(CameraRig3D::follow(hero)). Rules can steer it with CameraTarget and Gaze.");
    }
    if (!detail::has_system(world, "camera3d")) {
      fail(
          "Nothing would move this CameraRig3D. Call game.use(Render3D{{}}, Cameras3D{{}}), and put it in a 3D world's "
          "View.");
    }
    check_rig(world.get<CameraRig3D>(entity));
  } catch (const Error&) {
    world.remove<CameraRig3D>(entity);
    throw;
  }
  if (!world.has<Camera3D>(entity)) world.add(entity, Camera3D{});
  if (!world.has<detail::RigMemory3D>(entity)) world.add(entity, detail::RigMemory3D{});
  world.add(entity, RigProgress{});
}

void describe(Schema<RigPoint3D>& schema) {
  schema.field(&RigPoint3D::fov).range(0, 3);
  schema.field(&RigPoint3D::radius).range(0, 1e9);
}

void describe(Schema<CameraRig3D>& schema) {
  using Rig = CameraRig3D;
  schema.look().needs<Transform>();
  for (const auto amount : {&Rig::distance, &Rig::height, &Rig::clearance, &Rig::speed, &Rig::widening}) {
    schema.field(amount).range(0, 1e9);
  }
  for (const auto seconds : {&Rig::smoothing_seconds, &Rig::blend_seconds, &Rig::recover_seconds, &Rig::turn_seconds}) {
    schema.field(seconds).range(0, 1e4);
  }
  schema.field(&Rig::fov).range(0, 3);
  schema.field(&Rig::dead_zone).range(0, 1e9);
  schema.field(&Rig::look_ahead_seconds).range(0, 1e4);
  schema.field(&Rig::padding).range(0, 0.49);
}

template const Type& type_of<CameraRig3D>();

}  // namespace reprise
