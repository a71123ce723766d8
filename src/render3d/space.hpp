#pragma once

// The small shapes and sums that culling and placing share.

#include <algorithm>
#include <array>
#include <cmath>

#include <reprise/core/color.hpp>
#include <reprise/core/math.hpp>

namespace reprise::render3d {

struct Ball {
  Vec3 center{0};
  float radius = 0;
};

/// The top three rows of a matrix.
struct Rows {
  static Rows of(const Mat4& m) {
    return {{m[0].x, m[1].x, m[2].x, m[3].x}, {m[0].y, m[1].y, m[2].y, m[3].y}, {m[0].z, m[1].z, m[2].z, m[3].z}};
  }

  [[nodiscard]] Rows operator*(const Rows& inner) const {
    const auto row = [&](Vec4 own) {
      return inner.x * own.x + inner.y * own.y + inner.z * own.z + Vec4(0, 0, 0, own.w);
    };
    return {row(x), row(y), row(z)};
  }
  [[nodiscard]] Vec3 column(int place) const { return {x[place], y[place], z[place]}; }
  [[nodiscard]] Vec3 point(Vec3 at) const { return {dot(x, Vec4(at, 1)), dot(y, Vec4(at, 1)), dot(z, Vec4(at, 1))}; }
  [[nodiscard]] bool mirrors() const { return dot(cross(Vec3(x), Vec3(y)), Vec3(z)) < 0; }
  /// No length grows by more than this.
  [[nodiscard]] float stretch() const {
    const Vec3 a = column(0), b = column(1), c = column(2);
    const float ab = std::abs(dot(a, b)), bc = std::abs(dot(b, c)), ca = std::abs(dot(c, a));
    return std::sqrt(std::max({dot(a, a) + ab + ca, dot(b, b) + ab + bc, dot(c, c) + bc + ca}));
  }
  [[nodiscard]] Ball moved(const Ball& ball) const { return {point(ball.center), ball.radius * stretch()}; }

  Vec4 x{1, 0, 0, 0};
  Vec4 y{0, 1, 0, 0};
  Vec4 z{0, 0, 1, 0};
};

struct Frustum {
  static Frustum of(const Mat4& to_clip) {
    const auto row = [&](int place) {
      return Vec4(to_clip[0][place], to_clip[1][place], to_clip[2][place], to_clip[3][place]);
    };
    Frustum frustum;
    for (int side = 0; side < 6; ++side) {
      const Vec4 plane = row(3) + (side % 2 == 0 ? row(side / 2) : -row(side / 2));
      // The far plane of a very deep view is lost in rounding, and then it hides nothing.
      frustum.planes[side] = plane / std::max(length(Vec3(plane)), 1e-20f);
    }
    return frustum;
  }

  [[nodiscard]] bool touches(const Ball& ball) const {
    return std::ranges::all_of(planes, [&](Vec4 plane) { return dot(plane, Vec4(ball.center, 1)) >= -ball.radius; });
  }

  /// They face inward.
  std::array<Vec4, 6> planes{};
};

inline Vec4 linear_of(Color color) {
  const auto channel = [](u8 value) {
    const float share = value / 255.f;
    return share <= 0.04045f ? share / 12.92f : pow((share + 0.055f) / 1.055f, 2.4f);
  };
  return {channel(color.r), channel(color.g), channel(color.b), color.a / 255.f};
}

}  // namespace reprise::render3d
