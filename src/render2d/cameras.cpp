#include "render2d/cameras.hpp"

#include <algorithm>

#include <reprise/render2d/drawables.hpp>

#include "render2d/blending.hpp"

namespace reprise::detail {

void insert_shots(const World& world, IVec2 picture_size, std::vector<Shot>& shots) {
  const auto insert = [&](const Camera2D& camera, const Projection& projection) {
    const auto order_of = [](const Shot& shot) { return shot.camera.order; };
    shots.insert(std::ranges::upper_bound(shots, camera.order, {}, order_of), {&world, camera, projection});
  };
  const float alpha = world.time().alpha;
  bool has_camera = false;
  for (const World* holder : std::initializer_list<const World*>{&world, &world.view()}) {
    holder->each<With<Transform>>([&](Entity entity, const Camera2D& camera, const Interpolated* poses) {
      has_camera = true;
      if (!camera.active) return;
      const Affine pose = blended_pose(*holder, entity, poses, alpha);
      insert(camera, Projection::of(camera, picture_size, y_axis_of(world), pose));
    });
  }
  if (has_camera) return;
  insert({}, world.space() == Space::pixels2d ? Projection::pixels(picture_size)
                                              : Projection::of({}, picture_size, YAxis::up));
}

}  // namespace reprise::detail
