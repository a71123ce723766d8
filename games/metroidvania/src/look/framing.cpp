#include "look/framing.hpp"

#include "rules/hero/hero.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {

void spawn_camera(View& view, const World& world) {
  view.spawn(Camera2D{.height = view_size.y, .ambient = "#dcd8f0", .first_unlit_layer = layer::signs},
             CameraRig::director(hero_of(world), director_rules)
                 .shifted(camera_offset)
                 .smoothed(0.02f)
                 .with(&CameraRig::zooms_to_bounds, false));
}

void frame_section(View& view, const World& world) {
  view.each([&](CameraRig& rig) { rig.bounds = world.resource<Section>().bounds; });
}

void fit_window(View& view, Service<const Renderer2D> renderer) {
  const Vec2 window(renderer->size());
  const float zoom = std::max(std::floor(std::min(window.x / view_size.x, window.y / view_size.y) + 0.4f), 1.f);
  view.each([&](Camera2D& camera) { camera.height = std::max(std::floor(window.y / zoom), 1.f); });
}

}  // namespace metroidvania
