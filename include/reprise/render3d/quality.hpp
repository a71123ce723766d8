#pragma once

#include <array>

#include <reprise/content/preferences.hpp>

namespace reprise {

/// What one choice of Quality allows a 3D picture.
struct QualityTier {
  /// On a denser screen, it is drawn at this density and stretched.
  float most_density = 1;
  /// A side of a sun's shadow map, in texels. A spot's is a quarter of this, and so is each of a point light's six.
  int shadow_size = 1024;
  bool filters_shadows = false;
  /// Hemisphere lights don't count.
  int lights = 6;
  int shadowed_lights = 1;
  /// Bloom, FXAA and outlines.
  bool effects = false;
  int anisotropy = 1;
};

constexpr QualityTier tier_of(Quality quality) {
  if (quality == Quality::low) return {};
  if (quality == Quality::medium) return {1.5f, 2048, true, 12, 2, true, 4};
  return {2, 4096, true, 24, 4, true, 8};
}

}  // namespace reprise
