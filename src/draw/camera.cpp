#include <algorithm>

#include <reprise/draw/camera.hpp>

namespace reprise {

Projection Projection::of(const Camera2D& camera, IVec2 picture_size, YAxis y_axis, const Affine& pose,
                          Fitting fitting) {
  if (!(camera.height > 0)) {
    fail("A camera's height is {}. Set it to how many units should fit from top to bottom, above 0.", camera.height);
  }
  const auto in_pixels = [&](Vec2 share) { return round(clamp(share, 0.f, 1.f) * Vec2(picture_size)); };
  const Rect viewport{in_pixels(camera.viewport.min), in_pixels(camera.viewport.max)};
  const Margins& margins = camera.margins;
  const Vec2 before = Vec2(margins.left, margins.top) * fitting.margin_scale;
  const Vec2 both = before + Vec2(margins.right, margins.bottom) * fitting.margin_scale;
  // In a window too small for them, the margins give way.
  const Vec2 kept = min(viewport.size() * 0.75f / max(both, 1e-6f), 1.f);
  const Rect room = Rect::at(viewport.min + before * kept, viewport.size() - both * kept);
  float zoom = room.size().y / camera.height;
  if (camera.least_width > 0) zoom = std::min(zoom, room.size().x / camera.least_width);

  const Affine from_world = pose.inverse();
  const float texel = fitting.texels_per_unit > 0 ? zoom * length(from_world.x) / fitting.texels_per_unit : 0;
  if (texel > 0) zoom *= (texel > 0.999f ? std::floor(texel + 1e-3f) : 1 / std::ceil(1 / texel - 1e-3f)) / texel;
  Affine to_screen = Affine::of(room.center(), 0, {zoom, y_axis == YAxis::up ? -zoom : zoom}) * from_world;
  if (texel > 0) to_screen.origin = round(to_screen.origin);
  return {to_screen, viewport, texel > 0, room.center() - viewport.center()};
}

Projection Projection::with_parallax(Vec2 share) const {
  if (share == Vec2(1)) return *this;
  Projection shifted = *this;
  const Vec2 shift = to_screen.vector((1.f - share) * screen_to_world(viewport.center() + off_center));
  shifted.to_screen.origin += pixel_perfect ? round(shift) : shift;
  return shifted;
}

}  // namespace reprise
