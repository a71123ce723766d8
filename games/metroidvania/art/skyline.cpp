#include <algorithm>
#include <array>

#include <reprise/core/random.hpp>
#include <reprise/desktop/files.hpp>

#include "texture.hpp"
#include "ward.hpp"

namespace metroidvania::art {
namespace {

constexpr int strip_height = 360;
/// Wider than any view, so that there is never a second moon.
constexpr int sky_width = 1280;

/// A picture that wraps round sideways, so that it tiles.
struct Strip {
  void fill(int x, int y, int width, int height, Color color) {
    for (int row = std::max(y, 0); row < std::min(y + height, image.height); ++row) {
      for (int column = x; column < x + width; ++column) image.at((column + image.width) % image.width, row) = color;
    }
  }

  Image image;
};

Image draw_sky() {
  const std::array<Color, 5> hues{"#0d0a26", "#1c1245", "#3a1c66", "#72297f", "#b8458c"};
  Strip sky{Image(sky_width, strip_height)};
  const Vec2 moon{470, 78};
  for (int y = 0; y < strip_height; ++y) {
    for (int x = 0; x < sky_width; ++x) {
      const float away = distance(Vec2(x, y), moon);
      const float level =
          banded(y / 290.f + 0.3f * clamp01(1 - away / 120) * clamp01(1 - away / 120), 20, x, y) * 3.999f;
      Color color = lerp(hues[static_cast<int>(level)], hues[static_cast<int>(level) + 1], repeat(level, 1));
      const float seas = sin(x * 0.17f + 2 * sin(y * 0.13f)) + sin(y * 0.21f + 1.5f * sin(x * 0.11f));
      if (away < 30)
        color = distance(Vec2(x - 7, y + 5), moon) > 31 ? Color("#9d7fc4")
                : seas > 0.8f                           ? Color("#c4a6dc")
                                                        : Color("#e4cdf0");
      sky.image.at(x, y) = color;
    }
  }
  Random random(7);
  for (int star = 0; star < 180; ++star) {
    const int x = random.below(sky_width), y = random.below(150);
    if (distance(Vec2(x, y), moon) > 50) sky.fill(x, y, 1, 1, star % 5 == 0 ? Color("#c9c4f5") : Color("#5a4f9c"));
  }
  for (int cloud = 0; cloud < 24; ++cloud) {
    const int x = cloud == 8 ? 440 : random.below(sky_width), y = 44 + cloud * 6;
    const Color body = lerp("#251650", "#62277a", cloud / 23.f);
    for (int streak = 0; streak < 5; ++streak) {
      const int width = random.whole(40, 120) - 14 * abs(streak - 2), left = x + random.whole(-30, 30);
      sky.fill(left, y + streak * 2, width, 2, body);
      sky.fill(left + 4, y + streak * 2 + 2, width - 8, 1, lerp(body, "#d95fa8", 0.25f));
    }
  }
  return sky.image;
}

struct District {
  int seed;
  int width;
  Ramp stone;
  Color haze;
  IVec2 widths;
  IVec2 roofs;
  IVec2 gaps;
  IVec2 window;
  /// How far its lights rise above its stone.
  float brightness;
};

struct Tower {
  int x;
  int top;
  int width;
};

Color neon_of(const District& district, Random& random) {
  return lerp(district.stone.base, random.pick(std::array{cyan.base, pink.base, amber.base, cyan.base}),
              district.brightness);
}

void draw_roof(Strip& strip, const District& district, const Tower& tower, Random& random) {
  const int unit = district.window.y, kind = random.below(4), x = tower.x + random.whole(2, tower.width / 2);
  const Ramp& stone = district.stone;
  if (kind < 2) {
    for (int tier = 1; tier <= 2 - kind; ++tier) {
      const int inset = tier * tower.width / 6;
      strip.fill(tower.x + inset, tower.top - tier * unit * 4, tower.width - 2 * inset, unit * 4, stone.base);
      strip.fill(tower.x + inset, tower.top - tier * unit * 4, tower.width - 2 * inset, 1, stone.light);
    }
  } else if (kind == 2) {
    strip.fill(x, tower.top - unit * 5, unit * 4, unit * 4, stone.base);
    strip.fill(x + 1, tower.top - unit * 5 - 1, unit * 4 - 2, 1, stone.light);
    for (const int leg : {1, unit * 4 - 2}) strip.fill(x + leg, tower.top - unit, 1, unit, stone.shade);
  }
  const int mast = random.whole(16, 40), middle = tower.x + tower.width / 2;
  if (kind == 2) return;
  strip.fill(middle, tower.top - mast, 1, mast, stone.base);
  strip.fill(middle - 2, tower.top - mast + 6, 5, 1, stone.base);
  strip.fill(middle, tower.top - mast - 1, 1, 1, lerp(stone.base, alarm.base, 0.8f));
}

void draw_windows(Strip& strip, const District& district, const Tower& tower, Random& random) {
  const IVec2 size = district.window, pitch = size + IVec2(random.whole(1, 2) * (size.x + 1) / 2, size.y);
  const Color glow = neon_of(district, random);
  const int columns = (tower.width - 6) / pitch.x, left = tower.x + (tower.width - columns * pitch.x) / 2 + 1;
  for (int y = tower.top + 3 * size.y; y < strip_height - 20; y += pitch.y) {
    const float awake = random.chance(0.3f) ? 0.6f : 0.06f;
    if (size.y > 3) strip.fill(tower.x, y + size.y + 1, tower.width - 1, 1, district.stone.shade);
    for (int column = 0; column < columns; ++column) {
      const bool lit = random.chance(awake);
      const Color pane =
          lit ? lerp(district.stone.base, glow, random.chance(0.4f) ? 0.9f : 0.45f) : district.stone.shade;
      strip.fill(left + column * pitch.x, y, size.x, size.y, pane);
      if (lit && size.y > 3) strip.fill(left + column * pitch.x, y, size.x, random.whole(1, 3), lerp(pane, ink, 0.35f));
    }
  }
}

void draw_banner(Strip& strip, const District& district, const Tower& tower, Random& random) {
  const int letter = district.window.y + 2, count = random.whole(3, 5), y = tower.top + random.whole(10, 50);
  const bool upright = random.chance(0.65f) || count * (letter + 2) + 8 > tower.width;
  const int x = upright ? tower.x - letter / 2 : tower.x + 3, run = count * (letter + 2) + 4;
  const IVec2 size = upright ? IVec2(letter + 6, run) : IVec2(run, letter + 6);
  const Color glow = neon_of(district, random);
  strip.fill(x, y, size.x, size.y, lerp(district.stone.base, glow, 0.6f));
  strip.fill(x + 1, y + 1, size.x - 2, size.y - 2, lerp(district.stone.shade, glow, 0.15f));
  for (int index = 0; index < count; ++index) {
    const IVec2 at = IVec2(x + 3, y + 3) + (upright ? IVec2(0, 1) : IVec2(1, 0)) * (index * (letter + 2));
    strip.fill(at.x, at.y + random.below(letter / 2), letter, 1, glow);
    strip.fill(at.x + random.below(letter), at.y, 1, letter, glow);
    strip.fill(at.x + random.below(2) * letter / 2, at.y + letter - 1, letter / 2, 1, glow);
  }
}

void draw_tower(Strip& strip, const District& district, const Tower& tower, Random& random) {
  draw_roof(strip, district, tower, random);
  strip.fill(tower.x, tower.top, tower.width, strip_height, district.stone.base);
  strip.fill(tower.x, tower.top, district.window.x + 1, strip_height, district.stone.shade);
  strip.fill(tower.x + tower.width - 1, tower.top, 1, strip_height, district.stone.light);
  strip.fill(tower.x - 1, tower.top, tower.width + 2, 1, district.stone.light);
  draw_windows(strip, district, tower, random);
  if (district.window.y > 1 && random.chance(0.7f)) draw_banner(strip, district, tower, random);
}

void draw_cable(Strip& strip, IVec2 from, IVec2 to, float sag, Color color) {
  int last = from.y;
  for (int x = from.x; x <= to.x; ++x) {
    const float along = inverse_lerp(from.x, to.x, x);
    const int y = static_cast<int>(lerp(from.y, to.y, along) + 4 * sag * along * (1 - along));
    strip.fill(x, std::min(y, last + 1), 1, std::max(abs(y - last), 1), color);
    last = y;
  }
}

/// The silent mast that the whole ward looks up at.
void draw_spire(Strip& strip, const Ramp& stone) {
  for (int y = 24; y < strip_height; ++y) {
    const int half = (y - 24) * (y - 24) / 2600 + (y > 56 ? 2 : 0);
    strip.fill(200 - half, y, 2 * half + 1, 1, y % 9 == 0 ? stone.shade : stone.base);
    strip.fill(200 + half, y, 1, 1, stone.light);
  }
  for (const IVec2 ring : {IVec2(72, 8), IVec2(96, 15), IVec2(104, 11)}) {
    strip.fill(200 - ring.y, ring.x, 2 * ring.y + 1, 5, stone.base);
    strip.fill(200 - ring.y, ring.x, 2 * ring.y + 1, 1, stone.light);
    for (int x = 2 - ring.y; x < ring.y; x += 3) strip.fill(200 + x, ring.x + 2, 1, 1, crimson.base);
  }
  strip.fill(199, 22, 3, 2, alarm.base);
}

Image draw_district(const District& district) {
  Strip strip{Image(district.width, strip_height)};
  Random random(district.seed);
  if (district.window.y == 1) draw_spire(strip, district.stone);
  std::vector<Tower> towers;
  for (int x = 0; x < district.width - district.widths.x;) {
    const int width = random.whole(district.widths.x, district.widths.y);
    towers.push_back({x, random.whole(district.roofs.x, district.roofs.y), width});
    x += width + random.whole(district.gaps.x, district.gaps.y);
  }
  for (std::size_t index = 1; index < towers.size() && district.window.y > 3; ++index) {
    const Tower &left = towers[index - 1], &right = towers[index];
    const int y = std::max(left.top, right.top);
    for (const int drop : {6, 12})
      draw_cable(strip, {left.x + left.width, y + drop}, {right.x, y + 20 - drop}, drop + 3, district.stone.shade);
  }
  strip.fill(0, district.roofs.y + 50, district.width, strip_height, district.stone.shade);
  for (int x = 0; x < district.width; x += 16) {
    strip.fill(x, district.roofs.y + random.whole(30, 50), 16, 20, district.stone.shade);
  }
  for (const Tower& tower : towers) draw_tower(strip, district, tower, random);
  for (int y = 0; y < strip_height; ++y) {
    for (int x = 0; x < district.width; ++x) {
      Color& color = strip.image.at(x, y);
      if (color.a != 0)
        color = lerp(color, district.haze, banded(inverse_lerp(district.roofs.x + 20, 345, y), 10, x, y));
    }
  }
  return strip.image;
}

}  // namespace

void write_skyline(const std::filesystem::path& folder) {
  write_png(draw_sky(), folder / "sky.png");
  write_png(draw_district(
                {3, 768, {"#37206b", "#402576", "#623a94"}, "#93398a", {14, 34}, {120, 205}, {-4, 6}, {1, 1}, 0.5f}),
            folder / "skyline_far.png");
  write_png(draw_district(
                {12, 896, {"#1f1850", "#281e5e", "#4a3488"}, "#52287a", {30, 58}, {140, 235}, {2, 30}, {2, 2}, 0.65f}),
            folder / "skyline_middle.png");
  write_png(
      draw_district(
          {21, 1024, {"#131135", "#1b1944", "#35306e"}, "#241a50", {60, 104}, {150, 255}, {30, 100}, {4, 5}, 0.55f}),
      folder / "skyline_near.png");
}

}  // namespace metroidvania::art
