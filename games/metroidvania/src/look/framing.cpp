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

void frame_section(View& view, const World& world, const Time& time, Reader<CameraCut> cuts) {
  const Section& section = world.resource<Section>();
  view.each([&](CameraRig& rig) {
    // From one of a section's bounds to the next the view glides.
    constexpr float speed = 500;
    const bool glides = cuts.empty() && rig.bounds.size() != Vec2(0) && section.bounds.contains(rig.bounds.min) &&
                        section.bounds.grown(1).contains(rig.bounds.max);
    const Rect seen = Rect::around(view.get<Transform>(view.query<const CameraRig>().first()).xy(), view_size);
    const Vec2 stride(speed * time.real_dt);
    rig.bounds = !glides ? section.view
                         : Rect{min(section.view.min, max(rig.bounds.min, seen.min) + stride),
                                max(section.view.max, min(rig.bounds.max, seen.max) - stride)};
  });
}

void fit_window(View& view, Service<const Renderer2D> renderer) {
  const Vec2 window(renderer->size());
  const float zoom = std::max(std::floor(std::min(window.x / view_size.x, window.y / view_size.y) + 0.4f), 1.f);
  view.each([&](Camera2D& camera) { camera.height = std::max(std::floor(window.y / zoom), 1.f); });
}

}  // namespace metroidvania
