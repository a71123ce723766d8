#pragma once

#include <reprise/core/numbers.hpp>

namespace reprise {

/// The pace of a change. An `_in` starts gently, and an `_out` ends gently. `back` and `elastic` overshoot.
enum class Ease : u8 {
  // clang-format off
  linear,
  quad_in, quad_out, quad_in_out,
  cubic_in, cubic_out, cubic_in_out,
  quart_in, quart_out, quart_in_out,
  sine_in, sine_out, sine_in_out,
  expo_in, expo_out, expo_in_out,
  circ_in, circ_out, circ_in_out,
  back_in, back_out, back_in_out,
  elastic_in, elastic_out, elastic_in_out,
  bounce_in, bounce_out, bounce_in_out,
  smooth,
  // clang-format on
};

/// How far along a change is when `t` of its time has passed: exactly 0 up to 0, and exactly 1 from 1 on.
float eased(Ease ease, float t);

}  // namespace reprise
