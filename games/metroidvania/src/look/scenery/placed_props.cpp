#include "look/scenery/scenery.hpp"
#include "look/scenery/theme.hpp"

namespace metroidvania {
namespace {

struct PlacedProp {
  AssetId clip;
  Color light = transparent;
  Vec2 bulb{};
};

constexpr int prop_variants = 12, first_hanging_variant = 10;
constexpr Color bilge_light = "#4af0a8";

struct PropSet {
  AssetId sheet;
  std::array<PlacedProp, prop_variants> props;
};

const std::array<PropSet, 3> prop_sets{{{"props",
                                         {{{"crates"},
                                           {"vending_machine", palette::blue, {0, -22}},
                                           {"bins"},
                                           {"cooler"},
                                           {"railing"},
                                           {"dish"},
                                           {"lamp", palette::gold, {16, -66}},
                                           {"script_sign", palette::pink, {0, -76}},
                                           {"noodle_sign", palette::amber, {0, -74}},
                                           {"signal_sign", palette::cyan, {0, -72}},
                                           {"lanterns", palette::crimson, {0, 31}},
                                           {"departures", palette::amber, {0, 25}}}}},
                                        {"flood_props",
                                         {{{"drums"},
                                           {"valve"},
                                           {"toadstools", bilge_light, {0, -22}},
                                           {"skiff"},
                                           {"pump"},
                                           {"rat"},
                                           {"lamp", palette::gold, {10, -52}},
                                           {"tank", bilge_light, {0, -36}},
                                           {"outfall", bilge_light, {0, -20}},
                                           {"sluice"},
                                           {"cage_lamp", palette::gold, {0, 40}},
                                           {"creepers", bilge_light, {0, 38}}}}},
                                        {"spire_props",
                                         {{{"quartz", palette::cyan, {0, -16}},
                                           {"reel"},
                                           {"screens", palette::mist, {0, -16}},
                                           {"dripstones"},
                                           {"speaker"},
                                           {"amethyst", palette::violet, {0, -12}},
                                           {"relay", palette::alarm, {0, -101}},
                                           {"monolith", palette::violet, {0, -44}},
                                           {"rack", palette::blue, {0, -36}},
                                           {"resonator", palette::pink, {0, -60}},
                                           {"chandelier", palette::cyan, {0, 26}},
                                           {"horns", palette::pink, {0, 30}}}}}}};

}  // namespace

void draw_placed_props(Canvas& canvas, const World& world, Service<Assets> assets) {
  constexpr float farthest_reach = 200;
  const SectionDef* section = section_of(world);
  if (section == nullptr) return;
  const PropSet& set = prop_sets[static_cast<int>(section->area)];
  canvas.set_order({.layer = layer::props});
  for (const PropDef& def : section->props) {
    if (!canvas.visible().grown(farthest_reach).contains(def.feet)) continue;
    const PlacedProp& prop = set.props[std::clamp(def.variant, 0, prop_variants - 1)];
    const AssetId sheet = def.variant < first_hanging_variant ? set.sheet : AssetId("hangings");
    draw_cel(canvas, *assets, {sheet, prop.clip, smooth_now(world.time()) + 3 * white_noise(def.feet.x, 0)}, def.feet,
             {.tint = "#e4e0f4"});
    if (prop.light.a > 0)
      canvas.light(def.feet + prop.bulb, {.color = prop.light, .radius = 100, .intensity = 0.42f, .glow = 0.12f});
  }
}

}  // namespace metroidvania
