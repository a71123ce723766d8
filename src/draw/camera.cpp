#include <algorithm>

#include <reprise/draw/camera.hpp>

namespace reprise {

Projection Projection::of(const Camera2D& camera, IVec2 picture_size, YAxis y_axis, const Affine& pose) {
  if (!(camera.height > 0)) {
    fail("A camera's height is {}. Set it to how many units should fit from top to bottom, above 0.", camera.height);
  }
  const auto in_pixels = [&](Vec2 share) { return round(clamp(share, 0.f, 1.f) * Vec2(picture_size)); };
  const Rect viewport{in_pixels(camera.viewport.min), in_pixels(camera.viewport.max)};
  float zoom = viewport.size().y / camera.height;
  if (camera.least_width > 0) zoom = std::min(zoom, viewport.size().x / camera.least_width);
  return {Affine::of(viewport.center(), 0, {zoom, y_axis == YAxis::up ? -zoom : zoom}) * pose.inverse(), viewport};
}

}  // namespace reprise
