// The camera, whenever the commander hasn't got it.

#include <reprise/input/input.hpp>
#include <reprise/render2d/renderer.hpp>

#include "look/look.hpp"
#include "look/overhead/overhead.hpp"
#include "rules/field/field.hpp"
#include "rules/hero/hero.hpp"
#include "rules/mission/mission.hpp"

namespace commander {
namespace {

Vec3 lifted_clear(const World& world, Vec3 eye, float height) {
  return raised(flat(eye), std::max(eye.y, field_of(world).ground_at(flat(eye)) + height));
}

/// Along the far bank, with the ranks and the village in view; after an ending, round the place where it was decided.
Transform fly_by(const World& world, float seconds) {
  const auto& mission = world.resource<Mission>();
  const Body* hero = world.find<Body>(hero_of(world));
  if (mission.phase == Phase::title) {
    const float sweep = cos(seconds * 0.045f + 0.75f);
    const Vec3 eye = field_of(world).above_ground({21 * sweep, -8 + 3 * sweep * sweep}, 5 + sin(seconds * 0.07f));
    return looking_at(eye, field_of(world).above_ground({7, 20}, 1));
  }
  const Vec2 middle = hero != nullptr && mission.taken < 1 ? hero->at : mission.standard;
  const Vec3 target = field_of(world).above_ground(middle, 1.5f);
  const Vec3 eye = raised(middle - forward_of(0.4f + seconds * 0.06f) * 24.f, target.y + 12);
  return looking_at(lifted_clear(world, eye, overhead_tuning::least_height), target);
}

void start_over_commander(const World& world, Vantage& vantage) {
  vantage.started_over = hero_of(world);
  const Body* body = world.find<Body>(hero_of(world));
  if (body == nullptr) return;
  const Sight* sight = world.find<Sight>(hero_of(world));
  vantage.yaw = sight != nullptr ? sight->yaw : body->yaw;
  vantage.focus = body->at + forward_of(vantage.yaw) * overhead_tuning::first_lead;
}

void steer_vantage(Vantage& vantage, const Input& input, float seconds) {
  using namespace overhead_tuning;
  const Vec2 pan = input.axis("pan") * (pan_speed * vantage.distance * seconds);
  vantage.focus += right_of(vantage.yaw) * pan.x + forward_of(vantage.yaw) * pan.y;
  vantage.yaw = wrap_angle(vantage.yaw - input.value("orbit") * orbit_speed * seconds);
  const float zoomed = vantage.wanted_distance * exp(-input.value("zoom") * zoom_speed * seconds);
  vantage.wanted_distance = clamp(zoomed, nearest, farthest);
  const float eased_distance = damp(vantage.distance, vantage.wanted_distance, zoom_rate, seconds);
  // It comes wholly to rest, so that one pixel means one place at any frame rate.
  vantage.distance = approach(eased_distance, vantage.wanted_distance, 0.2f * seconds);
}

Transform pose_of_vantage(const World& world, const Vantage& vantage) {
  using namespace overhead_tuning;
  const float pitch = remap(vantage.distance, nearest, farthest, low_pitch, high_pitch);
  const Vec3 target = field_of(world).above_ground(vantage.focus);
  const Vec3 eye = target + raised(-forward_of(vantage.yaw) * cos(pitch), sin(pitch)) * vantage.distance;
  return looking_at(lifted_clear(world, eye, least_height), target);
}

void place_overhead_camera(const World& world, View& view, const Input& input, const Time& time,
                           Service<Overhead> overhead, Service<const Preferences> preferences,
                           Service<const Renderer2D> renderer) {
  Vantage& vantage = overhead->vantage;
  view.each<With<MainCamera>>([&](Transform& place, Camera3D& camera) {
    if (is_overhead(world)) {
      if (vantage.started_over != hero_of(world)) start_over_commander(world, vantage);
      steer_vantage(vantage, input, time.frame_dt);
      const Vec2 half = field_of(world).plan().size / 2.f;
      vantage.focus = clamp(vantage.focus, -half, half);
      place = pose_of_vantage(world, vantage);
      camera.fov = overhead_tuning::fov;
      overhead->projection = Projection3D::of(camera, renderer->size(), place.matrix());
      return;
    }
    if (world.resource<Command>().mode != Mode::direct) {
      if (!preferences->reduced_motion) vantage.fly_by_seconds += time.real_dt;
      place = fly_by(world, vantage.fly_by_seconds);
      camera.fov = overhead_tuning::fov;
    }
    vantage.started_over = {};
  });
}

}  // namespace

void add_vantage(Game& game) {
  preferences_of(game);
  game.system("overhead.camera", Stage::late, place_overhead_camera);
}

}  // namespace commander
