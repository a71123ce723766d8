#pragma once

// Draws what has been surveyed, for the minimap and the full map alike.

#include <map>
#include <utility>

#include "look/menus/map/marks.hpp"

namespace metroidvania {

struct Lens {
  [[nodiscard]] Vec2 to_screen(Vec2 tile) const { return box.center() + (tile - centre) * zoom; }
  [[nodiscard]] Rect to_screen(const Rect& tiles) const { return {to_screen(tiles.min), to_screen(tiles.max)}; }

  Rect box{};
  /// On the atlas.
  Vec2 centre{};
  /// The canvas's units a tile.
  float zoom = 1;
  float mark_radius = 9;
};

/// A survey cell's ground, on the atlas.
struct CellOutline {
  Rect area{};
  std::vector<Rect> open;
  /// From one end to the other.
  std::vector<std::pair<Vec2, Vec2>> walls;
  std::vector<std::pair<Vec2, Vec2>> ledges;
};

CellOutline outline_of(const SectionDef& section, const SurveyCellDef& cell);

class Chart {
 public:
  void draw(Canvas& canvas, const World& world, const Lens& lens, float clock);

  /// Where the player has left a pin.
  std::optional<Vec2> pin;

 private:
  void draw_cells(Canvas& canvas, const World& world, const Lens& lens);

  /// Held, so that reloaded maps can't be mistaken for these.
  Blob<Content> outlined_;
  std::map<const SurveyCellDef*, CellOutline> outlines_;
};

/// Around what is selected.
void draw_brackets(Canvas& canvas, Vec2 middle, float clock);

}  // namespace metroidvania
