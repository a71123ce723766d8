#include <algorithm>
#include <limits>

#include <reprise/core/detail/world_access.hpp>
#include <reprise/render2d/renderer.hpp>
#include <reprise/render3d/module.hpp>

#include "feel3d/effects.hpp"

namespace reprise::detail {
namespace {

/// A metre of text takes between these shares of the viewport's height, so that it can be read from afar, and doesn't
/// fill the picture up close.
constexpr float smallest_metre = 0.04f, largest_metre = 0.11f;

void draw_texts_through(const EffectScene& scene, const Projection3D& projection, Overlay& overlay) {
  const float per_pixel = game_of(scene.world()).service<Renderer2D>().screen_to_overlay({1, 0}).x;
  const Rect viewport{projection.viewport.min * per_pixel, projection.viewport.max * per_pixel};
  struct Placed {
    float depth;
    Vec2 at;
    float metre;
    const FloatingText* text;
    std::size_t order;
  };
  std::vector<Placed> placed;
  for (const FloatingText& text : scene.texts()) {
    const std::optional<Vec2> pixel = projection.world_to_screen(text.request.at);
    if (!pixel || !viewport.grown(viewport.size().y / 4).contains(*pixel * per_pixel)) continue;
    const Vec4 seen = projection.view * Vec4(text.request.at, 1);
    const float share = clamp(projection.lens[1][1] / (2 * (projection.lens * seen).w), smallest_metre, largest_metre);
    placed.push_back({-seen.z, *pixel * per_pixel, share * viewport.size().y, &text, placed.size()});
  }
  std::ranges::sort(placed, {}, [](const Placed& each) { return std::pair(-each.depth, each.order); });
  const Canvas::Scope clipped = overlay.scope();
  overlay.clip(viewport);
  for (const Placed& each : placed) scene.draw_text(*each.text, overlay, each.at, each.metre, 1);
}

}  // namespace

void draw_floating_texts(const EffectScene& scene, Overlay& overlay) {
  if (scene.texts().empty()) return;
  overlay.set_order({.z = std::numeric_limits<float>::lowest()});
  bool has_camera = false;
  scene.setting().each_holder([&](const World& holder) {
    holder.each<With<Transform>>([&](Entity entity, const Camera3D& camera) {
      has_camera = has_camera || !camera.target;
      if (camera.active && !camera.target) draw_texts_through(scene, projection_of(holder, entity), overlay);
    });
  });
  if (!has_camera) draw_texts_through(scene, projection_of(scene.world()), overlay);
}

}  // namespace reprise::detail
