#include <limits>

#include "render3d/lights.hpp"

namespace reprise::render3d {
namespace {

/// Turns the world so that -z lies along `way`. It depends on nothing else, so that a shadow's texels stay put.
Mat4 turned_along(Vec3 way) { return look_at(Vec3(0), way, std::abs(way.y) < 0.99f ? Vec3(0, 1, 0) : Vec3(0, 0, -1)); }

struct Survey {
  /// How far ahead of the camera the caster lies that it most nearly looks at.
  float watched_depth = 0;
  /// How far toward the sun any caster reaches.
  float top = std::numeric_limits<float>::lowest();
};

Survey survey_casters(const Cast& cast, Vec3 to_sun, float range) {
  // A metre off the line of sight counts for this many along it.
  constexpr float aside = 3;
  Survey survey;
  float least = std::numeric_limits<float>::max();
  for (const Troop* troop : cast.troops) {
    for (const Chunk& chunk : troop->chunks) {
      each_row(chunk.allowed & chunk.casting, [&](u32 row) {
        const Ball ball = chunk.ball(row);
        survey.top = std::max(survey.top, dot(ball.center, to_sun) + ball.radius);
        const float depth = cast.viewer.depth_of(ball.center);
        const float cost =
            aside * aside * distance_squared(ball.center, cast.viewer.eye) - (aside * aside - 1) * depth * depth;
        // The middle of something as large as the ground says nothing of where the camera looks.
        if (!(cost < least) || ball.radius > range) return;
        least = cost;
        survey.watched_depth = depth;
      });
    }
  }
  return survey;
}

void aim_sun(const SceneLight& light, float range, const Cast& cast, int size, ShadowView& view) {
  // Casters farther toward the sun than this would spread the map's depths too thin.
  const float farthest_caster = 32 * range;
  const Survey survey = survey_casters(cast, -light.direction, range);
  const Mat4 turn = turned_along(light.direction);
  const Vec3 focus =
      transform_point(turn, cast.viewer.eye + cast.viewer.forward() * std::max(survey.watched_depth, range / 2));
  view.size = size;
  view.texel = 2 * range / size;
  const Vec2 middle = round(Vec2(focus) / view.texel) * view.texel;
  const float top =
      std::ceil(std::clamp(survey.top, focus.z + range, focus.z + range + farthest_caster) / range) * range;
  const float bottom = std::floor(focus.z / range - 2) * range;
  view.to_clip =
      orthographic(middle.x - range, middle.x + range, middle.y - range, middle.y + range, -top, -bottom) * turn;
}

void aim_lamp(const SceneLight& light, Vec3 way, float half_angle, int size, ShadowView& view) {
  // The filter reads a few texels past the edge.
  const float spread = tan(std::min(half_angle, to_radians(80))) * (1 + 8.f / size);
  view.size = size;
  view.texel = 2 * spread / size;
  view.to_clip =
      perspective(2 * atan2(spread, 1.f), 1, std::min(0.05f + light.range / 500, light.range / 2), light.range) *
      turned_along(way) * compose(-light.position, no_rotation, Vec3(1));
}

}  // namespace

int shadow_view_count(const SceneLight& light) { return light.kind == ModelLight::Kind::point ? 6 : 1; }

void aim_shadows(const SceneLight& light, float sun_range, const Cast& cast, const QualityTier& tier,
                 std::span<ShadowView> views) {
  if (light.kind == ModelLight::Kind::sun) return aim_sun(light, sun_range, cast, tier.shadow_size, views[0]);
  if (light.kind == ModelLight::Kind::spot)
    return aim_lamp(light, light.direction, light.outer_angle, tier.shadow_size / 4, views[0]);
  for (int face = 0; face < 6; ++face) {
    Vec3 way{0};
    way[face / 2] = face % 2 == 0 ? 1 : -1;
    aim_lamp(light, way, pi / 4, tier.shadow_size / 4, views[face]);
  }
}

}  // namespace reprise::render3d
