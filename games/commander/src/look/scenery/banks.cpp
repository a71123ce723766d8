// What stands in a stream: stones, too low to trip anybody, and the herons that the ford is named for.

#include "look/scenery/parts.hpp"
#include "look/scenery/sculptor.hpp"
#include "look/scenery/tuning.hpp"

namespace commander::scenery {
namespace {

void sculpt_heron(Sculptor& sculptor) {
  constexpr Color grey = "#8e9cab", white = "#eef0ea";
  for (const float x : {-0.04f, 0.05f}) sculptor.beam({x, 0, x}, {x, 0.55f, 0}, 0.02f, timber);
  sculptor.lump({0, 0.66f, 0.03f}, {0.13f, 0.15f, 0.27f}, white, grey, 5);
  sculptor.beam({0, 0.66f, 0.15f}, {0, 0.52f, 0.4f}, 0.08f, shaded(grey, 0.7f));
  sculptor.beam({0, 0.7f, -0.16f}, {0, 0.86f, -0.25f}, 0.07f, white);
  sculptor.beam({0, 0.85f, -0.25f}, {0, 1.08f, -0.15f}, 0.05f, white);
  sculptor.beam({0, 1.1f, -0.11f}, {0, 1.09f, -0.24f}, 0.07f, white);
  sculptor.beam({0, 1.09f, -0.24f}, {0, 1.05f, -0.43f}, 0.022f, river_gold);
}

}  // namespace

void raise_banks(const Raising& raising) {
  if (raising.field.plan().tracks.empty()) return;
  const Land& land = raising.land;
  const float quiet_from = 0.45f * raising.field.plan().size.x / 2;
  Sculptor sculptor(9);
  for (int z = 0; z < land.points().y; ++z) {
    for (int x = 0; x < land.points().x; ++x) {
      const Soil& soil = land.at({x, z});
      if (soil.to_water > 0.6f) continue;
      const float pick = sculptor.between(0, 1), size = sculptor.between(0.14f, 0.36f);
      const Vec2 place = flat(land.position({x, z})) + from_angle(sculptor.between(0, tau)) * 0.4f;
      sculptor.frame(raised(place, land.sample(place).height), sculptor.between(0, tau));
      const bool on_road = soil.to_earth < -0.7f;
      if (pick < (on_road ? 0.5f : soil.to_water > -0.7f ? 0.2f : 0.03f)) {
        sculptor.lathe({}, 5, {{-0.05f, size, dark_stone}, {0.11f, size * 0.72f, stone}, {0.14f, 0, stone}}, 0.35f);
      } else if (pick > 0.985f && soil.to_water < 0 && abs(place.x) > quiet_from) {
        sculpt_heron(sculptor);
      }
    }
  }
  raising.spawn("banks", sculptor.finish(), {.casts_shadow = false});
}

}  // namespace commander::scenery
