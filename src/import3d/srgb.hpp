#pragma once

// glTF's vertex colours are linear, and a Color is sRGB.

#include <reprise/core/color.hpp>
#include <reprise/core/math.hpp>

namespace reprise::importing {

inline Color color_from_linear(Vec4 linear) {
  const auto byte = [](float share) { return static_cast<u8>(std::round(clamp01(share) * 255)); };
  const auto curve = [&](float x) { return byte(x <= 0.0031308f ? x * 12.92f : 1.055f * pow(x, 1 / 2.4f) - 0.055f); };
  return {curve(linear.r), curve(linear.g), curve(linear.b), byte(linear.a)};
}

inline Vec4 linear_from_color(Color color) {
  const auto curve = [](float x) { return x <= 0.04045f ? x / 12.92f : pow((x + 0.055f) / 1.055f, 2.4f); };
  const Vec4 shares = color.shares();
  return {curve(shares.r), curve(shares.g), curve(shares.b), shares.a};
}

}  // namespace reprise::importing
