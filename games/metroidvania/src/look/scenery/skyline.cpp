#include "look/scenery/scenery.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

struct Backdrop {
  AssetId picture;
  float width;
  Vec2 parallax;
  /// Carries its last row on downward.
  Color ground;
};

constexpr float backdrop_height = 360;
const std::array<Backdrop, 4> backdrops{{{"sky", 1280, {0.01f, 0.02f}, "#b8458c"},
                                         {"skyline_far", 768, {0.08f, 0.06f}, "#93398a"},
                                         {"skyline_middle", 896, {0.2f, 0.14f}, "#52287a"},
                                         {"skyline_near", 1024, {0.42f, 0.28f}, "#241a50"}}};

void draw_rain(Canvas& canvas, float clock) {
  constexpr int drops = 70;
  canvas.set_parallax({0.7f, 0.7f});
  const Rect seen = canvas.visible().grown(12);
  for (int drop = 0; drop < drops; ++drop) {
    const Vec2 velocity = Vec2(-50, 300) * (0.7f + 0.6f * scatter(drop, 1));
    const Vec2 fallen = Vec2(scatter(drop, 2), scatter(drop, 3)) * seen.size() + velocity * clock - seen.min;
    const Vec2 at = seen.min + Vec2(repeat(fallen.x, seen.size().x), repeat(fallen.y, seen.size().y));
    canvas.line(at, at + velocity * 0.025f, 0.6f, palette::mist.faded(0.22f));
  }
}

}  // namespace

void draw_skyline(Canvas& canvas, const World& world, Service<const Preferences> preferences) {
  // The layers line up when the camera is at the bottom of the section.
  const float resting_y = world.resource<Section>().bounds.max.y - view_size.y / 2;
  canvas.set_order({.layer = layer::skyline});
  for (const Backdrop& backdrop : backdrops) {
    canvas.set_parallax(backdrop.parallax);
    const Rect seen = canvas.visible();
    const float top = std::round(resting_y * backdrop.parallax.y) - view_size.y / 2 - 24, left = -view_size.x / 2;
    const float bottom = top + backdrop_height - 1;
    if (seen.max.y > bottom) canvas.tile({{seen.min.x, bottom}, seen.max}, backdrop.ground);
    for (float x = seen.min.x - repeat(seen.min.x - left, backdrop.width); x < seen.max.x; x += backdrop.width) {
      canvas.image(backdrop.picture, {std::round(x), top}, {.align = Align::top_left, .filter = Filter::nearest});
    }
  }
  if (!preferences->reduced_motion) draw_rain(canvas, clock_of(world));
}

}  // namespace metroidvania
