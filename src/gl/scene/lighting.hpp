#pragma once

#include <array>
#include <vector>

#include "gl/scene/recipe.hpp"

namespace reprise::gl3d {

/// What every shader knows of a scene, laid out as common.glsl has it.
struct SceneBlock {
  struct Light {
    Vec3 position;
    float inverse_range_squared;
    Vec3 direction;
    float cone_scale;
    Vec3 color;
    float cone_offset;
    float shadow_matrix, shadow_layer, shadow_texel, has_six_shadows;
  };

  Vec3 eye;
  float perspective;
  Vec3 right;
  float now;
  Vec3 up;
  float frame_seconds;
  Vec3 back;
  /// Light is multiplied by this in the buffers.
  float storage_scale;
  Vec2 size, depth_terms;
  Vec3 fog_color;
  float fog_density, fog_start, fog_scale, shadowed_lamps_end, lamps_end;
  Vec3 zenith_root;
  float clouds;
  Vec3 horizon_root;
  float stars;
  Vec3 ground_root;
  float sky_light;
  Vec3 sun_color;
  float sun_shadow_step;
  Vec3 to_sun;
  float lamp_shadow_step;
  Vec4 cloud_lit, cloud_shade;
  /// The light from all around, as a polynomial in a normal's y.
  std::array<Vec4, 3> ambient;
  std::array<Vec4, 2> hemisphere;
  /// Suns and then lamps, and of each, those with shadows first.
  std::array<Light, Scene3D::most_lights> lights;
  std::array<Mat4, Scene3D::most_shadows> shadows;
};

/// The views that share an array of shadow maps, a layer each.
struct ShadowLayers {
  std::vector<const ShadowView*> views;
  int size = 0;
};

/// A scene's camera, lights and air, as the shaders want them.
struct Lighting {
  Lighting(const Scene3D& scene, IVec2 size, float storage_scale, int largest_texture);

  SceneBlock block{};
  /// With only the switches that these decide.
  Recipe recipe;
  ShadowLayers suns, lamps;

 private:
  void add_lights(const Scene3D& scene, int largest_texture);
  void add_sky(const Scene3D& scene);
};

}  // namespace reprise::gl3d
