#include "camera/lens.hpp"

#include <algorithm>

#include <reprise/core/detail/world_access.hpp>
#include <reprise/core/game.hpp>
#include <reprise/render2d/drawables.hpp>
#include <reprise/render2d/renderer.hpp>

namespace reprise::detail {

Lens::Lens(const View& view, Entity camera)
    : camera_(view.get<Camera2D>(camera)), angle_(angle_z(view.get<Transform>(camera).rotation)) {
  const Game& game = game_of(view);
  const auto& renderer = game.service<Renderer2D>();
  const auto& options = game.service<const Render2D>();
  const bool in_pixels = subject_of(view).space() == Space::pixels2d;
  y_axis_ = in_pixels ? YAxis::down : YAxis::up;
  picture_size_ = renderer.size();
  fitting_.margin_scale = 1 / renderer.screen_to_overlay({1, 0}).x;
  if (options.pixel_perfect) fitting_.texels_per_unit = in_pixels ? 1 : options.pixels_per_metre;
  if (!camera_.target) return;
  for (const World* world : game.worlds()) {
    for (const World* holder : std::initializer_list<const World*>{world, &world->view()}) {
      holder->each([&](const RenderTarget& each) {
        if (each.name == camera_.target) picture_size_ = each.size;
      });
    }
  }
}

Rect Lens::sight(float scale) const {
  const Affine pose = Affine::of({}, angle_, Vec2(scale));
  const Projection projection = Projection::of(camera_, picture_size_, y_axis_, pose, fitting_);
  const Vec2 pixels = projection.viewport.size();
  return pixels.x > 0 && pixels.y > 0 ? projection.visible() : Rect{};
}

float Lens::scale_to_show(Vec2 size) const {
  // Pixel-perfect drawing only ever shows more, so it is left out.
  const auto zoom_of = [&](const Camera2D& camera) {
    return Projection::of(camera, picture_size_, y_axis_, {}, {.margin_scale = fitting_.margin_scale}).to_screen.x.x;
  };
  const Vec2 turned = Affine::of({}, -angle_).bounds(Rect::around({}, size)).size();
  Camera2D fitted = camera_;
  fitted.height = std::max(turned.y, camera_.height * 1e-6f);
  fitted.least_width = turned.x;
  const float needed = zoom_of(fitted);
  return needed > 0 ? zoom_of(camera_) / needed : 1;
}

float Lens::scale_within(float scale, Vec2 size) const {
  // A pixel-perfect view shrinks in jumps, so it may take several tries.
  for (int tries = 0; tries < 32; ++tries) {
    const Vec2 seen = sight(scale).size();
    float share = 1;
    for (const int axis : {0, 1}) {
      if (size[axis] > 0 && seen[axis] > size[axis]) share = std::min(share, size[axis] / seen[axis]);
    }
    if (share > 0.99999f) break;
    scale *= tries == 0 ? share : std::min(share, 0.95f);
  }
  return scale;
}

}  // namespace reprise::detail
