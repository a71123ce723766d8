#include <algorithm>

#include "look/scenery/scenery.hpp"
#include "rules/round/round.hpp"

namespace slingshot {
namespace {

constexpr float horizon = sea_level + 3.4f;
constexpr float sky_height = 17;

/// Calls `draw(index, x)` for things that stand about `spacing` apart and show this share of the camera's movement.
template <class Draw>
void along_view(Canvas& canvas, float parallax, float spacing, float drift, Draw draw) {
  canvas.set_parallax({parallax, 1});
  const Rect view = canvas.visible();
  const int last = static_cast<int>(std::ceil((view.max.x - drift) / spacing));
  for (int index = static_cast<int>(std::floor((view.min.x - drift) / spacing)) - 1; index <= last; ++index) {
    draw(index, (static_cast<float>(index) + 0.6f * white_noise(index, static_cast<int>(spacing))) * spacing + drift);
  }
}

void draw_sky(Canvas& canvas, const Daylight& day, float clock) {
  const Rect view = canvas.visible().grown(4);
  if (view.max.y > horizon + sky_height) canvas.tile({{view.min.x, horizon + sky_height - 0.2f}, view.max}, day.zenith);
  canvas.rect({{view.min.x, horizon + 5.8f}, {view.max.x, horizon + sky_height}},
              blending(day.sky, day.zenith, {0, 1}));
  canvas.rect({{view.min.x, horizon - 1}, {view.max.x, horizon + 6}}, blending(day.horizon, day.sky, {0, 1}));
  if (day.starry) {
    along_view(canvas, 0.03f, 0.45f, 0, [&](int star, float x) {
      const float twinkle = 0.65f + 0.35f * sin(clock * 2 + x * 9);
      canvas.circle({x, horizon + 4 + 22 * white_noise(star, 1)}, 0.04f + 0.06f * white_noise(star, 2),
                    day.sun.faded(twinkle));
    });
  }
  canvas.set_parallax({0.05f, 1});
  const Vec2 sun{-2, horizon + day.sun_height};
  for (const float radius : {4.4f, 3.2f, 2.3f})
    canvas.circle(sun, radius + 0.08f * sin(clock + radius), day.sun.faded(0.13f));
  canvas.circle(sun, 1.6f, day.sun);
  if (!day.starry) return;
  for (const Vec3 crater : {Vec3(-0.5f, 0.5f, 0.38f), Vec3(0.6f, -0.2f, 0.28f), Vec3(-0.2f, -0.8f, 0.2f)}) {
    canvas.circle(sun + Vec2(crater), crater.z, lerp(day.sun, day.horizon, 0.25f));
  }
}

void draw_cloud(Canvas& canvas, Vec2 at, float size, int seed, Color color, Color underside) {
  const auto placed = canvas.scope({.at = at, .scale = size});
  canvas.rounded_rect({{-2.5f, -0.18f}, {2.7f, 0.6f}}, 0.39f, underside);
  canvas.rounded_rect({{-2.6f, 0}, {2.6f, 0.75f}}, 0.375f, color);
  for (const float x : {-1.4f, -0.3f, 0.75f, 1.6f}) {
    const float radius = 1 - 0.28f * abs(x) + 0.25f * white_noise(seed, static_cast<int>(x * 9));
    canvas.circle({x, radius + 0.02f}, radius, color);
  }
}

/// A hill with a rough outline, standing on `foot`.
void draw_isle(Canvas& canvas, Vec2 foot, Vec2 size, int seed, float bluntness, Color color, Color haze) {
  std::array<Vec2, 13> outline{};
  for (int point = 0; point < 13; ++point) {
    const float across = static_cast<float>(point) / 6 - 1;
    const float height = (1 - pow(abs(across), bluntness)) * (0.8f + 0.2f * white_noise(seed, point));
    outline[point] = foot + Vec2(across, height) * size;
  }
  canvas.polygon(outline, blending(color, lerp(color, haze, 0.35f), {0, -1}));
  // The sunlit flank, from the summit down to the water.
  std::array<Vec2, 9> flank{};
  std::copy_n(outline.begin(), 7, flank.begin());
  flank[7] = foot + Vec2(-0.3f, 0.45f) * size;
  flank[8] = foot + Vec2(-0.15f, 0) * size;
  canvas.polygon(flank, haze.faded(0.16f));
}

void draw_lighthouse(Canvas& canvas, Vec2 foot, const Daylight& day, float clock) {
  const auto placed = canvas.scope({.at = foot});
  const Color red = lerp(palette::coral, day.hills, 0.5f);
  canvas.polygon({{-0.4f, 0}, {0.4f, 0}, {0.24f, 2}, {-0.24f, 2}}, lerp(day.cloud, day.hills, 0.2f));
  canvas.polygon({{-0.35f, 0.65f}, {0.35f, 0.65f}, {0.3f, 1.25f}, {-0.3f, 1.25f}}, red);
  canvas.rect({{-0.2f, 2}, {0.2f, 2.35f}}, palette::gold);
  canvas.line({-0.33f, 2}, {0.33f, 2}, 0.1f, red);
  canvas.triangle({-0.35f, 2.33f}, {0.35f, 2.33f}, {0, 2.7f}, red);
  if (!day.starry) return;
  const float reach = 11 * sin(clock * 0.7f);
  canvas.triangle({0, 2.17f}, {reach, 3.1f}, {reach, 1.3f},
                  blending(palette::gold.faded(0.5f), palette::gold.faded(0), {reach < 0 ? -1 : 1, 0}));
}

void draw_waves(Canvas& canvas, float level, float height, float phase, const Paint& paint, Color crest) {
  constexpr float stride = 0.4f;
  const Rect view = canvas.visible().grown(3);
  std::vector<Vec2> edge;
  for (int point = static_cast<int>(view.min.x / stride); point < static_cast<int>(view.max.x / stride); ++point) {
    const float x = static_cast<float>(point) * stride;
    edge.emplace_back(x, level + height * (sin(x * 1.3f + phase) + 0.5f * sin(x * 0.55f - phase * 0.7f)));
  }
  const std::size_t crest_points = edge.size();
  const float floor = std::min(view.min.y, level - 1);
  edge.insert(edge.end(), {{view.max.x, floor}, {view.min.x, floor}});
  canvas.polygon(edge, paint);
  canvas.polyline(std::span(edge).first(crest_points), 0.13f, {.fill = crest});
}

}  // namespace

const Daylight& daylight_of(const World& world) {
  const Round& round = world.resource<Round>();
  return daylight_of(round.phase == Phase::ending ? level_count - 1 : round.level);
}

const Daylight& daylight_of(int level) {
  static constexpr std::array<Daylight, 4> day{{
      {"#2f8fe0", "#7fcbf0", "#d4f5f2", "#ffffff", "#5d9fc0", "#1fb0c9", "#fff8d0", 9.3f},
      {"#3f8fdc", "#9fdbe6", "#fff0c4", "#fffaf0", "#6a9bb5", "#1ba3b8", "#fff3b0", 7.5f},
      {"#5347a8", "#e87f9c", "#ffc47a", "#ffd0bd", "#8a5c98", "#4a72b5", "#fff0b8", 5.2f},
      {"#141a48", "#3b3a84", "#7e68b2", "#7d7fc0", "#3a3a7c", "#27468c", "#f4f1ff", 10.5f, true},
  }};

  return day[level == level_count ? 3 : std::max(level - 1, 0) * 3 / (level_count - 1)];
}

void draw_distance(Canvas& canvas, const World& world) {
  const Daylight& day = daylight_of(world);
  const float clock = smooth_now(world.time());
  canvas.set_order({.layer = layer::sky});
  draw_sky(canvas, day, clock);
  along_view(canvas, 0.1f, 6, clock * 0.06f, [&](int cloud, float x) {
    const Color color = lerp(day.horizon, day.cloud, 0.5f);
    draw_cloud(canvas, {x, horizon - 0.2f}, 0.9f + white_noise(cloud, 1), cloud, color, color);
  });
  along_view(canvas, 0.25f, 7, clock * 0.22f, [&](int cloud, float x) {
    const float height = (cloud % 2 == 0 ? 5.5f : 9) + 3 * white_noise(cloud, 2) + (cloud % 4 == 2 ? 11.f : 0);
    draw_cloud(canvas, {x, horizon + height}, 0.55f + 0.5f * white_noise(cloud, 3), cloud, day.cloud,
               lerp(day.cloud, day.zenith, 0.25f));
  });
  along_view(canvas, 0.2f, 13, 0, [&](int isle, float x) {
    const Vec2 size{4.5f + 3 * white_noise(isle, 4), 2 + 2.2f * white_noise(isle, 5)};
    draw_isle(canvas, {x, horizon - 0.1f}, size, isle, 1.3f, lerp(day.hills, day.horizon, 0.45f), day.horizon);
  });

  canvas.set_parallax({1, 1});
  const Rect view = canvas.visible().grown(4);
  canvas.rect({{view.min.x, sea_level - 1}, {view.max.x, horizon}},
              blending(day.sea, lerp(day.sea, day.horizon, 0.55f), {0, 1}));
  along_view(canvas, 0.5f, 0.7f, clock * 0.15f, [&](int glint, float x) {
    const float depth = white_noise(glint, 6), half = (0.15f + 0.5f * depth) * (1 + 0.4f * sin(clock * 1.5f + x * 5));
    const float y = horizon - 0.2f - 3 * depth;
    canvas.line({x - half, y}, {x + half, y}, 0.05f + 0.05f * depth, day.sun.faded(0.4f));
  });
  along_view(canvas, 0.45f, 17, 3, [&](int stack, float x) {
    const Vec2 foot{x, horizon - 0.9f};
    canvas.line(foot - Vec2(2.4f, 0), foot + Vec2(3.6f, 0), 0.16f, day.cloud.faded(0.7f));
    draw_isle(canvas, foot + Vec2(2.5f, 0), {0.7f, 1.5f}, stack + 7, 3, day.hills, day.horizon);
    if (stack % 3 == 0) draw_lighthouse(canvas, foot + Vec2(0, 1.7f), day, clock);
    draw_isle(canvas, foot, {2, 2.2f}, stack, 3.5f, day.hills, day.horizon);
  });
  canvas.set_parallax({1, 1});
  draw_waves(canvas, sea_level + 0.45f, 0.12f, 2 - clock * 1.3f, {.fill = shade(day.sea, -0.06f)},
             lerp(day.sea, palette::foam, 0.4f));
}

void draw_surf(Canvas& canvas, const World& world) {
  const Color sea = daylight_of(world).sea;
  const float clock = smooth_now(world.time());
  canvas.set_order({.layer = layer::surf});
  draw_waves(canvas, sea_level, 0.13f, clock * 1.7f, {.fill = shade(sea, -0.14f).faded(0.86f)}, palette::foam);
  canvas.set_parallax({1.2f, 1});
  draw_waves(canvas, sea_level - 1.2f, 0.17f, 4 - clock * 1.2f,
             blending(shade(sea, -0.28f), shade(sea, -0.6f), {0, -1}), lerp(sea, palette::foam, 0.25f));
}

}  // namespace slingshot
