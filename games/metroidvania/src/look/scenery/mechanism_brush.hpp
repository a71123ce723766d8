#pragma once

#include "look/scenery/theme.hpp"
#include "look/scenery/tile_grid.hpp"
#include "rules/world/fixtures.hpp"

namespace metroidvania {

/// One mechanism, being drawn.
struct MechanismBrush {
  /// Repeats a clip over a box. `shift` moves the pattern and not the box.
  void fill(const Cel& cel, const Rect& box, Vec2 shift = {}, Color tint = {}) const {
    each_tile(box, [&](IVec2, Vec2 corner) {
      draw_cel(canvas, assets, cel, corner + shift,
               {.tint = tint, .crop = {box.min - corner - shift, box.max - corner - shift}});
    });
  }
  [[nodiscard]] Cel cel(AssetId clip) const { return {theme.works, clip, clock}; }
  [[nodiscard]] bool solid_at(Vec2 point) const {
    return section.shape_at(IVec2(floor(point / tile_size))) == TileShape::solid;
  }
  /// From 0 to 1, over that long since it last changed.
  [[nodiscard]] float settled(float seconds) const {
    return mechanism.changed_step == 0 ? 1 : clamp01((clock - mechanism.changed_step * step_seconds) / seconds);
  }

  Canvas& canvas;
  Assets& assets;
  const SectionDef& section;
  const Theme& theme;
  const Mechanism& mechanism;
  float clock;
  Rect area = mechanism.def.area;
};

void draw_hazard(const MechanismBrush& brush);
void draw_current(const MechanismBrush& brush);

}  // namespace metroidvania
