#pragma once

#include "sculpt.hpp"

namespace commander::art {

void sculpt_soldier(Sculpt& sculpt, Kind kind);
void sculpt_commander(Sculpt& sculpt);
/// What the hands hold, and a bow's quiver.
void sculpt_gear(Sculpt& sculpt, Kind kind, Weapon weapon);

/// What everybody has under their armour.
struct Clothes {
  Paint torso, sleeves, cuffs, hands, legs, shins;
  int sides = 5;
};
void sculpt_body(Sculpt& sculpt, const Clothes& clothes);
/// From the belt down to `hem` below the hips, in two halves that follow the thighs.
void sculpt_skirt(Sculpt& sculpt, Paint paint, float hem);

ModelData sheep_model();

}  // namespace commander::art
