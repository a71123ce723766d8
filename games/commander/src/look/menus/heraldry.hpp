#pragma once

// The colours and emblems that the menus, the HUD and the overhead's marks share.

#include <reprise/draw/canvas.hpp>

#include "rules/basics.hpp"

namespace commander::heraldry {

inline constexpr Color ink = "#0b1220", navy = "#16263f", blue = "#2f62b5", sky = "#8fc1ff", mist = "#aebfd6";
inline constexpr Color cream = "#f8efd9", gold = "#f2c14e", amber = "#f59a3c", green = "#8fd675";
inline constexpr Color blood = "#8f2428", ember = "#ff6350";
/// Behind the HUD's words.
inline constexpr Color shade = "#0b1220b4";

enum class Emblem : u8 { heron, sword, spear, bow, shield, rush, breath, horn, flag };
Emblem emblem_of(Weapon weapon);
Emblem emblem_of(Kind kind);

/// It fits in a square of this size.
void draw_emblem(Canvas& canvas, Emblem emblem, Vec2 at, float size, Color color);
/// A swallow-tailed one, under a bar that shows `strength` from 0 to 1.
void draw_banner(Canvas& canvas, const Rect& box, Team team, Kind kind, float strength, bool selected);
/// The game's name beside its banner. It is 0.38 as high as it is wide.
void draw_logo(Canvas& canvas, const Rect& box);
void draw_meter(Canvas& canvas, const Rect& box, float share, Color color);
/// Bold, with a dark edge.
TextStyle lettering(float size, Color color = cream, Align align = Align::center);

}  // namespace commander::heraldry
