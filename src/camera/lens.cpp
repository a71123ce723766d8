#include "camera/lens.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include <reprise/core/detail/world_access.hpp>
#include <reprise/core/game.hpp>
#include <reprise/render2d/drawables.hpp>

namespace reprise::detail {

Lens::Lens(const Renderer2D& renderer, View& view, Entity camera)
    : renderer_(renderer),
      view_(view),
      entity_(camera),
      picture_size_(renderer.size()),
      angle_(angle_z(view.get<Transform>(camera).rotation)) {
  const AssetId wanted = view.get<Camera2D>(camera).target;
  if (!wanted) return;
  for (const World* world : game_of(view).worlds()) {
    for (const World* holder : std::initializer_list<const World*>{world, &world->view()}) {
      holder->each([&](const RenderTarget& each) {
        if (each.name == wanted) picture_size_ = each.size;
      });
    }
  }
}

Projection Lens::project(const Camera2D& camera, float scale) const {
  const YAxis y_axis = subject_of(view_).space() == Space::pixels2d ? YAxis::down : YAxis::up;
  return Projection::of(camera, picture_size_, y_axis, Affine::of({}, angle_, Vec2(scale)),
                        {.margin_scale = 1 / renderer_.screen_to_overlay({1, 0}).x});
}

Rect Lens::sight(float scale) const {
  auto& camera = view_.get<Camera2D>(entity_);
  const Projection plain = project(camera, scale);
  const Rect& viewport = plain.viewport;
  if (!(viewport.size().x > 0 && viewport.size().y > 0)) return {};
  if (camera.target || !camera.active) return plain.visible();

  // Only the renderer knows how far pixel-perfect drawing zooms out, and it answers for the camera of lowest order.
  auto& transform = view_.get<Transform>(entity_);
  const Transform stood = std::exchange(transform, {.rotation = transform.rotation, .scale = {scale, scale, 1}});
  const int order = std::exchange(camera.order, std::numeric_limits<int>::min());
  const auto seen_at = [&](Vec2 pixel) { return renderer_.screen_to_world(subject_of(view_), pixel); };
  const float drawn = distance(seen_at(viewport.min), seen_at(viewport.center()));
  camera.order = order;
  transform = stood;
  const float wider = drawn / length(plain.to_screen.inverse().vector(viewport.size() / 2.f));
  const Rect box = plain.visible();
  return {box.min * wider, box.max * wider};
}

float Lens::scale_to_show(Vec2 size) const {
  const Camera2D& camera = view_.get<Camera2D>(entity_);
  const Vec2 turned = Affine::of({}, -angle_).bounds(Rect::around({}, size)).size();
  Camera2D fitted = camera;
  fitted.height = std::max(turned.y, camera.height * 1e-6f);
  fitted.least_width = turned.x;
  const float needed = length(project(fitted, 1).to_screen.x);
  return needed > 0 ? length(project(camera, 1).to_screen.x) / needed : 1;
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
