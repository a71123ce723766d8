#include <algorithm>
#include <array>

#include "sheet_writer.hpp"
#include "tileset.hpp"
#include "ward.hpp"

namespace metroidvania::art {
namespace {

constexpr Ramp wall{"#171a36", "#252c4f", "#38446e"};
constexpr Ramp core{"#11132a", "#1a1e39", "#242b4b"};
constexpr Ramp deck{"#2b3560", "#465a8c", "#7fa3cc"};
constexpr int wall_variants = 8;

void draw_panel(Figure& tile, const Ramp& ramp, int variant, bool lit) {
  tile.paint(box(0, 0, 16, 16), ramp.base);
  tile.paint(box(0, 0, 16, 1), ramp.light);
  tile.paint(box(0, 15, 16, 16) | box(15, 0, 16, 16), ramp.shade);
  switch (variant) {
    case 1:
      for (const Vec2 rivet : {Vec2(2, 3), Vec2(12, 3), Vec2(2, 12), Vec2(12, 12)}) tile.dot(rivet, ramp.light);
      break;
    case 2:
      tile.paint(box(0, 7, 16, 8) | box(7, 8, 8, 16), ramp.shade);
      tile.paint(box(0, 8, 7, 9) | box(8, 8, 15, 9), ramp.light);
      break;
    case 3:
      for (float slat = 4; slat < 13; slat += 3) {
        tile.paint(box(3, slat, 12, slat + 1), ink);
        tile.paint(box(3, slat + 1, 12, slat + 2), ramp.light);
      }
      break;
    case 4:
      tile.paint(stroke({3, 4}, {7, 9}) | stroke({7, 9}, {6, 13}) | stroke({7, 9}, {11, 10}), ramp.shade);
      break;
    case 5:
      tile.paint(box(3, 8, 12, 13), ink);
      tile.paint(box(3, 13, 12, 14), ramp.light);
      tile.paint(box(5, 10, 7, 11), lit ? lime.base : moss.shade);
      tile.dot({9, 10}, lit ? amber.base : rust.shade);
      break;
    case 6:
      tile.paint(disc({7.5f, 8.5f}, 5.6f), ramp.light);
      tile.paint(disc({7.5f, 8.5f}, 4.6f), ink);
      tile.paint(stroke({5, 6}, {10, 11}, 1.6f) | stroke({10, 6}, {5, 11}, 1.6f), ramp.light);
      break;
    case 7:
      tile.paint(box(2, 9, 13, 13), ink);
      tile.paint(box(3, 10, 12, 12), lit ? pink.shade : ramp.light);
      if (lit) tile.paint(box(4, 10, 11, 11), pink.base);
      break;
    default:
      break;
  }
}

/// The walkway's edge, which follows `surface(x)` down the tile.
void draw_deck(Figure& tile, const std::function<int(int)>& surface, int variant) {
  const std::array<Color, 8> strata{"#c4f1ff", deck.light, deck.base, deck.base,
                                    deck.base, deck.shade, ink,       wall.shade};
  for (int x = 0; x < 16; ++x) {
    for (int y = 0; y < 16; ++y) {
      const int depth = y - surface(x);
      if (depth < 0) tile.dot(Vec2(x, y), transparent);
      if (depth < 0 || depth >= 8) continue;
      Color color = strata[depth];
      const bool face = depth >= 2 && depth <= 4;
      if (face && variant == 4) color = (x + y) % 8 < 4 ? amber.base : carbon.base;
      if (depth == 3 && variant == 2 && x > 2 && x < 12) color = cyan.base;
      if (depth == 3 && variant % 2 == 1 && (x == 2 || x == 12)) color = deck.light;
      if (face && x == 15) color = deck.shade;
      tile.dot(Vec2(x, y), color);
    }
  }
}

Figure solid_tile(int open, int variant) {
  Figure tile = blank_tile();
  const bool top = (open & 1) != 0, right = (open & 2) != 0, bottom = (open & 4) != 0, left = (open & 8) != 0;
  draw_panel(tile, wall, top && (variant == 6 || variant == 4) ? 0 : variant, true);
  if (bottom) {
    tile.paint(box(0, 12, 16, 13), ink);
    tile.paint(box(0, 13, 16, 15), deck.shade);
    tile.paint(box(0, 15, 16, 16), "#6a5aa8");
    if (variant % 4 == 1) tile.paint(box(5, 14, 11, 16), amber.light);
  }
  for (const float edge : {0.f, 12.f}) {
    if (edge == 0 ? !left : !right) continue;
    tile.paint(box(edge, 0, edge + 4, 16), deck.shade);
    const float outer = edge == 0 ? 0 : 15, inner = edge == 0 ? 3 : 12;
    tile.paint(box(outer, 0, outer + 1, 16), edge == 0 ? Color("#8a68c4") : Color("#5f8fc0"));
    tile.paint(box(inner, 0, inner + 1, 16), ink);
    for (const float rivet : {3.f, 11.f}) tile.dot({edge == 0 ? 2 : 13, rivet}, deck.base);
  }
  if (top) {
    draw_deck(tile, [](int) { return 0; }, left || right ? 4 : variant == 4 ? 0 : variant);
    if (left) tile.paint(box(0, 1, 1, 6), deck.light);
    if (right) tile.paint(box(15, 1, 16, 6), deck.light);
  }
  return tile;
}

Figure deep_tile(int variant) {
  Figure tile = blank_tile();
  draw_panel(tile, core, variant, false);
  return tile;
}

Figure slope_tile(bool rises_right, int lift) {
  Figure tile = blank_tile();
  draw_panel(tile, wall, 0, false);
  draw_deck(tile, [=](int x) { return (rises_right ? 15 - x : x) - lift; }, 0);
  return tile;
}

Figure grating_tile(int ends) {
  Figure tile = blank_tile();
  for (const float strut : {0.f, 8.f})
    tile.paint(stroke({strut, 2}, {strut + 4, 6}) | stroke({strut + 4, 6}, {strut + 8, 2}), deck.base);
  tile.paint(box(0, 0, 16, 1), amber.light);
  tile.paint(box(0, 1, 16, 2), amber.shade);
  tile.paint(box(0, 2, 16, 3) | box(0, 7, 16, 8), ink);
  tile.paint(box(0, 6, 16, 7), deck.shade);
  if ((ends & 1) != 0) tile.part(box(0, 0, 3, 9), deck);
  if ((ends & 2) != 0) tile.part(box(13, 0, 16, 9), deck);
  return tile;
}

}  // namespace

TileArt transit_tiles() {
  return {solid_tile, deep_tile, grating_tile, slope_tile, transit_facade, transit_hanging, transit_standing};
}

void write_tiles(const std::filesystem::path& folder) {
  SheetWriter sheet("tiles");
  for (int open = 0; open < 16; ++open) {
    sheet.add(fmt::format("solid_{}", open), 100, loop, wall_variants,
              [&](int variant) { return solid_tile(open, variant); });
  }
  sheet.add("deep", 100, loop, wall_variants, deep_tile);
  for (const bool rises_right : {true, false}) {
    const std::string name = rises_right ? "slope_right" : "slope_left";
    sheet.add(name, slope_tile(rises_right, 0));
    sheet.add(name + "_under", slope_tile(rises_right, 16));
  }
  sheet.add("grating", 100, loop, 4, grating_tile);
  sheet.write(folder, 290);
}

}  // namespace metroidvania::art
