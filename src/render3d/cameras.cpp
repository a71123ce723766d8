#include "render3d/cameras.hpp"

#include <algorithm>
#include <cmath>

#include <reprise/content/surroundings.hpp>
#include <reprise/core/detail/world_access.hpp>
#include <reprise/core/game.hpp>
#include <reprise/render2d/drawables.hpp>
#include <reprise/render2d/renderer.hpp>
#include <reprise/render3d/module.hpp>

#include "render3d/blending.hpp"

namespace reprise {
namespace render3d {
namespace {

IVec2 screen_size(const World& world) {
  const Game& game = detail::game_of(world);
  return game.provides<Renderer2D>() ? game.service<Renderer2D>().size() : IVec2(1280, 720);
}

Decomposed stand_in_pose() {
  const Transform place = looking_at({0, 3, 8}, Vec3(0));
  return {place.position, place.rotation, place.scale};
}

Projection3D projection_from(const Camera3D& camera, IVec2 size, const Decomposed& pose) {
  return Projection3D::of(camera, size, compose(pose.position, pose.rotation, Vec3(1)));
}

/// Moves the picture by as much at any fov or zoom.
Decomposed shaken(const World& world, u64 key, const Camera3D& camera, Decomposed pose) {
  for (const detail::CameraShake& shake : detail::cosmetics_of(world).shakes) {
    if (shake.key == 0 ? static_cast<bool>(camera.target) : shake.key != key) continue;
    const Vec2 turn = camera.height > 0 ? Vec2(0) : shake.shift * 2.f * tan(camera.fov / 2);
    pose.position += pose.rotation * Vec3(-shake.shift.x, shake.shift.y, 0) * camera.height;
    pose.rotation = pose.rotation * rotation_from_euler(turn.y, turn.x, shake.angle);
  }
  return pose;
}

template <class Visit>
void each_camera(const World& world, Visit visit) {
  for (const World* holder : std::initializer_list<const World*>{&world, &world.view()}) {
    holder->each<With<Transform>>([&](Entity entity, const Camera3D& camera) { visit(*holder, entity, camera); });
  }
}

template <class Shows>
Projection3D choose_projection(const World& holder, Shows shows) {
  const World& world = detail::subject_of(holder);
  const IVec2 size = screen_size(world);
  const float alpha = world.time().alpha;
  std::optional<Projection3D> chosen;
  std::pair<bool, int> best;
  each_camera(world, [&](const World& own, Entity entity, const Camera3D& camera) {
    if (!camera.active || camera.target) return;
    const Projection3D projection = projection_from(camera, size, blended_pose(own, entity, alpha));
    const std::pair rank(!shows(projection), camera.order);
    if (chosen && rank >= best) return;
    chosen = projection;
    best = rank;
  });
  return chosen ? *chosen : projection_from({}, size, stand_in_pose());
}

}  // namespace

void list_shots(const World& world, std::span<const Texture* const> targets, std::vector<Shot>& shots) {
  shots.clear();
  const IVec2 size = screen_size(world);
  const float alpha = world.time().alpha;
  bool has_camera = false;
  each_camera(world, [&](const World& holder, Entity entity, const Camera3D& camera) {
    has_camera = has_camera || !camera.target;
    if (!camera.active) return;
    Shot shot{.camera = camera, .target = detail::target_named(targets, camera.target)};
    const Decomposed pose = drawn_with_offsets(holder, entity, alpha).pose;
    shot.projection = projection_from(camera, shot.target != nullptr ? shot.target->size : size,
                                      shaken(world, detail::cosmetic_key(holder, entity), camera, pose));
    if (const auto* post = holder.find<PostFx>(entity)) shot.post = *post;
    const Vec2 extent = shot.projection.viewport.size();
    if (extent.x >= 1 && extent.y >= 1) shots.push_back(shot);
  });
  if (has_camera) return;
  shots.push_back(
      {.projection = projection_from({}, size, shaken(world, 0, {}, stand_in_pose())), .is_stand_in = true});
}

Projection3D projection_showing(const World& world, Vec3 point) {
  return choose_projection(world, [&](const Projection3D& projection) {
    const std::optional<Vec2> pixel = projection.world_to_screen(point);
    return pixel && projection.viewport.contains(*pixel);
  });
}

Projection3D projection_under(const World& world, Vec2 pixel) {
  return choose_projection(world, [&](const Projection3D& projection) { return projection.viewport.contains(pixel); });
}

detail::ThirdDimension::OnScreen place_on_screen(const World& world, Vec3 point) {
  const Projection3D projection = projection_showing(world, point);
  const Vec4 seen = projection.view * Vec4(point, 1);
  const Vec2 size = projection.viewport.size();
  if (const std::optional<Vec2> pixel = projection.world_to_screen(point)) {
    return {*pixel, projection.lens[1][1] * size.y / 2 / (projection.lens * seen).w};
  }
  const Vec2 side = direction(Vec2(seen.x, -seen.y));
  return {projection.viewport.center() + (side == Vec2(0) ? Vec2(0, 1) : side) * 100.f * length(size)};
}

bool is_behind_solid(const World& world, Vec3 point, Entity subject) {
  // A camera may stand inside a body, as in the first person, so what is this near to it doesn't count.
  constexpr float own_space = 1;
  const Game& game = detail::game_of(world);
  if (!game.provides<Surroundings>() || !game.service<const Surroundings>().clear_distance) return false;
  const Projection3D projection = projection_showing(world, point);
  const std::optional<Vec2> pixel = projection.world_to_screen(point);
  if (!pixel) return false;
  const Ray sight = projection.screen_to_ray(*pixel);
  const float reach = distance(sight.origin, point) - own_space;
  if (!(reach > 0 && std::isfinite(reach))) return false;
  return game.service<const Surroundings>().clear_distance(world, {point, -sight.direction, reach, 0, subject}) < reach;
}

Vec2 place_on_ground(const World& world, Vec2 pixel) {
  constexpr float farthest = Camera3D{}.farthest;
  const Ray ray = projection_under(world, pixel).screen_to_ray(pixel);
  const bool meets = ray.origin.y * ray.direction.y <= 0 && std::abs(ray.direction.y) > 1e-6f;
  const Vec3 end = ray.origin + ray.direction * (meets ? -ray.origin.y / ray.direction.y : farthest);
  return {end.x, end.z};
}

}  // namespace render3d

Projection3D projection_of(const World& holder, Entity camera) {
  if (!camera) return render3d::choose_projection(holder, [](const Projection3D&) { return true; });
  const auto& lens = holder.get<Camera3D>(camera);
  IVec2 size = render3d::screen_size(holder);
  for (const World* world : detail::game_of(holder).worlds()) {
    for (const World* each : std::initializer_list<const World*>{world, &world->view()}) {
      each->each([&](const RenderTarget& target) {
        if (lens.target && target.name == lens.target) size = target.size;
      });
    }
  }
  return render3d::projection_from(lens, size,
                                   render3d::blended_pose(holder, camera, detail::subject_of(holder).time().alpha));
}

}  // namespace reprise
