#pragma once

#include <array>

#include "look/sprites.hpp"
#include "rules/world/director.hpp"

namespace metroidvania {

/// What sets one area's look apart.
struct Theme {
  /// The tileset's picture, and the sheet of mechanisms.
  AssetId tiles;
  AssetId works;
  Color ambient;
  Color facade_tint;
  Color platform_tint;
  Color glow;
  Color hazard_glow;
};

inline constexpr std::array<Theme, 3> themes{
    {{"transit_tiles", "transit_works", "#dcd8f0", "#f0e8ff", "#ffffff", palette::cyan, palette::amber},
     {"flood_tiles", "flood_works", "#c0dcdc", "#e0ffff", "#d8ffc8", "#4af0a8", palette::lime},
     {"spire_tiles", "spire_works", "#d8c4e8", "#f0e0ff", "#f0d0ff", palette::pink, palette::crimson}}};

/// The gyms are in Transit Ward.
inline Area area_of(const World& world) {
  const SectionDef* section = section_of(world);
  return section != nullptr ? section->area : Area::transit;
}

inline const Theme& theme_of(const World& world) { return themes[static_cast<int>(area_of(world))]; }

/// Puts the top left corner of one of the theme's tiles there. sections.md has the layout.
inline void draw_tile(Canvas& canvas, const Theme& theme, int tile, Vec2 at, const Rect& part) {
  constexpr int columns = 16;
  const Vec2 corner = Vec2(IVec2(tile % columns, tile / columns)) * tile_size;
  canvas.image(theme.tiles, at + part.min,
               {.source = {corner + part.min, corner + part.max}, .align = Align::top_left, .filter = Filter::nearest});
}

/// The light that a hazard or a pickup gives: it rises and falls a little.
inline float shimmer(float clock, Vec2 at) { return 0.88f + 0.12f * sin(3 * clock + at.x * 0.05f); }

}  // namespace metroidvania
