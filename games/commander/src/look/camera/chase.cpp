#include <algorithm>
#include <utility>

#include <reprise/content/preferences.hpp>
#include <reprise/render3d.hpp>

#include "look/camera/shot.hpp"
#include "look/camera/sway.hpp"
#include "look/camera/tuning.hpp"
#include "look/figures/figures.hpp"
#include "look/look.hpp"
#include "rules/hero/hero.hpp"
#include "rules/sight/boom.hpp"
#include "rules/sight/lens.hpp"
#include "rules/sight/tuning.hpp"

namespace commander {
namespace {

LensPose blended_lens(const Lens& lens, float alpha) {
  const LensPose &from = lens.previous, &to = lens.current;
  return {.lag = lerp(from.lag, to.lag, alpha),
          .arm = lerp(from.arm, to.arm, alpha),
          .boom = lerp(from.boom, to.boom, alpha),
          .lift = lerp(from.lift, to.lift, alpha),
          .yaw = lerp_angle(from.yaw, to.yaw, alpha),
          .pitch = lerp(from.pitch, to.pitch, alpha),
          .fov = lerp(from.fov, to.fov, alpha)};
}

/// The rules found room for the boom at two steps, but between them it may cross a corner.
ChaseShot checked_shot(const Field& field, const Transform& subject, const LensPose& pose, float longest) {
  ChaseShot shot{.live = true, .subject = subject, .anchor = subject.position + pose.lag, .lift = pose.lift};
  shot.pivot = shot.anchor + Vec3(0, sight_tuning::pivot_height, 0);
  const Vec3 way = pose.way();
  const float reach = length(pose.arm), room = boom_room(field, shot.pivot, way, reach);
  shot.boom = std::max(std::min({pose.boom, room, longest}), sight_tuning::shortest_boom);
  shot.free_eye = shot.pivot + way * reach;
  shot.eye = eye_on_boom(field, shot.pivot, way, shot.boom, room);
  shot.obstructed = room < reach;
  return shot;
}

void place_chase_camera(View& view, const World& world, const Time& time, Service<Preferences> preferences,
                        Reader<Struck> blows) {
  auto& shot = view.resource<ChaseShot>();
  auto& memory = view.resource<SwayMemory>();
  const Entity hero = hero_of(world);
  if (world.resource<Command>().mode != Mode::direct || !world.alive(hero)) {
    shot.live = false;
    memory = {};
    return;
  }

  const CameraComfort comfort = comfort_of(world, preferences->reduced_motion);
  const Lens lens = lens_of(world);
  LensPose pose = blended_lens(lens, time.alpha);
  pose.lag *= comfort.motion_scale;
  const float longest = shot.live ? shot.boom + sight_tuning::fastest_release * time.real_dt : pose.boom;
  shot = checked_shot(field_of(world), drawn_transform(world, hero), pose, longest);
  shot.tick = time.tick;
  shot.turns_asked =
      lens.previous.turns_asked + double{time.alpha} * (lens.current.turns_asked - lens.previous.turns_asked);

  memory.advance(world, hero, time.frame_dt);
  memory.follow_soft_target(world, hero, shot.eye, time.frame_dt);
  shot.turns_asked += memory.frames_pulled;
  for (const Struck struck : blows) memory.feel(struck, hero);
  const Sway sway = memory.sway(comfort);
  const Vec3 eye = approach(shot.eye, shot.pivot, std::min(sway.dolly, shot.boom - sight_tuning::shortest_boom));
  view.each<With<MainCamera>>([&](Transform& transform, Camera3D& camera) {
    transform.position = eye + raised(right_of(pose.yaw) * sway.shift.x, sway.shift.y);
    transform.rotation = rotation_from_euler(pose.pitch + sway.turn.y, pose.yaw + sway.turn.x, sway.roll);
    camera.fov = pose.fov * comfort.fov_scale + sway.widening;
  });
}

/// With the eye right over him, his helmet would fill the picture.
void clear_the_view(View& view, const World& world) {
  const auto& shot = view.resource<ChaseShot>();
  const bool shown = !shot.live || distance(flat(shot.eye), flat(shot.pivot)) > camera_tuning::overhead_within;
  const Entity twin = twin_of(world, hero_of(world));
  const Model* model = std::as_const(view).find<Model>(twin);
  if (model != nullptr && model->options.visible != shown) view.get<Model>(twin).options.visible = shown;
}

}  // namespace

CameraComfort comfort_of(const World& world, bool reduced_motion) {
  CameraComfort comfort = world.view().resource<const CameraComfort>();
  comfort.fov_scale = clamp(comfort.fov_scale, CameraComfort::narrowest, CameraComfort::widest);
  comfort.motion_scale = reduced_motion ? 0 : clamp01(comfort.motion_scale);
  return comfort;
}

void spawn_main_camera(View& view) {
  view.spawn(looking_at({0, 18, 24}, {0, 0, 0}), Camera3D{}, MainCamera{},
             PostFx{.bloom = 0.25f, .contrast = 1.06f, .saturation = 1.12f, .vignette = 0.22f});
}

void add_chase_camera(Game& game) {
  preferences_of(game);
  game.scene(spawn_main_camera);
  game.system("camera.chase", Stage::late, place_chase_camera);
  game.system("camera.clear_view", Stage::late, clear_the_view);
  add_camera_glide(game);
}

}  // namespace commander
