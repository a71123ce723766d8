#pragma once

#include "look/paint.hpp"

namespace metroidvania {

enum class Icon : u8 {
  scrip,
  module,
  health,
  energy,
  message,
  objective,
  done,
  to_do,
  hero,
  checkpoint,
  terminal,
  exit,
  lock,
  pin,
  slot,
  warning,
  tether,
  thrusters,
  claws,
  rail,
  arc,
};

void draw_icon(Canvas& canvas, Icon icon, Vec2 middle, float radius, Color color);

}  // namespace metroidvania
