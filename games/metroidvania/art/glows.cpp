#include "glows.hpp"

#include <reprise/core/random.hpp>

namespace metroidvania::art {
namespace {

/// The part of a smear between two depths, from 0 at its outer edge to 1 at its inner one.
Area smear_band(const Smear& smear, float from_depth, float to_depth) {
  return {smear.bounds, [=](Vec2 at) {
            const Vec2 unit = (at - smear.bounds.center()) / (smear.bounds.size() / 2.f);
            // Squarer than an ellipse, to reach into a hit box's corners.
            const float radius = pow(pow(abs(unit.x), 2.4f) + pow(abs(unit.y), 2.4f), 1 / 2.4f);
            const float middle = to_radians(smear.from_degrees + smear.to_degrees) / 2;
            const float sweep = to_radians(smear.to_degrees - smear.from_degrees);
            const float along = 0.5f + angle_delta(middle, angle_of(unit)) / sweep;
            if (radius > 1 || along <= 0 || along >= 1) return false;
            const float swell = pow(abs(sin(pi * pow(along, 1.5f))), 0.8f);
            const float depth = (1 - radius) / (smear.thickness * swell + 0.02f);
            const bool streaked = depth > 0.6f && repeat(radius * 8, 1) < 0.4f;
            return depth >= from_depth && depth < to_depth && !streaked;
          }};
}

}  // namespace

void draw_smear(Figure& figure, const Smear& smear, const Ramp& ramp) {
  if (smear.thickness == 0) return;
  figure.paint(smear_band(smear, 0.6f, 1.1f), ramp.shade);
  figure.paint(smear_band(smear, 0, 0.6f), ramp.base);
  if (smear.thickness < 0.25f) return;
  figure.paint(smear_band(smear, 0.04f, 0.42f), ramp.light);
  figure.paint(smear_band(smear, 0.04f, 0.26f), white);
}

void draw_flare(Figure& figure, Vec2 at, float size, const Ramp& ramp, float degrees) {
  if (size == 0) return;
  const Vec2 center = floor(at) + 0.5f, ahead = heading(degrees), aside = perpendicular(ahead) * 0.7f;
  const auto star = [&](float reach) {
    Area rays = disc(center, reach * 0.3f);
    for (const Vec2 ray : {ahead * 1.2f, -ahead * 0.7f, aside, -aside}) {
      rays = rays | limb(center, center + ray * reach, reach * 0.2f, 0.3f);
    }
    return rays;
  };
  figure.paint(star(size), ramp.base);
  figure.paint(star(size * 0.7f), ramp.light);
  figure.paint(star(size * 0.4f), white);
}

void draw_bolt(Figure& figure, Vec2 from, Vec2 to, const Ramp& ramp, int seed) {
  Random random(seed);
  const int pieces = 2 + static_cast<int>(distance(from, to) / 5);
  const Vec2 aside = perpendicular(direction(to - from));
  Vec2 last = from;
  for (int piece = 1; piece <= pieces; ++piece) {
    const float kink = piece == pieces ? 0 : random.between(0.5f, 3) * ((piece + seed) % 2 == 0 ? 1 : -1);
    const Vec2 next = lerp(from, to, static_cast<float>(piece) / pieces) + aside * kink;
    figure.paint(stroke(last, next, 1.1f), piece % 2 == 0 ? ramp.base : ramp.light);
    last = next;
  }
}

}  // namespace metroidvania::art
