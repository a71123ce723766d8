#pragma once

// Look components. A world is drawn under the first Sky and the first Fog in it, or in its View.

#include <reprise/core/schema.hpp>

namespace reprise {

/// The background, and the light that standard materials get from all around. Its sun is drawn where the world's first
/// sun shines from.
struct Sky {
  static Sky day();
  static Sky dusk();
  static Sky sunset();
  static Sky night();
  static Sky overcast();
  static Sky space();

  Color zenith{58, 118, 214};
  Color horizon{188, 216, 240};
  Color ground{104, 108, 100};
  /// Of the sun's disc and the glow around it. A transparent one draws no sun.
  Color sun{255, 244, 214};
  /// Each from 0 to 1.
  float clouds = 0;
  float stars = 0;
  /// Multiplies the light that it gives, and not how it looks.
  float light = 1;
};

struct Fog {
  /// From none at `start` metres to nothing else at `end`.
  static Fog linear(float start, float end, Color color = transparent) { return {color, start, end}; }
  /// Each metre hides about this share of what lies beyond.
  static Fog exponential(float density, Color color = transparent) { return {.color = color, .density = density}; }

  /// A transparent one is the sky's horizon, or else the camera's `clear`.
  Color color = transparent;
  float start = 20;
  float end = 200;
  /// Above 0, it is used in place of `start` and `end`.
  float density = 0;
};

void describe(Schema<Sky>& schema);
void describe(Schema<Fog>& schema);
extern template const Type& type_of<Sky>();
extern template const Type& type_of<Fog>();

}  // namespace reprise
