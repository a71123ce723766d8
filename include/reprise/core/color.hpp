#pragma once

#include <string>
#include <string_view>

#include <reprise/core/error.hpp>
#include <reprise/core/math.hpp>
#include <reprise/core/numbers.hpp>

namespace reprise {

namespace detail {
constexpr u8 blend_channel(int from, int to, float t) {
  const float blended = from + (to - from) * (t > 0 ? (t < 1 ? t : 1) : 0);
  return static_cast<u8>(blended + 0.5f);  // NOLINT(bugprone-incorrect-roundings): it is never negative
}
}  // namespace detail

/// An sRGB colour with straight alpha, 0 to 255 a channel. Write it as "#rgb", "#rrggbb" or "#rrggbbaa".
struct Color {
  constexpr Color() = default;
  constexpr Color(u8 red, u8 green, u8 blue, u8 alpha = 255) : r(red), g(green), b(blue), a(alpha) {}
  /// A literal is checked as the program compiles. Use `parse` for text that arrives later.
  consteval Color(const char* text) : Color(parse(text)) {}

  static constexpr Color parse(std::string_view text) {
    const bool sized = text.size() == 4 || text.size() == 7 || text.size() == 9;
    if (!sized || text[0] != '#' || text.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string_view::npos) {
      fail("'{}' isn't a colour. Write it as #rgb, #rrggbb or #rrggbbaa.", text);
    }
    const auto digit = [&](int at) { return text[at] <= '9' ? text[at] - '0' : (text[at] | 32) - 'a' + 10; };
    const auto pair = [&](int high, int low) { return static_cast<u8>(digit(high) * 16 + digit(low)); };
    if (text.size() == 4) return {pair(1, 1), pair(2, 2), pair(3, 3)};
    return {pair(1, 2), pair(3, 4), pair(5, 6), text.size() == 9 ? pair(7, 8) : u8{255}};
  }

  /// From channels of 0 to 1, which are kept within that.
  static constexpr Color from_shares(Vec4 shares) {
    const auto channel = [](float share) { return detail::blend_channel(0, 255, share); };
    return {channel(shares.x), channel(shares.y), channel(shares.z), channel(shares.w)};
  }
  [[nodiscard]] Vec4 shares() const { return Vec4(r, g, b, a) / 255.f; }
  /// As "#rrggbbaa".
  [[nodiscard]] std::string hex() const;

  /// This colour with its alpha multiplied by `opacity`, from 0 to 1.
  [[nodiscard]] constexpr Color faded(float opacity) const { return {r, g, b, detail::blend_channel(0, a, opacity)}; }

  constexpr bool operator==(const Color&) const = default;

  u8 r = 255, g = 255, b = 255, a = 255;
};

inline constexpr Color transparent{0, 0, 0, 0};

/// Blends each channel; `t` is kept within 0 to 1.
constexpr Color lerp(Color from, Color to, float t) {
  using detail::blend_channel;
  return {blend_channel(from.r, to.r, t), blend_channel(from.g, to.g, t), blend_channel(from.b, to.b, t),
          blend_channel(from.a, to.a, t)};
}

}  // namespace reprise
