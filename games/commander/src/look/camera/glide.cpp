#include <algorithm>

#include <reprise/content/preferences.hpp>
#include <reprise/draw3d/camera.hpp>

#include "look/camera/shot.hpp"
#include "look/camera/tuning.hpp"
#include "look/look.hpp"
#include "rules/field/field.hpp"
#include "rules/hero/hero.hpp"
#include "rules/mission/mission.hpp"
#include "rules/sight/tuning.hpp"

namespace commander {
namespace {

bool safe_flight(const Field& field, Vec3 from, Vec3 to) {
  // The chase camera's sway may leave it a little inside the boom's margin.
  constexpr float radius = 0.8f * sight_tuning::eye_margin;
  const float reach = distance(from, to);
  const Vec3 way = direction(to - from);
  return field.clear_distance(from, way, reach, radius) >= reach &&
         field.ground_distance(from - Vec3(0, 2 * radius, 0), way, reach) >= reach;
}

/// Whichever mode has the camera has placed it by now.
void glide_between_modes(View& view, const World& world, const Time& time, Service<Preferences> preferences) {
  auto& glide = view.resource<CameraGlide>();
  const bool in_battle = world.resource<Mission>().phase == Phase::battle;
  const bool direct = world.resource<Command>().mode == Mode::direct;
  const bool allowed = in_battle && comfort_of(world, preferences->reduced_motion).motion_scale > 0;
  if (direct != glide.was_direct && glide.was_in_battle) {
    glide.progress = 0;
    glide.from = glide.last;
    glide.from_fov = glide.last_fov;
  }
  glide.was_direct = direct;
  glide.was_in_battle = in_battle;

  view.each<With<MainCamera>>([&](Transform& transform, Camera3D& camera) {
    if (glide.progress < 1) {
      ++glide.frames;
      const bool safe = allowed && safe_flight(field_of(world), glide.from.position, transform.position);
      glide.progress = safe ? std::min(glide.progress + time.real_dt / camera_tuning::glide_seconds, 1.f) : 1;
      const float share = smoothstep(0, 1, glide.progress);
      // By yaw and pitch apart, which keeps the horizon level.
      const Vec3 from = glide.from.rotation * Vec3(0, 0, -1), to = transform.rotation * Vec3(0, 0, -1);
      transform.position = lerp(glide.from.position, transform.position, share);
      transform.rotation = rotation_from_euler(lerp(asin(from.y), asin(to.y), share),
                                               lerp_angle(yaw_of(flat(from)), yaw_of(flat(to)), share), 0);
      camera.fov = lerp(glide.from_fov, camera.fov, share);
    }
    const bool near_him = direct || glide.progress < 1;
    camera.nearest = near_him ? camera_tuning::near_plane : camera_tuning::distant_near_plane;
    glide.last = transform;
    glide.last_fov = camera.fov;
  });
}

}  // namespace

void add_camera_glide(Game& game) { game.system("camera.glide", Stage::late, glide_between_modes).last(); }

}  // namespace commander
