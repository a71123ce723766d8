#pragma once

#include <reprise/content/image.hpp>

#include "shapes.hpp"

namespace metroidvania::art {

/// From 0 to under 1, and always the same for the same numbers.
float speck(int first, int second, int seed = 0);
/// Smooth, from 0 to 1. It has one bump to a `cell`, and repeats every `period`, which is a whole number of cells.
float swell(IVec2 at, IVec2 cell, IVec2 period, int seed);
/// Rounds a share to one of a few steps, with an ordered dither where two meet.
float banded(float share, int steps, int x, int y);

/// Bricks in running bond, each a little lighter or darker than the next.
Color brickwork(IVec2 at, IVec2 brick, const Ramp& ramp, int seed);
/// Broken stone that is lit from above. It repeats every `period`, and `seed` changes only the faces' tones.
Color rockwork(IVec2 at, int cell, IVec2 period, const Ramp& ramp, int seed);

/// Draws a ramp toward one colour, as distance does.
constexpr Ramp hazed(const Ramp& ramp, Color haze, float share) {
  return {lerp(ramp.shade, haze, share), lerp(ramp.base, haze, share), lerp(ramp.light, haze, share)};
}

void each_pixel(const Area& area, const std::function<void(IVec2)>& visit);

/// A picture that wraps round both ways, so that it tiles.
struct Mural {
  Color& at(IVec2 pixel);
  [[nodiscard]] IVec2 size() const { return {image.width, image.height}; }
  [[nodiscard]] Area whole() const { return box(0, 0, image.width, image.height); }
  void paint(const Area& area, Color color);
  void shade(const Area& area, const std::function<Color(IVec2)>& color_of);
  /// Tints what is already drawn around a light.
  void glow(Vec2 center, float radius, Color color, float strength);

  Image image;
};

/// A crystal with a lit face, a shaded face and a pointed tip. `Surface` is a Figure or a Mural.
template <class Surface>
void draw_crystal(Surface& surface, Vec2 root, Vec2 tip, float half_width, const Ramp& ramp) {
  const Vec2 along = direction(tip - root), across = perpendicular(along) * half_width;
  const Vec2 shoulder = tip - along * std::min(half_width * 2.2f, distance(root, tip) * 0.6f);
  surface.paint(polygon({root - across * 0.7f, shoulder - across, tip, shoulder + across, root + across * 0.7f}),
                ramp.shade);
  surface.paint(polygon({root - across * 0.1f, shoulder - across * 0.2f, tip, shoulder + across, root + across * 0.7f}),
                ramp.base);
  surface.paint(polygon({shoulder - across * 0.2f, tip, shoulder + across}), ramp.light);
  if (half_width >= 3) surface.paint(stroke(lerp(root, shoulder, 0.45f), shoulder), ramp.light);
}

/// A cable that hangs between two points.
Area swag(Vec2 from, Vec2 to, float sag, float width = 1);

}  // namespace metroidvania::art
