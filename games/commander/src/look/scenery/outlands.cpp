// What lies beyond the field's edge: a hedge that marks it, woods, and then hills.

#include "look/scenery/models.hpp"
#include "look/scenery/parts.hpp"
#include "look/scenery/tuning.hpp"

namespace commander::scenery {
namespace {

Geometry distant_hills(float inner_radius) {
  constexpr int sides = 72, rings = 13;
  constexpr float highest = 125;
  const auto point = [&](int ring, int side) {
    const float out = 1.f * ring / rings;
    const Vec2 way = from_angle(tau * (side % sides + ring % 2 / 2.f) / sides);
    const Vec2 place = way * (inner_radius + out * (200 + 130 * out));
    const float ridges = 1 - abs(2 * land_noise(place / 150.f) - 1);
    const float rough = 0.1f + 0.6f * ridges * ridges + 0.3f * land_noise(place / 43.f);
    return raised(place, highest * out * rough - 4);
  };
  Sculptor sculptor;
  const auto slope = [&](Vec3 first, Vec3 second, Vec3 third) {
    const Vec3 middle = (first + second + third) / 3.f;
    const Color green = land_noise(flat(middle) / 38.f) > 0.5f ? Color("#35573c") : Color("#5c7840");
    sculptor.face({first, second, third}, lerp(green, Color("#6c6a78"), smoothstep(35, 70, middle.y)));
  };
  for (int ring = 0; ring < rings; ++ring) {
    for (int side = 0; side < sides; ++side) {
      const Vec3 inner = point(ring, side), next_inner = point(ring, side + 1);
      const Vec3 outer = point(ring + 1, side), next_outer = point(ring + 1, side + 1);
      const bool even = ring % 2 == 0;
      slope(inner, next_inner, even ? outer : next_outer);
      slope(even ? next_inner : inner, next_outer, outer);
    }
  }
  return sculptor.finish();
}

}  // namespace

void raise_outlands(const Raising& raising) {
  const Vec2 edge = raising.field.plan().size / 2.f;
  raising.spawn("distant_hills", distant_hills(length(edge) + 6), {.casts_shadow = false, .receives_shadow = false});

  constexpr const char* names[] = {"far_pine", "far_oak", "far_golden_oak", "bush"};
  for (int variant = 0; variant < 4; ++variant) raising.assets.provide(names[variant], far_tree_model(variant));
  Random random(11);
  const auto plant = [&](Vec2 place, int variant, float scale) {
    const Soil soil = raising.land.sample(place);
    if (soil.to_earth < 1.2f) return;
    const Quat turn = rotation_about({0, 1, 0}, random.between(0, tau));
    raising.view.spawn(OfField{}, Transform{raised(place, soil.height), turn, Vec3(scale)}, Mesh::of(names[variant]),
                       Material::standard({}, 0.95f));
  };

  const Vec2 outer = edge + outer_wood_depth;
  for (float z = -outer.y; z < outer.y; z += outer_tree_spacing) {
    for (float x = -outer.x; x < outer.x; x += outer_tree_spacing) {
      const float right = random.next(), down = random.next(), pick = random.next();
      const Vec2 place = Vec2(x, z) + Vec2(right, down) * outer_tree_spacing;
      const float beyond = std::max(abs(place.x) - edge.x, abs(place.y) - edge.y);
      if (beyond < 7 || land_noise(place / 21.f) < 0.3f + 0.3f * beyond / outer_wood_depth) continue;
      const int variant = land_noise(place / 33.f + 7.f) + 0.5f * pick < 0.8f ? 0 : pick < 0.88f ? 1 : 2;
      plant(place, variant, random.between(0.95f, 1.6f));
    }
  }
  for (int axis = 0; axis < 2; ++axis) {
    for (const float side : {-1.f, 1.f}) {
      for (float along = -edge[axis]; along < edge[axis]; along += random.between(1.3f, 3)) {
        Vec2 place(side * (edge[1 - axis] + random.between(1.1f, 1.9f)));
        place[axis] = along;
        plant(place, 3, random.between(0.8f, 1.35f));
      }
    }
  }
}

}  // namespace commander::scenery
