#include <array>

#include "tileset.hpp"

namespace metroidvania::art {
namespace {

constexpr Ramp wet_brick{"#0f2026", "#2d4c4a", "#528472"};
constexpr Ramp sunk_brick{"#0a151b", "#122329", "#1a3236"};
constexpr Ramp coping{"#2c5152", "#4f8078", "#8fc4ac"};
constexpr Ramp vault_brick{"#132b39", "#183645", "#1f4452"};
constexpr Ramp old_pipe = hazed(copper, "#183645", 0.55f);

/// Kerbstones and the moss that spills over them, along `surface(x)`.
void draw_coping(Figure& tile, const std::function<int(int)>& surface, int variant) {
  const std::array<Color, 8> strata{"#d6ffe0",   coping.light, coping.base, coping.base,
                                    coping.base, coping.shade, "#081418",   wet_brick.shade};
  each_pixel(box(0, 0, 16, 16), [&](IVec2 at) {
    const int depth = at.y - surface(at.x);
    const float growth = variant == 0 ? 0 : sin((at.x + 0.5f) * pi / 16) * (2.5f + 6 * speck(at.x / 2, variant));
    if (depth < 0) return tile.dot(at, transparent);
    if (depth < 8) tile.dot(at, at.x == 15 && depth > 0 && depth < 6 ? coping.shade : strata[depth]);
    if (depth == 3 && speck(at.x, variant, 4) < 0.14f) tile.dot(at, coping.shade);
    if (depth > 0 && depth < growth) tile.dot(at, depth < 2 ? weed.light : depth < growth - 2 ? weed.base : weed.shade);
  });
}

Figure flood_solid(int open, int variant) {
  Figure tile = blank_tile();
  const Sides sides(open);
  fill_tile(tile, [&](IVec2 at) { return brickwork(at, {8, 4}, wet_brick, variant + open); });
  if (variant == 1) tile.paint(box(3, 8, 6, 9) | box(9, 12, 11, 13), "#6fb5a2");
  if (variant == 2) tile.paint(box(8, 7, 14, 8) | box(9, 8, 12, 10) | box(10, 10, 11, 12), weed.shade);
  for (const float edge : {0.f, 11.f}) {
    if (edge == 0 ? !sides.left : !sides.right) continue;
    for (const float y : {0.f, 8.f}) {
      const float inset = y == 0 ? 0 : 2, left = edge == 0 ? 0 : edge + inset, right = edge == 0 ? 5 - inset : 16;
      tile.paint(box(left - 1, y, right + 1, y + 8), wet_brick.shade);
      tile.paint(box(left, y, right, y + 7), coping.shade);
      tile.paint(box(left, y, right, y + 1), coping.base);
    }
    tile.paint(edge == 0 ? box(0, 0, 1, 16) : box(15, 0, 16, 16), "#5f9c8e");
  }
  if (sides.bottom) {
    tile.paint(box(0, 11, 16, 15), coping.shade);
    tile.paint(box(0, 11, 16, 12) | box(7, 12, 8, 15) | box(15, 12, 16, 15), wet_brick.shade);
    tile.paint(box(0, 15, 16, 16), "#47a08a");
    if (variant == 1) tile.paint(box(3, 14, 10, 16) | box(5, 13, 8, 14), weed.base);
  }
  if (sides.top) {
    draw_coping(tile, [](int) { return 0; }, variant);
    if (sides.left) tile.paint(box(0, 1, 1, 6), coping.light);
    if (sides.right) tile.paint(box(15, 1, 16, 6), coping.light);
  }
  return tile;
}

Figure flood_deep(int variant) {
  Figure tile = blank_tile();
  fill_tile(tile, [&](IVec2 at) { return brickwork(at, {16, 8}, sunk_brick, variant); });
  if (variant == 3) tile.paint(stroke({4, 1}, {7, 4}) | stroke({7, 4}, {6, 7}), sunk_brick.shade);
  return tile;
}

Figure flood_slope(bool rises_right, int lift) {
  Figure tile = flood_solid(0, 0);
  draw_coping(tile, [=](int x) { return (rises_right ? 15 - x : x) - lift; }, 0);
  return tile;
}

Figure flood_catwalk(int ends) {
  Figure tile = blank_tile();
  const std::array<Color, 7> rows{amber.light, copper.light, copper.base, copper.base, copper.shade, copper.shade, ink};
  for (int y = 0; y < 7; ++y) tile.paint(box(0, y, 16, y + 1), rows[y]);
  tile.paint(box(7, 1, 8, 6), copper.shade);
  tile.paint(box(8, 1, 9, 4), copper.light);
  tile.paint(box(11, 4, 15, 7) | box(12, 7, 13, 10), weed.shade);
  if ((ends & 1) != 0) tile.part(box(0, 0, 3, 9), coping);
  if ((ends & 2) != 0) tile.part(box(13, 0, 16, 9), coping);
  return tile;
}

Figure flood_facade(int open, int variant) {
  Figure tile = blank_tile();
  const Sides sides(open);
  fill_tile(tile, [&](IVec2 at) { return brickwork(at, {8, 4}, vault_brick, variant); });
  if (variant == 8 || variant == 9) {
    tile.paint(disc({8, 7}, 6.4f), vault_brick.light);
    tile.paint(disc({8, 7}, 4.6f), variant == 8 ? Color("#0c1c26") : Color("#1f7560"));
    tile.paint(box(5, 3, 6, 11) | box(8, 2, 9, 12) | box(11, 4, 12, 10), vault_brick.light);
  } else if (variant == 10 || variant == 11) {
    for (int x = 2; x < 14; ++x) tile.paint(box(x, 3, x + 1, 5 + 11 * speck(x, variant)), "#1d4c42");
  } else if (variant == 12) {
    tile.part(hoop({8, 8}, 4.2f, 1.6f) | box(4, 7, 12, 9) | box(7, 4, 9, 12), old_pipe);
  } else if (variant == 13) {
    tile.paint(box(4, 4, 11, 7) | box(0, 8, 7, 11), "#0f2330");
  } else if (variant == 14) {
    tile.part(plate(5, 4, 11, 12), old_pipe);
    tile.paint(box(7, 6, 9, 10), "#8a7a45");
  } else if (variant == 15) {
    tile.paint(box(3, 2, 4, 14) | box(4, 3, 8, 4) | box(4, 6, 6, 7) | box(4, 9, 8, 10) | box(4, 12, 6, 13), "#47706c");
  }
  if (sides.left) tile.paint(box(0, 0, 4, 16), "#214957");
  if (sides.right) tile.paint(box(12, 0, 16, 16), "#214957");
  if (sides.left) tile.paint(box(0, 7, 4, 8) | box(0, 15, 4, 16) | box(4, 0, 5, 16), vault_brick.shade);
  if (sides.right) tile.paint(box(12, 7, 16, 8) | box(12, 15, 16, 16) | box(11, 0, 12, 16), vault_brick.shade);
  if (sides.top) tile.paint(box(0, 0, 16, 3), "#214957");
  if (sides.bottom) tile.paint(box(0, 13, 16, 16), "#214957");
  return tile;
}

Figure flood_hanging(int variant) {
  Figure tile = blank_tile();
  if (variant < 4) {
    for (int x = 1; x < 15; ++x) {
      const float length = sin(x * pi / 15) * (2 + (6 + variant * 3) * speck(x, variant) * speck(x, variant));
      tile.paint(box(x, 0, x + 1, length + 1), x % 3 == 0 ? weed.base : weed.shade);
      if (variant == 3 && length > 7) tile.dot({x, length}, lime.base);
    }
  } else if (variant == 4) {
    tile.part(box(5, 0, 11, 6) | box(4, 6, 12, 9), copper.dimmed());
    tile.paint(box(7, 9, 9, 11) | box(7, 13, 8, 15), bilge.base);
  } else if (variant == 5) {
    for (const float y : {1.f, 6.f, 11.f}) tile.paint(hoop({8, y + 1}, 2, 1), coping.shade);
  } else if (variant == 6) {
    tile.part(box(7, 0, 9, 4) | plate(4, 4, 12, 7), copper.dimmed());
    tile.paint(plate(5, 7, 11, 12), amber.base);
    tile.paint(box(7, 7, 9, 10), amber.light);
  } else {
    tile.part(polygon({{2, 0}, {7, 0}, {5, 11}}) | polygon({{8, 0}, {13, 0}, {10, 7}}), coping.dimmed());
  }
  return tile;
}

Figure flood_standing(int variant) {
  Figure tile = blank_tile();
  if (variant < 3) {
    for (int blade = 0; blade < 6; ++blade) {
      const Vec2 tip(1.5f + blade * 2.6f, 13 - (4 + variant * 3) * speck(blade, variant));
      tile.paint(stroke({4.f + blade * 1.5f, 16}, tip), blade % 2 == 0 ? weed.base : weed.shade);
      if (variant == 2 && blade % 3 == 1) tile.paint(box(tip.x - 1, tip.y - 1, tip.x + 1, tip.y + 2), copper.base);
    }
  } else if (variant < 5) {
    for (const Vec2 cap : {Vec2(5, 9), Vec2(11, 12)}) {
      tile.paint(box(cap.x - 1, cap.y, cap.x, 16), coping.base);
      tile.part(oval(cap, {(20 - cap.y) / 3, 1.8f}), (variant == 3 ? bilge : cyan).dimmed());
    }
  } else if (variant == 5) {
    tile.part(box(2, 12, 9, 16), wet_brick);
    tile.part(stroke({9, 11}, {13, 14}, 3.4f), wet_brick);
  } else if (variant == 6) {
    tile.part(box(6, 9, 10, 16) | box(4, 14, 12, 16), copper.dimmed());
    tile.part(box(3, 6, 13, 8) | box(7, 8, 9, 9), crimson.dimmed());
  } else {
    tile.part(oval({7, 16}, {6, 3.4f}), weed.dimmed());
  }
  return tile;
}

}  // namespace

TileArt flood_tiles() {
  return {flood_solid, flood_deep, flood_catwalk, flood_slope, flood_facade, flood_hanging, flood_standing};
}

}  // namespace metroidvania::art
