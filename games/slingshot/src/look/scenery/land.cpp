#include "look/scenery/scenery.hpp"
#include "rules/pieces/pieces.hpp"

namespace slingshot {
namespace {

/// Calls `visit(from, to, grassy)` for each edge. A grassy one faces up, and goes from left to right.
template <class Visit>
void each_edge(const Land& land, Visit visit) {
  Vec2 middle{};
  for (const Vec2 corner : land.corners) middle += corner / static_cast<float>(land.corners.size());
  for (int corner = 0; corner < land.corners.size(); ++corner) {
    const Vec2 from = land.corners[corner], to = land.corners[(corner + 1) % land.corners.size()];
    const Vec2 left = from.x < to.x ? from : to, right = from.x < to.x ? to : from;
    const bool grassy = direction(right - left).x > 0.6f && cross(right - left, middle - left) < 0;
    visit(grassy ? left : from, grassy ? right : to, grassy);
  }
}

/// The rock's left and right at a height.
Vec2 span_at(const Land& land, float y) {
  Vec2 span{1e6f, -1e6f};
  each_edge(land, [&](Vec2 from, Vec2 to, bool) {
    if ((from.y < y) == (to.y < y)) return;
    const float x = remap(y, from.y, to.y, from.x, to.x);
    span = {std::min(span.x, x), std::max(span.y, x)};
  });
  return span;
}

/// Courses of boulders, which also break up the straight sides.
void draw_rock(Canvas& canvas, const Land& land, int seed) {
  constexpr float course = 0.8f;
  canvas.polygon(std::span(land.corners), outlined(shade(palette::rock, -0.5f)));
  float top = -1e6f;
  for (const Vec2 corner : land.corners) top = std::max(top, corner.y);
  for (int row = 0;; ++row) {
    const float y = top - 0.15f - course * static_cast<float>(row);
    const Vec2 upper = span_at(land, y - 0.1f), lower = span_at(land, y - course / 2);
    if (lower.x > lower.y) return;
    float x = std::max(upper.x, lower.x) - 0.22f * white_noise(seed, row);
    const float end = std::min(upper.y, lower.y) + 0.22f * white_noise(seed, row + 50);
    for (int stone = 0; x < end; ++stone) {
      float next = x + 1 + 1.9f * white_noise(seed + row, stone);
      if (next > end - 0.7f) next = end;
      const Color color = shade(palette::rock, 0.24f * white_noise(seed - row, stone) - 0.1f);
      Paint paint = modeled(color, 0.06f);
      paint.stroke = shade(palette::rock, -0.6f);
      canvas.rounded_rect({{x, y - course - 0.12f * white_noise(stone, row)}, {next, y}}, 0.26f, paint);
      canvas.line({x + 0.25f, y - 0.2f}, {lerp(x, next, 0.55f), y - 0.2f}, 0.07f, shade(color, 0.3f));
      x = next;
    }
  }
}

// These two lie along x, from 0 to `width`.

void draw_plants(Canvas& canvas, float width, int seed, float clock) {
  for (int plant = 0; plant < static_cast<int>(width * 1.3f); ++plant) {
    const Vec2 root{0.3f + (width - 0.6f) * white_noise(seed, plant), -0.1f};
    const float sway = 0.06f * sin(clock * 2 + root.x), height = 0.35f + 0.3f * white_noise(seed, plant + 70);
    for (const float lean : {-0.18f, 0.f, 0.18f}) {
      canvas.triangle(root + Vec2(lean / 2 - 0.07f, 0), root + Vec2(lean / 2 + 0.07f, 0),
                      root + Vec2(lean + sway, height - abs(lean) / 2), shade(palette::grass, -0.25f));
    }
    if (plant % 3 != 0) continue;
    canvas.circle(root + Vec2(sway, height), 0.12f, plant % 2 == 0 ? "#ff9ec7" : palette::paper);
    canvas.circle(root + Vec2(sway, height), 0.045f, palette::gold);
  }
}

void draw_turf(Canvas& canvas, float width, int seed) {
  const int lobes = static_cast<int>(width / 0.5f) + 1;
  for (const Paint& paint : {outlined(palette::ink, 2 * line_width), Paint{.fill = shade(palette::grass, -0.2f)}}) {
    canvas.line({0, -0.22f}, {width, -0.22f}, 0.36f, paint);
    for (int lobe = 0; lobe <= lobes; ++lobe) {
      const float x = lerp(0.1f, width - 0.1f, static_cast<float>(lobe) / static_cast<float>(lobes));
      canvas.circle({x, -0.36f - 0.14f * white_noise(seed, lobe)}, 0.29f, paint);
    }
  }
  canvas.line({0, -0.2f}, {width, -0.2f}, 0.32f, palette::grass);
  canvas.line({0.1f, -0.11f}, {width - 0.1f, -0.11f}, 0.08f, shade(palette::grass, 0.4f));
}

}  // namespace

void draw_land(Canvas& canvas, const World& world) {
  world.each([&](const Transform& transform, const Land& land) {
    const auto placed = canvas.scope({.at = transform.xy(), .angle = angle_z(transform.rotation)});
    const int seed = seed_of(transform.xy());
    canvas.set_order({.layer = layer::land});
    draw_rock(canvas, land, seed);
    canvas.set_order({.layer = layer::land, .z = 1});
    each_edge(land, [&](Vec2 left, Vec2 right, bool grassy) {
      if (!grassy) return;
      const auto along = canvas.scope({.at = left, .angle = angle_of(right - left)});
      draw_plants(canvas, distance(left, right), seed, smooth_now(world.time()));
      draw_turf(canvas, distance(left, right), seed);
    });
  });
}

}  // namespace slingshot
