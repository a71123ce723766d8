#include <array>

#include "tileset.hpp"

namespace metroidvania::art {
namespace {

constexpr Ramp cave_rock{"#1f0c2b", "#4c2052", "#803c78"};
constexpr Ramp bedrock{"#140820", "#1e0d2b", "#2a1338"};
constexpr Ramp far_rock{"#2c1044", "#34144f", "#3f1a5c"};
constexpr Ramp crust{"#7a3478", "#b85aa0", "#f09acb"};
constexpr Ramp dull_quartz = hazed(pink, "#34144f", 0.72f);
constexpr Ramp old_cable = hazed(steel, "#34144f", 0.68f);

Color tile_rock(IVec2 at, const Ramp& ramp, int variant) {
  const bool flipped = variant % 2 == 1;
  return rockwork(IVec2(flipped ? 15 - at.x : at.x, at.y) + IVec2(16, 0) * (variant / 2), 8, {64, 16}, ramp, variant);
}

/// The pale, worn top of the rock, along `surface(x)`.
void draw_crust(Figure& tile, const std::function<int(int)>& surface, int variant) {
  each_pixel(box(0, 0, 16, 16), [&](IVec2 at) {
    const int depth = at.y - surface(at.x), thick = 4 + static_cast<int>(3.5f * speck((at.x + 1) / 3 % 5, variant));
    if (depth < 0) return tile.dot(at, transparent);
    if (depth > thick) return;
    tile.dot(at, depth == 0           ? Color("#ffe3f5")
                 : depth == 1         ? crust.light
                 : depth == thick     ? bedrock.shade
                 : depth >= thick - 2 ? crust.shade
                                      : crust.base);
  });
}

Figure spire_solid(int open, int variant) {
  Figure tile = blank_tile();
  const Sides sides(open);
  fill_tile(tile, [&](IVec2 at) { return tile_rock(at, cave_rock, variant); });
  if (variant == 2 && open != 0) draw_crystal(tile, {6, 14}, {10, 7}, 1.8f, pink.dimmed());
  for (int along = 0; along < 16; ++along) {
    const float chip = speck(along / 3, variant, open) < 0.35f ? 1 : 0, lit = 2 + 2 * speck(along / 2, variant);
    if (sides.left) tile.paint(box(0, along, lit + chip, along + 1), cave_rock.light);
    if (sides.right) tile.paint(box(16 - lit - chip, along, 16, along + 1), cave_rock.light);
    if (sides.bottom) tile.paint(box(along, 16 - lit - chip, along + 1, 16), lerp(cave_rock.base, crust.shade, 0.5f));
    if (sides.left) tile.paint(box(0, along, 1 + chip, along + 1), crust.base);
    if (sides.right) tile.paint(box(15 - chip, along, 16, along + 1), "#9a6ad0");
    if (sides.bottom) tile.paint(box(along, 15 - chip, along + 1, 16), "#a8408f");
  }
  if (sides.top) draw_crust(tile, [](int) { return 0; }, variant);
  for (const float x : {0.f, 15.f}) {
    if (x == 0 ? !sides.left : !sides.right) continue;
    if (sides.top) tile.dot({x, 0}, transparent);
    if (sides.bottom) tile.paint(disc({x + 0.5f, 15.5f}, 1.2f), transparent);
  }
  return tile;
}

Figure spire_deep(int variant) {
  Figure tile = blank_tile();
  fill_tile(tile, [&](IVec2 at) { return tile_rock(at, bedrock, variant); });
  if (variant == 3) tile.dot({9, 6}, "#5c2260");
  return tile;
}

Figure spire_slope(bool rises_right, int lift) {
  Figure tile = spire_solid(0, 0);
  draw_crust(tile, [=](int x) { return (rises_right ? 15 - x : x) - lift; }, 0);
  return tile;
}

Figure spire_tray(int ends) {
  Figure tile = blank_tile();
  tile.paint(swag({0, 5}, {16, 5}, 4), cyan.shade);
  const std::array<Color, 6> rows{amber.light, amber.shade, steel.base, steel.shade, steel.shade, ink};
  for (int y = 0; y < 6; ++y) tile.paint(box(0, y, 16, y + 1), rows[y]);
  for (const float slot : {2.f, 10.f}) tile.paint(box(slot, 3, slot + 4, 4), ink);
  if ((ends & 1) != 0) tile.part(polygon({{0, 0}, {3, 0}, {3, 6}, {0, 10}}), steel);
  if ((ends & 2) != 0) tile.part(polygon({{13, 0}, {16, 0}, {16, 10}, {13, 6}}), steel);
  return tile;
}

Figure spire_facade(int open, int variant) {
  Figure tile = blank_tile();
  const Sides sides(open);
  fill_tile(tile, [&](IVec2 at) { return tile_rock(at, far_rock, variant % 8); });
  if (variant >= 8 && variant < 12) {
    const Ramp ramp = variant == 11 ? hazed(cyan, far_rock.base, 0.75f) : dull_quartz;
    draw_crystal(tile, {8, 14}, {variant * 2 - 12, 3}, 2.2f, ramp);
    if (variant % 2 == 0) draw_crystal(tile, {9, 14}, {13, 8}, 1.5f, ramp);
  } else if (variant == 12) {
    tile.part(plate(3, 4, 13, 12), old_cable.dimmed());
    tile.paint(box(5, 7, 7, 8), cyan.shade);
  } else if (variant == 13) {
    tile.paint(stroke({2, 13}, {7, 8}) | stroke({7, 8}, {6, 4}) | stroke({7, 8}, {13, 6}), dull_quartz.base);
  } else if (variant == 14) {
    tile.paint(oval({8, 8}, {5, 3.5f}), "#250d3a");
  } else if (variant == 15) {
    tile.paint(swag({1, 4}, {15, 5}, 6), old_cable.base);
    tile.paint(box(0, 3, 2, 6) | box(14, 3, 16, 6), old_cable.light);
  }
  each_pixel(box(0, 0, 16, 16), [&](IVec2 at) {
    const float across = sides.left && at.x < 8 ? at.x : sides.right ? 15 - at.x : 16;
    const float down = sides.top && at.y < 8 ? at.y : sides.bottom ? 15 - at.y : 16;
    const float inside = std::min({across - 5 * swell(at, {16, 4}, {16, 16}, 2),
                                   down - 5 * swell(at, {4, 16}, {16, 16}, 5), (across + down - 10) * 0.7f});
    if (inside < 1) tile.dot(at, inside < 0 ? transparent : Color("#55226e"));
  });
  return tile;
}

Figure spire_hanging(int variant) {
  Figure tile = blank_tile();
  if (variant < 4) {
    for (int tooth = 0; tooth < 3; ++tooth) {
      const float x = 4 + tooth * 4, length = (tooth == variant % 3 ? 11 : 4) + 5 * speck(tooth, variant);
      tile.part(polygon({{x - 3, -1}, {x + 3, -1}, {x + 1, length / 2}, {x, length}}), cave_rock);
    }
  } else if (variant < 6) {
    tile.paint(swag({0, 0}, {16, 0}, variant * 4 - 9), variant == 4 ? steel.shade : cyan.dimmed().base);
    tile.paint(swag({3, 0}, {13, 0}, 4), carbon.light);
  } else if (variant == 6) {
    tile.paint(box(8, 0, 9, 9), steel.shade);
    tile.part(plate(6, 8, 11, 14), cyan);
  } else {
    tile.paint(stroke({5, 0}, {4, 11}) | stroke({10, 0}, {11, 7}), steel.shade);
    tile.paint(box(3, 11, 5, 13), pink.base);
  }
  return tile;
}

Figure spire_standing(int variant) {
  Figure tile = blank_tile();
  if (variant < 3) {
    const Ramp ramp = (variant == 1 ? cyan : violet).dimmed();
    draw_crystal(tile, {7, 17}, {3, 11}, 1.8f, ramp);
    draw_crystal(tile, {8, 17}, {9, 9 - variant}, 2.4f, ramp);
  } else if (variant < 6) {
    tile.part(polygon({{1, 16}, {3, 15 - variant}, {8, 14 - variant}, {11, 16}}), cave_rock);
    tile.part(polygon({{9, 16}, {11, 13}, {14, 13}, {15, 16}}), cave_rock);
  } else if (variant == 6) {
    tile.paint(box(7, 5, 8, 16) | box(5, 8, 10, 9), steel.shade);
    tile.paint(box(6, 3, 9, 5), cyan.base);
  } else {
    tile.paint(hoop({8, 17}, 6, 1.4f), steel.shade);
    tile.part(box(11, 13, 16, 16), steel.dimmed());
  }
  return tile;
}

}  // namespace

TileArt spire_tiles() {
  return {spire_solid, spire_deep, spire_tray, spire_slope, spire_facade, spire_hanging, spire_standing};
}

}  // namespace metroidvania::art
