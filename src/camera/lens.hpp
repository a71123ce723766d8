#pragma once

#include <reprise/render2d/renderer.hpp>

namespace reprise::detail {

/// What one camera of a View would show in the present window, were its entity at the origin with some scale.
class Lens {
 public:
  Lens(const Renderer2D& renderer, View& view, Entity camera);

  /// The upright box around all that shows, under the margins too.
  [[nodiscard]] Rect sight(float scale) const;
  /// The scale at which a box of this size just fits inside the margins.
  [[nodiscard]] float scale_to_show(Vec2 size) const;
  /// `scale`, or less if that would show more than `size` on an axis where it is above 0.
  [[nodiscard]] float scale_within(float scale, Vec2 size) const;

 private:
  [[nodiscard]] Projection project(const Camera2D& camera, float scale) const;

  const Renderer2D& renderer_;
  View& view_;
  Entity entity_;
  IVec2 picture_size_;
  float angle_;
};

}  // namespace reprise::detail
