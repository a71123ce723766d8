#include "render2d/cameras.hpp"

#include <algorithm>

#include <reprise/render2d/drawables.hpp>

#include "render2d/blending.hpp"

namespace reprise::detail {

void insert_shots(const World& world, const Screens& screens, std::vector<Shot>& shots) {
  const auto insert = [&](const Shot& shot) {
    const auto order_of = [](const Shot& each) { return std::pair(each.target == nullptr, each.camera.order); };
    shots.insert(std::ranges::upper_bound(shots, order_of(shot), {}, order_of), shot);
  };
  const float alpha = world.time().alpha;
  bool has_camera = false;
  for (const World* holder : std::initializer_list<const World*>{&world, &world.view()}) {
    holder->each<With<Transform>>([&](Entity entity, const Camera2D& camera, const Interpolated* poses) {
      has_camera = has_camera || !camera.target;
      if (!camera.active || (camera.target && screens.targets == nullptr)) return;
      const Texture* target = nullptr;
      if (camera.target) {
        const auto found = std::ranges::find(*screens.targets, camera.target, &Texture::target);
        if (found == screens.targets->end())
          fail("A camera's target doesn't exist. Spawn a RenderTarget of that name.");
        target = *found;
      }
      const Affine pose = blended_pose(*holder, entity, poses, alpha);
      const IVec2 size = target != nullptr ? target->size : screens.size;
      insert({&world, camera, Projection::of(camera, size, y_axis_of(world), pose, screens.fitting), target});
    });
  }
  if (has_camera) return;
  Projection plain = world.space() == Space::pixels2d
                         ? Projection::pixels(screens.size)
                         : Projection::of({}, screens.size, YAxis::up, {}, screens.fitting);
  plain.pixel_perfect = screens.fitting.texels_per_unit > 0;
  insert({&world, {}, plain});
}

}  // namespace reprise::detail
