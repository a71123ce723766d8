#include <array>

#include "tileset.hpp"

namespace metroidvania::art {
namespace {

constexpr Ramp tenement{"#231942", "#2b1f4e", "#37285f"};
constexpr Ramp fitting{"#1a1838", "#2c2c54", "#43467a"};

void draw_pane(Figure& tile, Color glass, bool blind) {
  tile.paint(box(3, 2, 13, 13), "#171130");
  tile.paint(box(4, 3, 12, 12), glass);
  tile.paint(box(4, 3, 12, 5), lerp(glass, ink, 0.25f));
  for (float slat = 6; slat < 10 && blind; slat += 2) tile.paint(box(4, slat, 12, slat + 1), lerp(glass, ink, 0.4f));
  if (!blind) tile.paint(box(8, 3, 9, 12), "#171130");
  tile.paint(box(2, 13, 14, 14), "#4a3978");
}

void draw_tenement_fitting(Figure& tile, int variant) {
  if (variant < 13) {
    const std::array<Color, 5> glass{"#8a5a48", "#b07c4c", "#2f739c", "#28306a", "#93388a"};
    draw_pane(tile, glass[variant - 8], variant == 10 || variant == 11);
  } else if (variant == 13) {
    tile.part(box(2, 4, 14, 12), fitting);
    tile.paint(disc({6, 8}, 2.6f) | box(10, 6, 13, 7) | box(10, 9, 13, 10), fitting.shade);
  } else if (variant == 14) {
    tile.paint(polygon({{3, 2}, {12, 2}, {12, 11}, {9, 14}, {3, 14}}), "#52306a");
    tile.paint(hoop({7.5f, 6.5f}, 2, 1) | box(5, 11, 9, 12), "#8f5294");
  } else {
    for (float slat = 4; slat < 12; slat += 2) tile.paint(box(3, slat, 13, slat + 1), "#151029");
  }
}

}  // namespace

Figure transit_facade(int open, int variant) {
  Figure tile = blank_tile();
  const Sides sides(open);
  tile.paint(box(0, 0, 16, 16), tenement.base);
  for (int course = 0; course < 4; ++course) {
    const float y = course * 4, x = (course * 5 + variant * 3) % 9;
    if ((course + variant) % 3 == 0) tile.paint(box(x, y, x + 7, y + 3), lerp(tenement.base, tenement.light, 0.6f));
    tile.paint(box(0, y + 3, 16, y + 4) | box(course % 2 * 8, y, course % 2 * 8 + 1, y + 3), tenement.shade);
  }
  if (variant == 7) tile.paint(box(4, 4, 7, 11) | box(9, 4, 12, 11), "#1f1a45");
  if (variant >= 8) draw_tenement_fitting(tile, variant);
  if (sides.left) tile.paint(box(0, 0, 3, 16), "#18122f");
  if (sides.right) tile.paint(box(13, 0, 16, 16), tenement.light);
  if (sides.right) tile.paint(box(15, 0, 16, 16), "#523a82");
  if (sides.bottom) tile.paint(box(0, 13, 16, 16), "#18122f");
  if (sides.top) {
    tile.paint(box(0, 0, 16, 4), tenement.light);
    tile.paint(box(0, 0, 16, 1), "#523a82");
    tile.paint(box(0, 4, 16, 6), "#18122f");
  }
  return tile;
}

Figure transit_hanging(int variant) {
  Figure tile = blank_tile();
  if (variant < 3) {
    const float sag = 4 + variant * 3;
    tile.paint(hoop({8, sag - 8}, 7.5f, 1) | hoop({7, -3}, 6, 1), variant == 1 ? fitting.light : fitting.base);
  } else if (variant == 3) {
    tile.paint(box(7, 0, 8, 6), fitting.light);
    tile.part(polygon({{6, 5}, {9, 5}, {12, 9}, {3, 9}}), fitting);
    tile.paint(box(5, 9, 10, 10), amber.light);
  } else if (variant == 4) {
    tile.paint(box(3, 0, 4, 4) | box(12, 0, 13, 4), fitting.light);
    tile.paint(box(1, 4, 15, 11), "#132b45");
    tile.paint(box(3, 7, 12, 8) | stroke({9, 5}, {12, 7.5f}) | stroke({9, 10}, {12, 7.5f}), cyan.shade);
  } else if (variant == 5) {
    tile.part(box(9, 0, 11, 5) | stroke({4, 8}, {11, 5}, 4), fitting);
    tile.dot({3, 8}, alarm.base);
  } else if (variant == 6) {
    tile.part(box(2, 0, 14, 3), fitting);
    tile.paint(box(3, 3, 13, 4), pink.base);
  } else {
    tile.paint(stroke({5, 0}, {6, 12}) | stroke({9, 0}, {11, 7}), fitting.light);
    tile.dot({6, 13}, cyan.light);
  }
  return tile;
}

Figure transit_standing(int variant) {
  Figure tile = blank_tile();
  if (variant == 0) {
    tile.part(polygon({{7, 7}, {9, 7}, {11, 15}, {5, 15}}) | box(3, 15, 13, 16), rust.dimmed());
    tile.trim(box(0, 10, 16, 12), silver.dimmed());
  } else if (variant == 1) {
    tile.part(oval({6, 13}, {4.5f, 3.5f}) | disc({6, 9}, 1.3f), carbon);
    tile.part(oval({12, 14}, {3, 2.5f}), fitting);
  } else if (variant == 2) {
    tile.part(plate(6, 7, 11, 16) | box(4, 10, 13, 12), crimson.dimmed());
  } else if (variant == 3) {
    tile.part(plate(6, 6, 10, 16, 1), fitting);
    tile.paint(box(6, 8, 10, 9), cyan.shade);
  } else if (variant == 4) {
    for (const Vec2 tip : {Vec2(4, 11), Vec2(7, 9), Vec2(9, 12), Vec2(12, 13)})
      tile.paint(stroke({lerp(tip.x, 8, 0.5f), 16}, tip), moss.shade);
  } else if (variant == 5) {
    tile.part(box(3, 9, 12, 16), sand.dimmed().dimmed());
    tile.paint(box(7, 9, 8, 12), sand.shade);
  } else if (variant == 6) {
    tile.paint(box(3, 12, 5, 16) | box(3, 10, 4, 12), moss.shade);
    tile.paint(box(8, 14, 13, 16), steel.shade);
  } else {
    tile.part(box(4, 9, 7, 16) | box(4, 7, 12, 10), fitting);
  }
  return tile;
}

}  // namespace metroidvania::art
