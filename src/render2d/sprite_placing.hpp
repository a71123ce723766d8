#pragma once

#include <reprise/render2d/drawables.hpp>

#include "render2d/gallery.hpp"

namespace reprise::detail {

/// Units for each of the art's pixels.
inline Vec2 scale_of(const Sprite& sprite, const Art& art, float units_per_pixel) {
  Vec2 scale = sprite.size * art.per_pixel;
  if (scale.x == 0) scale.x = scale.y == 0 ? units_per_pixel : scale.y;
  if (scale.y == 0) scale.y = scale.x;
  return scale;
}

/// A frame mirrors about its own pivot, so that a figure turns on the spot. Otherwise its box stays where it is.
inline Vec2 anchor_of(const Sprite& sprite, const Art& art) {
  if (sprite.anchor.x == own_pivot.x) return art.pivot;
  return {sprite.flip_x ? 1 - sprite.anchor.x : sprite.anchor.x, sprite.flip_y ? 1 - sprite.anchor.y : sprite.anchor.y};
}

/// From the pixels of a sprite's art to its entity's units. `down` is the canvas's.
inline Affine placement_of(const Sprite& sprite, const Art& art, float units_per_pixel, float down) {
  const Vec2 scale =
      scale_of(sprite, art, units_per_pixel) * Vec2(sprite.flip_x ? -1 : 1, sprite.flip_y ? -down : down);
  return Affine::of(-anchor_of(sprite, art) * art.piece.size * scale, 0, scale);
}

}  // namespace reprise::detail
