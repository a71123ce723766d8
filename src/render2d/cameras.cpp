#include "render2d/cameras.hpp"

#include <algorithm>

#include <reprise/render2d/drawables.hpp>

#include "render2d/blending.hpp"

namespace reprise::detail {

namespace {

/// Shakes the picture, not the camera, so that a shake is as strong at any zoom.
void apply_shakes(const World& world, u64 camera, Shot& shot) {
  Projection& projection = shot.projection;
  for (const CameraShake& shake : cosmetics_of(world).shakes) {
    if (shake.key == 0 ? shot.target != nullptr : shake.key != camera) continue;
    const Vec2 middle = projection.viewport.center(), shift = shake.shift * projection.viewport.size().y;
    Affine moved = Affine::of({}, projection.pixel_perfect ? 0 : shake.angle);
    moved.origin = middle - moved.vector(middle) + (projection.pixel_perfect ? round(shift) : shift);
    projection.to_screen = moved * projection.to_screen;
  }
}

}  // namespace

void insert_shots(const World& world, const Screens& screens, std::vector<Shot>& shots) {
  const bool drawing = screens.targets != nullptr;
  const auto insert = [&](Shot shot, u64 camera) {
    if (drawing) apply_shakes(world, camera, shot);
    const auto order_of = [](const Shot& each) { return std::pair(each.target == nullptr, each.camera.order); };
    shots.insert(std::ranges::upper_bound(shots, order_of(shot), {}, order_of), shot);
  };
  const float alpha = world.time().alpha;
  bool has_camera = false;
  for (const World* holder : std::initializer_list<const World*>{&world, &world.view()}) {
    holder->each<With<Transform>>([&](Entity entity, const Camera2D& camera, const Interpolated* poses) {
      has_camera = has_camera || !camera.target;
      if (!camera.active || (camera.target && !drawing)) return;
      const Texture* target = drawing ? target_named(*screens.targets, camera.target) : nullptr;
      Affine pose = blended_pose(*holder, entity, poses, alpha);
      if (drawing) pose = with_offsets(*holder, entity, pose, alpha).pose;
      const IVec2 size = target != nullptr ? target->size : screens.size;
      insert({&world, camera, Projection::of(camera, size, y_axis_of(world), pose, screens.fitting), target},
             cosmetic_key(*holder, entity));
    });
  }
  if (has_camera) return;
  Projection plain = world.space() == Space::pixels2d
                         ? Projection::pixels(screens.size)
                         : Projection::of({}, screens.size, YAxis::up, {}, screens.fitting);
  plain.pixel_perfect = screens.fitting.texels_per_unit > 0;
  insert({&world, {}, plain}, 0);
}

}  // namespace reprise::detail
