#pragma once

#include <optional>

#include <reprise/content/assets.hpp>
#include <reprise/content/sheet.hpp>

#include "look/paint.hpp"

namespace metroidvania {

/// One moment of a clip.
struct Cel {
  AssetId sheet;
  AssetId clip;
  float seconds = 0;
  /// In place of `seconds`: from 0 at the first frame to 1 at the end of the last.
  std::optional<float> share;
};

struct CelStyle {
  int facing = 1;
  Color tint;
  Color flash = transparent;
  Blend blend = Blend::normal;
  /// The part that shows, from the origin.
  Rect crop = Rect::around({}, Vec2(1024));
};

void add_art(Assets& assets);
/// Null while it loads.
std::shared_ptr<const Sheet> sheet_of(Assets& assets, AssetId name);
/// Puts the sheet's origin at that place.
void draw_cel(Canvas& canvas, Assets& assets, const Cel& cel, Vec2 at, const CelStyle& style = {});

}  // namespace metroidvania
