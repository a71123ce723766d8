#include "texture.hpp"

#include <algorithm>
#include <array>

#include <reprise/draw/noise.hpp>

namespace metroidvania::art {
namespace {

int wrapped(int value, int period) { return (value % period + period) % period; }

}  // namespace

float speck(int first, int second, int seed) { return white_noise(first, second, seed + 1); }

float swell(IVec2 at, IVec2 cell, IVec2 period, int seed) {
  const int x = wrapped(at.x, period.x), y = wrapped(at.y, period.y);
  const int left = x / cell.x, right = (left + 1) % (period.x / cell.x);
  const int top = y / cell.y, bottom = (top + 1) % (period.y / cell.y);
  const float across = smoothstep(0, cell.x, x % cell.x), down = smoothstep(0, cell.y, y % cell.y);
  return lerp(lerp(speck(left, top, seed), speck(right, top, seed), across),
              lerp(speck(left, bottom, seed), speck(right, bottom, seed), across), down);
}

float banded(float share, int steps, int x, int y) {
  constexpr std::array<int, 16> order{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  return std::floor(clamp01(share) * steps + 0.3f + order[(y & 3) * 4 + (x & 3)] / 40.f) / steps;
}

Color brickwork(IVec2 at, IVec2 brick, const Ramp& ramp, int seed) {
  const int row = wrapped(at.y, 3840) / brick.y, x = wrapped(at.x, 3840) + row % 2 * brick.x / 2;
  const int down = wrapped(at.y, brick.y), across = x % brick.x;
  if (down == brick.y - 1 || across == brick.x - 1) return ramp.shade;
  const float tone = speck(x / brick.x, row, seed);
  const Color face = tone < 0.25f  ? lerp(ramp.base, ramp.shade, 0.4f)
                     : tone > 0.8f ? lerp(ramp.base, ramp.light, 0.35f)
                                   : ramp.base;
  return down == 0 && across < brick.x * (0.3f + tone) ? lerp(face, ramp.light, 0.6f) : face;
}

Color rockwork(IVec2 at, int cell, IVec2 period, const Ramp& ramp, int seed) {
  const int x = wrapped(at.x, period.x), y = wrapped(at.y, period.y);
  float nearest = 1e9f, second = 1e9f, tone = 0, height = 0;
  for (int index = 0; index < 9; ++index) {
    const int column = x / cell + index % 3 - 1, row = y / cell + index / 3 - 1;
    const int home_x = wrapped(column, period.x / cell), home_y = wrapped(row, period.y / cell);
    const float across = x + 0.5f - (column + speck(home_x, home_y, 3)) * cell;
    const float down = y + 0.5f - (row + speck(home_x, home_y, 8)) * cell;
    const float away = std::sqrt(across * across + down * down);
    second = std::min(second, std::max(away, nearest));
    if (away >= nearest) continue;
    nearest = away;
    tone = speck(home_x, home_y, seed);
    height = (across * 0.4f - down) / std::max(away, 1.f);
  }
  const Color face = lerp(ramp.base, tone < 0.5f ? ramp.shade : ramp.light, std::floor(abs(tone - 0.5f) * 5) * 0.15f);
  if (second - nearest < 1) return ramp.shade;
  if (second - nearest > 3) return face;
  return height > 0.45f ? lerp(face, ramp.light, 0.7f) : height < -0.5f ? lerp(face, ramp.shade, 0.45f) : face;
}

void each_pixel(const Area& area, const std::function<void(IVec2)>& visit) {
  const IVec2 first(floor(area.bounds.min)), last(floor(area.bounds.max));
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      if (area.holds({x + 0.5f, y + 0.5f})) visit({x, y});
    }
  }
}

Color& Mural::at(IVec2 pixel) { return image.at(wrapped(pixel.x, image.width), wrapped(pixel.y, image.height)); }

void Mural::paint(const Area& area, Color color) {
  each_pixel(area, [&](IVec2 pixel) { at(pixel) = color; });
}

void Mural::shade(const Area& area, const std::function<Color(IVec2)>& color_of) {
  each_pixel(area, [&](IVec2 pixel) { at(pixel) = color_of(pixel); });
}

void Mural::glow(Vec2 center, float radius, Color color, float strength) {
  shade(disc(center, radius), [&](IVec2 pixel) {
    const float near = 1 - distance(Vec2(pixel), center) / radius;
    const Color under = at(pixel);
    return under.a == 0 ? under : lerp(under, color, strength * banded(near * near, 6, pixel.x, pixel.y));
  });
}

Area swag(Vec2 from, Vec2 to, float sag, float width) {
  const auto height = [=](float x) {
    const float along = inverse_lerp(from.x, to.x, x);
    return lerp(from.y, to.y, along) + 4 * sag * along * (1 - along);
  };
  return {{min(from, to) - width, max(from, to) + Vec2(width, sag + width)}, [=](Vec2 at) {
            const float steepness = abs(height(at.x + 0.5f) - height(at.x - 0.5f));
            return at.x >= from.x && at.x < to.x && abs(at.y - height(at.x)) < width * std::max(steepness, 1.f) / 2;
          }};
}

}  // namespace metroidvania::art
