#pragma once

#include <reprise/draw/style.hpp>

namespace reprise::detail {

/// From {0, 0} at the top left to {1, 1} at the bottom right.
inline Vec2 anchor_of(Align align) {
  const int column = static_cast<int>(align) % 3, row = static_cast<int>(align) / 3;
  return Vec2(column, row) / 2.f;
}

}  // namespace reprise::detail
