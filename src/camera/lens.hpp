#pragma once

#include <reprise/core/world.hpp>
#include <reprise/draw/camera.hpp>

namespace reprise::detail {

/// What one camera of a View would show in the present window, were its entity at the origin with some scale.
class Lens {
 public:
  Lens(const View& view, Entity camera);

  /// The upright box around all that shows, under the margins too.
  [[nodiscard]] Rect sight(float scale) const;
  /// The scale at which a box of this size just fits inside the margins.
  [[nodiscard]] float scale_to_show(Vec2 size) const;
  /// `scale`, or less if that would show more than `size` on an axis where it is above 0.
  [[nodiscard]] float scale_within(float scale, Vec2 size) const;

 private:
  Camera2D camera_;
  float angle_;
  YAxis y_axis_{};
  IVec2 picture_size_{};
  Fitting fitting_;
};

}  // namespace reprise::detail
