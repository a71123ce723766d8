#include "look/scenery/scenery.hpp"
#include "look/scenery/theme.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

struct Backdrop {
  AssetId picture;
  Vec2 size;
  Vec2 parallax;
  /// Of the skyline: carries its last row on downward.
  Color ground = transparent;
};

const std::array<Backdrop, 4> skyline{{{"sky", {1280, 360}, {0.01f, 0.02f}, "#b8458c"},
                                       {"skyline_far", {768, 360}, {0.08f, 0.06f}, "#93398a"},
                                       {"skyline_middle", {896, 360}, {0.2f, 0.14f}, "#52287a"},
                                       {"skyline_near", {1024, 360}, {0.42f, 0.28f}, "#241a50"}}};
const Backdrop cistern{"flood_far", {512, 384}, {0.12f, 0.12f}}, waterfall{"flood_fall", {28, 128}, {0.2f, 0.2f}},
    vaults{"flood_middle", {720, 576}, {0.3f, 0.3f}}, mains{"flood_near", {896, 640}, {0.55f, 0.55f}};
const std::array<Backdrop, 3> caverns{{{"spire_far", {640, 512}, {0.1f, 0.1f}},
                                       {"spire_middle", {768, 640}, {0.28f, 0.28f}},
                                       {"spire_near", {1024, 768}, {0.52f, 0.52f}}}};
const ImageStyle from_corner{.align = Align::top_left, .filter = Filter::nearest};

/// Visits the corner of each cell in view, of a grid that has one corner at `origin`.
template <class Visit>
void each_repeat(const Rect& seen, Vec2 origin, Vec2 pitch, Visit visit) {
  const Vec2 first = origin + floor((seen.min - origin) / pitch) * pitch;
  for (float y = first.y; y < seen.max.y; y += pitch.y) {
    for (float x = first.x; x < seen.max.x; x += pitch.x) visit(Vec2(x, y));
  }
}

void draw_skyline(Canvas& canvas, const World& world) {
  // The layers line up when the camera is at the bottom of the section.
  const float resting_y = world.resource<Section>().bounds.max.y - view_size.y / 2;
  for (const Backdrop& backdrop : skyline) {
    canvas.set_parallax(backdrop.parallax);
    const Rect seen = canvas.visible();
    const float top = std::round(resting_y * backdrop.parallax.y) - view_size.y / 2 - 24;
    const float bottom = top + backdrop.size.y - 1;
    if (seen.max.y > bottom) canvas.tile({{seen.min.x, bottom}, seen.max}, backdrop.ground);
    each_repeat({{seen.min.x, top}, {seen.max.x, bottom}}, {-view_size.x / 2, top}, backdrop.size,
                [&](Vec2 corner) { canvas.image(backdrop.picture, corner, from_corner); });
  }
}

void draw_tiled(Canvas& canvas, const Backdrop& backdrop, Vec2 origin) {
  canvas.set_parallax(backdrop.parallax);
  each_repeat(canvas.visible(), origin, backdrop.size,
              [&](Vec2 corner) { canvas.image(backdrop.picture, corner, from_corner); });
}

void draw_floodworks(Canvas& canvas, Assets& assets, Vec2 origin, float clock) {
  constexpr float fall_spacing = 384, fall_speed = 110;
  constexpr Vec2 ripples{64, 288};
  draw_tiled(canvas, cistern, origin);
  canvas.set_parallax(waterfall.parallax);
  const float fallen = std::round(repeat(clock * fall_speed, waterfall.size.y));
  each_repeat(canvas.visible(), origin + Vec2(0, fallen), {fall_spacing, waterfall.size.y},
              [&](Vec2 corner) { canvas.image(waterfall.picture, corner, from_corner); });
  draw_tiled(canvas, vaults, origin);
  each_repeat(canvas.visible().grown(ripples.x), origin + Vec2(0, 44), ripples, [&](Vec2 foot) {
    draw_cel(canvas, assets, {"water", "caustics", clock}, foot, {.tint = "#ffffff50", .blend = Blend::add});
  });
  draw_tiled(canvas, mains, origin);
}

}  // namespace

void draw_backdrop(Canvas& canvas, const World& world, Service<Assets> assets) {
  const SectionDef* section = section_of(world);
  canvas.set_order({.layer = layer::skyline});
  if (section == nullptr || section->area == Area::transit) return draw_skyline(canvas, world);
  // So that each section looks onto a different part of its area.
  const Vec2 origin = Vec2(section->atlas) * -5.f;
  if (section->area == Area::floodworks) return draw_floodworks(canvas, *assets, origin, smooth_now(world.time()));
  for (const Backdrop& backdrop : caverns) draw_tiled(canvas, backdrop, origin);
}

}  // namespace metroidvania
