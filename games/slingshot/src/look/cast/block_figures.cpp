#include "look/cast/figures.hpp"

namespace slingshot {
namespace {

// These lie along x, and `half` is half of their size.

void draw_grain(Canvas& canvas, Vec2 half, int seed) {
  const int rows = static_cast<int>(half.y * 8);
  for (int row = 0; row < rows; ++row) {
    const float y = half.y * ((2 * static_cast<float>(row) + 1) / static_cast<float>(rows) - 1) * 0.8f;
    const float from = -half.x * (0.1f + 0.6f * white_noise(seed, row)),
                to = half.x * (0.1f + 0.6f * white_noise(seed, row + 9));
    canvas.line({from, y}, {to, y}, 0.045f, palette::bark.faded(0.45f));
  }
  for (const float end : {-1.f, 1.f}) canvas.circle({end * (half.x - 0.2f), 0}, 0.055f, shade(palette::bark, -0.3f));
}

void draw_glints(Canvas& canvas, Vec2 half) {
  const Vec2 slant = Vec2(0.7f, 1) * (half.y - 0.13f);
  for (const float width : {0.13f, 0.06f}) {
    const Vec2 at{-half.x * 0.25f + (0.12f - width) * 3.4f, 0};
    canvas.line(at - slant, at + slant, width, palette::white.faded(0.8f));
  }
}

void draw_pits(Canvas& canvas, Vec2 half, int seed) {
  for (int pit = 0; pit < static_cast<int>(3 + 7 * half.x * half.y); ++pit) {
    const Vec2 at = (Vec2(white_noise(seed, pit), white_noise(seed, pit + 40)) * 2.f - 1.f) * (half - 0.18f);
    canvas.ellipse(at, Vec2(1.5f, 1) * (0.03f + 0.16f * half.y * white_noise(seed, pit + 80)),
                   shade(palette::stone, -0.28f));
  }
}

void draw_keg(Canvas& canvas, Vec2 half) {
  canvas.rounded_rect({-half, half}, 0.24f, modeled(color_of(Stuff::powder)));
  for (const float y : {-0.62f * half.y, 0.62f * half.y}) {
    canvas.line({0.05f - half.x, y}, {half.x - 0.05f, y}, 0.15f, outlined("#565c85", 0.05f));
  }
  canvas.polygon({{0.1f, 0.3f}, {-0.19f, -0.05f}, {-0.02f, -0.05f}, {-0.1f, -0.3f}, {0.19f, 0.07f}, {0.02f, 0.07f}},
                 palette::gold);
}

/// A first scratch shows one crack, and there are four or more by the end.
void draw_cracks(Canvas& canvas, Vec2 half, float wear, int seed, Color color) {
  for (int crack = 0; crack < static_cast<int>(std::ceil(wear * (3 + 2 * half.x))); ++crack) {
    const float side = crack % 2 == 0 ? 1 : -1;
    Vec2 at{(repeat(white_noise(seed, 0) + 0.618f * static_cast<float>(crack), 1) * 1.5f - 0.75f) * half.x,
            side * half.y};
    for (int bend = 0; bend < 3; ++bend) {
      const float aside = (bend % 2 == 0 ? 0.2f : -0.16f) * (0.4f + white_noise(seed + crack, bend));
      const Vec2 next{clamp(at.x + aside, -half.x, half.x), at.y - side * half.y * (0.3f + 0.25f * wear)};
      canvas.line(at, next, 0.085f - 0.02f * static_cast<float>(bend), color);
      at = next;
    }
  }
}

}  // namespace

Color color_of(Stuff stuff) {
  constexpr std::array<Color, 4> all{palette::wood, palette::glass, palette::stone, "#d93a3f"};
  return all[static_cast<int>(stuff)];
}

void draw_block(Canvas& canvas, const Block& block, float wear, int seed) {
  if (block.stuff == Stuff::powder) {
    draw_keg(canvas, block.size / 2.f);
    return draw_cracks(canvas, block.size / 2.f, wear, seed, palette::ink);
  }
  const bool upright = block.size.y > block.size.x;
  const auto laid = canvas.scope({.angle = upright ? pi / 2 : 0});
  Vec2 half = (upright ? Vec2(block.size.y, block.size.x) : block.size) / 2.f;
  const bool glass = block.stuff == Stuff::glass;
  Paint paint = modeled(shade(color_of(block.stuff), -0.22f * wear).faded(glass ? 0.8f : 1));
  if (glass) paint.stroke = "#1f6f96";
  canvas.rounded_rect(Rect{-half, half}.grown(-0.015f), block.round ? half.x : 0.08f + 0.12f * wear, paint);
  if (block.round) {
    canvas.arc({}, half.x * 0.8f, 1.5f, 2.6f, 0.1f, palette::paper.faded(0.5f));
    half *= 0.7f;
  } else {
    canvas.line({0.16f - half.x, half.y - 0.11f}, half - Vec2(0.16f, 0.11f), 0.055f, palette::paper.faded(0.5f));
  }
  if (block.stuff == Stuff::wood) draw_grain(canvas, half, seed);
  if (block.stuff == Stuff::stone) draw_pits(canvas, half, seed);
  if (glass) draw_glints(canvas, half);
  draw_cracks(canvas, half, wear, seed, paint.stroke);
}

}  // namespace slingshot
