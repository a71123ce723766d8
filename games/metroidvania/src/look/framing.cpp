#include "look/framing.hpp"

#include "rules/hero/hero.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

/// An edge that the view touches moves slowly, so that the view glides with it. One that it doesn't just jumps.
float glide_edge(float edge, float wanted, float seen, float seconds) {
  constexpr float speed = 500, clear = 32;
  if (edge > seen + clear) return std::max(wanted, seen);
  return approach(edge, wanted, speed * seconds);
}

}  // namespace

void spawn_camera(View& view, const World& world) {
  view.spawn(Camera2D{.height = view_size.y, .ambient = "#dcd8f0", .first_unlit_layer = layer::signs},
             CameraRig::director(hero_of(world), director_rules)
                 .shifted(camera_offset)
                 .smoothed(0.02f)
                 .with(&CameraRig::zooms_to_bounds, false));
}

void frame_section(View& view, const World& world, const Time& time, Reader<CameraCut> cuts) {
  const Section& section = world.resource<Section>();
  view.each([&](CameraRig& rig, const Transform& transform) {
    const bool same_section =
        section.bounds.contains(rig.bounds.min) && section.bounds.grown(1).contains(rig.bounds.max);
    if (!cuts.empty() || rig.bounds.size() == Vec2(0) || !same_section) {
      rig.bounds = section.view;
      return;
    }
    const Rect seen = Rect::around(transform.xy(), view_size);
    for (const int axis : {0, 1}) {
      rig.bounds.min[axis] = -glide_edge(-rig.bounds.min[axis], -section.view.min[axis], -seen.min[axis], time.real_dt);
      rig.bounds.max[axis] = glide_edge(rig.bounds.max[axis], section.view.max[axis], seen.max[axis], time.real_dt);
    }
  });
}

void fit_window(View& view, Service<const Renderer2D> renderer) {
  const Vec2 window(renderer->size());
  const float zoom = std::max(std::floor(std::min(window.x / view_size.x, window.y / view_size.y) + 0.4f), 1.f);
  view.each([&](Camera2D& camera) { camera.height = std::max(std::floor(window.y / zoom), 1.f); });
}

}  // namespace metroidvania
