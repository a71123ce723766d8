#include <algorithm>

#include "look/scenery/parts.hpp"
#include "look/scenery/tuning.hpp"

namespace commander::scenery {

/// A material. Its uv is the Soil's `to_earth` and `dampness`.
struct Turf {
  Color dust = "#ab9068";
  Color mud = "#5f4f3c";
};

/// A material. Its uv is the Soil's `downstream` and `to_water`, and its colour is the bed's.
struct RunningWater {
  Color shallows = "#64887a";
  Color foam = "#e9f2e6";
};

namespace {

// Uneven triangles, each a little lighter or darker, which fray the roads' edges and fade before they can shimmer.
constexpr auto turf_fragment = R"(
  vec2 place = at.position.xz * 1.9;
  place += 1.1 * abs(fract(place.yx * vec2(0.23, 0.31)) - 0.5) + vec2(0.5 * place.y, 0.0);
  vec2 cell = floor(place);
  cell += 0.37 * step(1.0, place.x - cell.x + place.y - cell.y);
  vec3 mixed = fract(cell.xyx * 0.1031);
  mixed += dot(mixed, mixed.yzx + 33.33);
  float facet = (fract((mixed.x + mixed.y) * mixed.z) - 0.5) * clamp(1.4 - length(fwidth(place)), 0.0, 1.0);
  float edge = at.uv.x + 0.5 * facet, blur = fwidth(at.uv.x) + 0.02;
  float rut = smoothstep(0.3, 0.1, abs(edge + 1.05));
  vec3 earth = mix(u.dust.rgb, u.mud.rgb, at.uv.y) * (1.0 - 0.2 * rut);
  vec3 color = mix(earth, at.color.rgb, smoothstep(-blur, blur, edge));
  return vec4(lit(color * (1.0 + 0.2 * facet), at.normal, 1.0, 0.0), 1.0);)";

constexpr auto water_fragment = R"(
  float along = at.uv.x - 0.9 * time.now, across = at.position.x * 0.3 + at.position.z;
  float swell = sin(2.1 * along + 1.7 * sin(2.3 * across + time.now));
  float chop = sin(9.0 * across + 1.3 * sin(1.4 * along) + swell);
  float depth = -at.uv.y + 0.07 * swell;
  vec3 color = mix(u.shallows.rgb, at.color.rgb, smoothstep(0.1, 1.6, depth));
  float streak = smoothstep(0.86, 0.93, chop * sin(2.6 * along + 2.0 * across));
  color = mix(color, u.foam.rgb, max(0.45 * smoothstep(0.13, 0.07, depth), 0.25 * streak));
  return vec4(lit(color, at.normal + 0.045 * vec3(swell, 0.0, chop), 0.22, 0.0), 1.0);)";

/// Cut from its lowest corner to its highest, as the field's squares are.
void add_square(Geometry& geometry, u32 corner, u32 row) {
  for (const u32 offset : {0u, row + 1, 1u, 0u, row, row + 1}) geometry.indices.push_back(corner + offset);
}

Geometry turf_of(const Land& land, IVec2 low, IVec2 high) {
  Geometry turf;
  for (int z = low.y; z <= high.y; ++z) {
    for (int x = low.x; x <= high.x; ++x) {
      if (x < high.x && z < high.y) add_square(turf, turf.positions.size(), high.x - low.x + 1);
      const Soil& soil = land.at({x, z});
      turf.positions.push_back(land.position({x, z}));
      turf.normals.push_back(land.normal({x, z}));
      turf.uvs.emplace_back(soil.to_earth, soil.dampness);
      turf.colors.push_back(soil.grass);
    }
  }
  return turf;
}

/// It is ankle deep, and dips under the ground at its banks.
Geometry water_of(const Land& land, IVec2 low, IVec2 high) {
  Geometry water;
  for (int z = low.y; z < high.y; ++z) {
    for (int x = low.x; x < high.x; ++x) {
      const IVec2 corners[] = {{x, z}, {x + 1, z}, {x, z + 1}, {x + 1, z + 1}};
      if (std::ranges::none_of(corners, [&](IVec2 corner) { return land.at(corner).to_water < 0; })) continue;
      add_square(water, water.positions.size(), 2);
      for (const IVec2 corner : corners) {
        const Soil& soil = land.at(corner);
        water.positions.push_back(land.position(corner) + Vec3(0, std::min(-0.07f * soil.to_water, 0.08f), 0));
        water.normals.push_back(land.normal(corner));
        water.uvs.emplace_back(soil.downstream, soil.to_water);
        water.colors.push_back(lerp(Color("#275a70"), Color("#62806e"), smoothstep(-0.6f, -1.4f, soil.to_earth)));
      }
    }
  }
  return water;
}

}  // namespace

void add_ground(Game& game) {
  define_material<Turf>(game, {.fragment = turf_fragment});
  define_material<RunningWater>(game, {.fragment = water_fragment});
}

void raise_ground(const Raising& raising) {
  const IVec2 last = raising.land.points() - 1;
  for (int z = 0; z < last.y; z += ground_chunk_squares) {
    for (int x = 0; x < last.x; x += ground_chunk_squares) {
      const IVec2 low{x, z}, high = min(low + ground_chunk_squares, last);
      raising.spawn(fmt::format("turf_{}_{}", x, z), turf_of(raising.land, low, high), {.casts_shadow = false}, Turf{});
      if (raising.field.plan().tracks.empty()) continue;
      raising.spawn(fmt::format("water_{}_{}", x, z), water_of(raising.land, low, high), {.casts_shadow = false},
                    RunningWater{});
    }
  }
}

}  // namespace commander::scenery
