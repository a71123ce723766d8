#pragma once

#include <reprise/core/numbers.hpp>

namespace reprise {

/// At least 0 and less than 1, and always the same for the same numbers, so that scenery needs no memory:
/// `white_noise(tree, 0)` for its place, and `white_noise(tree, 1)` for its height.
constexpr float white_noise(int first, int second, int third = 0) {
  u32 bits = static_cast<u32>(first) * 0x9e3779b1U + static_cast<u32>(second) * 0x85ebca77U +
             static_cast<u32>(third) * 0xc2b2ae3dU;
  bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
  bits = (bits ^ (bits >> 13)) * 0x297a2d39U;
  return static_cast<float>(bits >> 8) / (1 << 24);
}

}  // namespace reprise
