#pragma once

#include "look/paint.hpp"

namespace slingshot {

/// The voyage takes a day, from morning to night.
struct Daylight {
  Color zenith;
  Color sky;
  Color horizon;
  Color cloud;
  Color hills;
  Color sea;
  Color sun;
  float sun_height;
  bool starry = false;
};

const Daylight& daylight_of(int level);
const Daylight& daylight_of(const World& world);

/// The sky, the far islands and the open sea.
void draw_distance(Canvas& canvas, const World& world);
void draw_land(Canvas& canvas, const World& world);
/// The waves in front of everything.
void draw_surf(Canvas& canvas, const World& world);

}  // namespace slingshot
