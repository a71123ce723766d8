#include "render3d/lights.hpp"

#include "render3d/blending.hpp"

namespace reprise::render3d {
namespace {

using LightKind = ModelLight::Kind;

constexpr float widest_spot = to_radians(89);

Vec3 or_down(Vec3 way) { return length_squared(way) > 0 ? direction(way) : Vec3(0, -1, 0); }

SceneLight light_of(const ModelLight& light, const Rows& place) {
  // One that has no end stops where it is too faint to see.
  constexpr float faintest = 0.002f;
  const Vec3 color = light.color * light.intensity / pi;
  const float range = light.range > 0 ? light.range : std::sqrt(std::max({color.r, color.g, color.b, 0.f}) / faintest);
  return {light.kind, place.column(3), or_down(-place.column(2)), color, range, light.inner_angle, light.outer_angle};
}

}  // namespace

void Lighting::begin(Scene3D& scene) {
  scene_ = &scene;
  scene.light_above = scene.light_below = Vec3(0);
  any_ = false;
  lamps_.clear();
}

void Lighting::add(const Light3D& light, const Decomposed& pose) {
  if (!(light.intensity > 0)) return;
  const Vec3 color = Vec3(linear_of(light.color)) * light.intensity;
  if (light.kind == Light3D::Kind::hemisphere) {
    scene_->light_above += color;
    scene_->light_below += Vec3(linear_of(light.below)) * light.intensity;
    return;
  }
  const LightKind kind = light.kind == Light3D::Kind::sun    ? LightKind::sun
                         : light.kind == Light3D::Kind::spot ? LightKind::spot
                                                             : LightKind::point;
  const float angle = std::clamp(light.angle, 0.001f, widest_spot);
  lamps_.push_back({{kind, pose.position, or_down(pose.rotation * light.direction), color, light.range,
                     angle * (1 - clamp01(light.softness)), angle},
                    light.shadows && (kind != LightKind::sun || light.shadow_range > 0),
                    light.shadow_range});
}

void Lighting::add_entities(const World& holder, const Marks& hidden, float alpha) {
  holder.each<With<Transform>>([&](Entity entity, Light3D light) {
    any_ = true;
    if (hidden.has(entity)) return;
    const Drawn drawn = drawn_with_offsets(holder, entity, alpha);
    light.intensity *= drawn.opacity;
    add(light, drawn.pose);
  });
}

void Lighting::add_models(const Cast& cast) {
  for (Troop* troop : cast.troops) {
    if (!troop->of_models) continue;
    for (Chunk& chunk : troop->chunks) {
      each_row(chunk.allowed & chunk.with_lights, [&](u32 row) {
        any_ = true;
        const ModelShape& shape = *cast.wardrobe.outfit(chunk.looks[row]).shape;
        const Piece* piece = cast.poser.pieces_of(*troop, chunk, row, shape) + shape.parts.size();
        for (const int node : shape.light_nodes) {
          const ModelLight& light = shape.data->lights[shape.data->nodes[node].light];
          lamps_.push_back({light_of(light, rows_of(chunk.instances[row]) * (piece++)->rows)});
        }
      });
    }
  }
}

void Lighting::finish(const Cast& cast, const QualityTier& tier) {
  Scene3D& scene = *scene_;
  if (!any_ && !scene.sky) {
    const Decomposed origin{Vec3(0), no_rotation, Vec3(1)};
    add(Light3D::sun({-0.5f, -1, -0.7f}, 1).shadowed(false), origin);
    add(Light3D::hemisphere({214, 226, 255}, {128, 120, 112}, 0.45f), origin);
  }
  ranks_.clear();
  for (std::size_t place = 0; place < lamps_.size(); ++place) {
    const SceneLight& light = lamps_[place].light;
    if (light.kind == LightKind::sun) {
      ranks_.emplace_back(-1.f, place);
    } else if (light.range > 0 && cast.viewer.frustum.touches({light.position, light.range})) {
      ranks_.emplace_back(distance(light.position, cast.viewer.eye), place);
    }
  }
  std::ranges::sort(ranks_);
  ranks_.resize(std::min<std::size_t>(ranks_.size(), tier.lights));

  scene.lights.clear();
  int shadowed = 0, views = 0;
  for (const auto& [away, place] : ranks_) {
    const Lamp& lamp = lamps_[place];
    SceneLight& light = scene.lights.emplace_back(lamp.light);
    if (!lamp.shadows || shadowed++ >= tier.shadowed_lights) continue;
    light.first_shadow = views;
    views += shadow_view_count(light);
    if (views > std::ssize(scene.shadows)) scene.shadows.resize(views);
    aim_shadows(light, lamp.shadow_range, cast, tier,
                std::span(scene.shadows).subspan(light.first_shadow, shadow_view_count(light)));
  }
  scene.shadows.resize(views);
}

}  // namespace reprise::render3d
