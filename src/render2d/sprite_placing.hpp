#pragma once

#include <reprise/render2d/drawables.hpp>

#include "render2d/gallery.hpp"

namespace reprise::detail {

/// From the pixels of a sprite's art to its entity's units. `down` is the canvas's.
[[gnu::always_inline]] inline Affine placement_of(const Sprite& sprite, const Art& art, float units_per_pixel,
                                                  float down) {
  Vec2 scale = sprite.size * art.per_pixel;
  if (scale.x == 0) scale.x = scale.y == 0 ? units_per_pixel : scale.y;
  if (scale.y == 0) scale.y = scale.x;
  const Vec2 flip{sprite.flip_x ? -1 : 1, sprite.flip_y ? -1 : 1};
  // A frame mirrors about its own pivot, so that a figure turns on the spot. Otherwise its box stays where it is.
  const Vec2 anchor = sprite.anchor.x == own_pivot.x ? art.pivot : 0.5f + (sprite.anchor - 0.5f) * flip;
  scale *= flip * Vec2(1, down);
  return {{scale.x, 0}, {0, scale.y}, -anchor * art.piece.size * scale};
}

}  // namespace reprise::detail
