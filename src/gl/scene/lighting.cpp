#include "gl/scene/lighting.hpp"

#include <algorithm>
#include <cmath>

#include "gl/scene/pictures.hpp"

namespace reprise::gl3d {
namespace {

static_assert(sizeof(SceneBlock) == 19 * 16 + 64 * (Scene3D::most_lights + Scene3D::most_shadows));

float brightness_of(Vec3 color) { return glm::dot(color, Vec3(0.2126f, 0.7152f, 0.0722f)); }
Vec3 paled(Vec3 color, float share) { return glm::mix(color, Vec3(brightness_of(color)), share); }
Vec3 root_of(Vec3 color) { return {std::sqrt(color.x), std::sqrt(color.y), std::sqrt(color.z)}; }

SceneBlock::Light unshadowed(const SceneLight& light) {
  SceneBlock::Light made{.position = light.position,
                         .inverse_range_squared = light.range > 0 ? 1 / (light.range * light.range) : 0,
                         .direction = light.direction,
                         .color = light.color,
                         .cone_offset = 1};
  if (light.kind == ModelLight::Kind::spot) {
    const float outer = std::cos(light.outer_angle);
    made.cone_scale = 1 / std::max(std::cos(light.inner_angle) - outer, 1e-4f);
    made.cone_offset = -outer * made.cone_scale;
  }
  return made;
}

}  // namespace

Lighting::Lighting(const Scene3D& scene, IVec2 size, float storage_scale, int largest_texture) {
  const Mat4 &view = scene.projection.view, &lens = scene.projection.lens;
  const auto axis = [&](int row) { return Vec3(view[0][row], view[1][row], view[2][row]); };
  block.eye = scene.projection.eye;
  block.perspective = lens[2][3] != 0 ? 1 : 0;
  block.right = axis(0);
  block.up = axis(1);
  block.back = axis(2);
  block.now = scene.seconds;
  block.frame_seconds = scene.frame_seconds;
  block.storage_scale = storage_scale;
  block.size = size;
  block.depth_terms = {lens[2][2], lens[3][2]};
  if (scene.fog) {
    recipe.fog_kind = scene.fog->density > 0 ? 2 : 1;
    block.fog_color = linear_of(scene.fog->color);
    block.fog_density = scene.fog->density;
    block.fog_start = scene.fog->start;
    block.fog_scale = 1 / std::max(scene.fog->end - scene.fog->start, 1e-3f);
  }
  block.hemisphere = {Vec4(scene.light_above, 0), Vec4(scene.light_below, 0)};
  block.ambient[0] = (block.hemisphere[0] + block.hemisphere[1]) / 2.f;
  block.ambient[1] = (block.hemisphere[0] - block.hemisphere[1]) / 2.f;
  add_lights(scene, largest_texture);
  if (scene.sky) add_sky(scene);
}

void Lighting::add_lights(const Scene3D& scene, int largest_texture) {
  // From clip space to a map's. A sun's has 16 bits, so it is read a little early.
  Mat4 to_map(0.5f);
  to_map[3] = {0.5f, 0.5f, 0.5f, 1};
  std::size_t count = 0, matrices = 0;
  const auto add_those = [&](bool are_suns, bool with_shadows) {
    ShadowLayers& layers = are_suns ? suns : lamps;
    to_map[3].z = are_suns ? 0.5f - 1.f / 65535 : 0.5f;
    for (const SceneLight& light : scene.lights) {
      if ((light.kind == ModelLight::Kind::sun) != are_suns || (light.first_shadow >= 0) != with_shadows) continue;
      SceneBlock::Light& made = block.lights.at(count++) = unshadowed(light);
      if (!with_shadows) continue;
      const bool is_point = light.kind == ModelLight::Kind::point;
      made.shadow_matrix = static_cast<float>(matrices);
      made.shadow_layer = static_cast<float>(layers.views.size());
      made.has_six_shadows = is_point ? 1 : 0;
      for (int face = 0; face < (is_point ? 6 : 1); ++face) {
        const ShadowView& shadow = scene.shadows.at(light.first_shadow + face);
        const int size = std::clamp(shadow.size, 1, largest_texture);
        made.shadow_texel = shadow.texel * shadow.size / size;
        block.shadows.at(matrices++) = to_map * shadow.to_clip;
        layers.views.push_back(&shadow);
        layers.size = std::max(layers.size, size);
      }
    }
    return static_cast<u8>(count);
  };
  recipe.shadowed_suns = add_those(true, true);
  recipe.sun_count = add_those(true, false);
  block.shadowed_lamps_end = add_those(false, true);
  block.lamps_end = add_those(false, false);
  recipe.has_lamps = count > recipe.sun_count;
  recipe.has_lamp_shadows = !lamps.views.empty();
  recipe.filters_shadows = scene.filters_shadows && matrices > 0;
  block.sun_shadow_step = 1.f / std::max(suns.size, 1);
  block.lamp_shadow_step = 1.f / std::max(lamps.size, 1);
}

void Lighting::add_sky(const Scene3D& scene) {
  const Sky& sky = *scene.sky;
  const Vec3 zenith = linear_of(sky.zenith), horizon = linear_of(sky.horizon), ground = linear_of(sky.ground);
  recipe.has_sky = 1;
  recipe.has_clouds = sky.clouds > 0;
  block.zenith_root = root_of(zenith);
  block.horizon_root = root_of(horizon);
  block.ground_root = root_of(ground);
  block.clouds = std::clamp(sky.clouds, 0.f, 1.f);
  block.stars = std::clamp(sky.stars, 0.f, 1.f);
  block.sky_light = sky.light;
  block.to_sun = {0, 1, 0};
  const Vec4 sun = linear_of(sky.sun);
  if (recipe.sun_count > 0) {
    block.to_sun = -scene.lights.front().direction;
    block.sun_color = Vec3(sun) * sun.a;
  }
  const Vec3 lit = 1.55f * glm::mix(paled(horizon, 0.3f), 1.4f * brightness_of(horizon) * Vec3(sun), 0.6f * sun.a);
  const Vec3 shade = 0.95f * paled(glm::mix(zenith, horizon, 0.45f), 0.4f);
  block.cloud_lit = Vec4(lit, 1);
  block.cloud_shade = Vec4(shade, 1);

  // What a matt surface gathers when it faces up, sideways and down. Real skies are paler than painted ones.
  const Vec3 overhead = glm::mix(zenith, 0.4f * (lit + shade), 0.7f * block.clouds);
  const Vec3 up = sky.light * paled(glm::mix(overhead, horizon, 0.25f), 0.3f);
  const Vec3 side = sky.light * paled(0.27f * overhead + 0.25f * horizon + 0.48f * ground, 0.3f);
  const Vec3 down = sky.light * glm::mix(ground, horizon, 0.05f);
  block.ambient[0] += Vec4(side, 0);
  block.ambient[1] += Vec4((up - down) / 2.f, 0);
  block.ambient[2] += Vec4((up + down) / 2.f - side, 0);
}

}  // namespace reprise::gl3d
