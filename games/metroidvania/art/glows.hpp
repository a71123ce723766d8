#pragma once

#include "figure.hpp"

namespace metroidvania::art {

/// The crescent that a swing leaves. It is thickest near `to_degrees`, where the weapon now is.
struct Smear {
  /// What the whole sweep would fill.
  Rect bounds{};
  float from_degrees = 0;
  float to_degrees = 0;
  /// As a share of the radius. 0 draws nothing, and under a quarter it has no white core.
  float thickness = 0;
};

void draw_smear(Figure& figure, const Smear& smear, const Ramp& ramp);
/// A star of light, longest along `degrees`.
void draw_flare(Figure& figure, Vec2 at, float size, const Ramp& ramp, float degrees = 0);
void draw_bolt(Figure& figure, Vec2 from, Vec2 to, const Ramp& ramp, int seed);

}  // namespace metroidvania::art
