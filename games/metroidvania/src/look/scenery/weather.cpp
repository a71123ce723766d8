#include "look/scenery/scenery.hpp"
#include "look/scenery/theme.hpp"

namespace metroidvania {
namespace {

/// Where something that drifts for ever is now, brought back into view.
Vec2 drifted(const Rect& seen, int index, Vec2 travel) {
  const Vec2 gone = Vec2(white_noise(index, 2), white_noise(index, 3)) * seen.size() + travel - seen.min;
  return seen.min + Vec2(repeat(gone.x, seen.size().x), repeat(gone.y, seen.size().y));
}

void draw_rain(Canvas& canvas, float clock) {
  constexpr int drops = 70;
  // Behind the facades, so that it never rains indoors.
  canvas.set_order({.layer = layer::skyline, .z = 1});
  canvas.set_parallax({0.7f, 0.7f});
  for (int drop = 0; drop < drops; ++drop) {
    const Vec2 velocity = Vec2(-50, 300) * (0.7f + 0.6f * white_noise(drop, 1));
    const Vec2 at = drifted(canvas.visible().grown(12), drop, velocity * clock);
    canvas.line(at, at + velocity * 0.025f, 0.6f, palette::mist.faded(0.22f));
  }
}

/// It gathers under a roof, falls, and splashes on whatever is below.
void draw_drip(Canvas& canvas, const SectionDef& section, IVec2 cell, float clock) {
  constexpr float gathering_seconds = 0.8f, gravity = 520, splash_seconds = 0.25f;
  constexpr int longest_fall = 30;
  constexpr Color water = "#a0f5d8";
  int ground = cell.y;
  while (ground < cell.y + longest_fall && section.shape_at({cell.x, ground}) == TileShape::empty) ++ground;
  const float roll = white_noise(cell.y, cell.x), height = (ground - cell.y) * tile_size;
  const float seconds = repeat(clock + 9 * roll, 2.6f + 2 * roll) - gathering_seconds;
  const float landed = seconds - std::sqrt(2 * height / gravity);
  const Vec2 top = Vec2(cell) * tile_size + Vec2(std::round(3 + 10 * roll), 0);
  if (seconds < 0) return canvas.tile(Rect::at(top, {1, 3 + 3 * seconds}), water.faded(0.7f));
  if (landed < 0)
    return canvas.tile(Rect::at(top + Vec2(0, gravity * seconds * seconds / 2), {1, 2 + 4 * seconds}),
                       water.faded(0.7f));
  if (landed > splash_seconds || ground == cell.y + longest_fall) return;
  const float share = landed / splash_seconds;
  for (const float side : {-7.f, -3.f, 4.f, 8.f}) {
    const Vec2 at = top + Vec2(side * share, height - 1 - (11 - abs(side)) * sin(pi * share));
    canvas.tile(Rect::at(at, Vec2(1)), water.faded(1 - share / 2));
  }
}

void draw_drips(Canvas& canvas, const SectionDef& section, float clock) {
  const IVec2 first(canvas.visible().min / tile_size), last(canvas.visible().max / tile_size);
  canvas.set_order({.layer = layer::props, .z = 2});
  for (int x = first.x; x <= last.x; ++x) {
    if (white_noise(x, 17) > 0.25f) continue;
    for (int y = first.y - 16; y <= last.y; ++y) {
      if (section.shape_at({x, y - 1}) == TileShape::solid && section.shape_at({x, y}) == TileShape::empty)
        draw_drip(canvas, section, {x, y}, clock);
    }
  }
}

void draw_motes(Canvas& canvas, float clock) {
  constexpr int motes = 44;
  canvas.set_order({.layer = layer::props, .z = -1});
  canvas.set_parallax({0.8f, 0.8f});
  for (int mote = 0; mote < motes; ++mote) {
    const float roll = white_noise(mote, 1), wander = sin(clock * (0.4f + roll) + mote);
    const Vec2 at = drifted(canvas.visible().grown(8), mote, {4 * clock + 9 * wander, -(5 + 12 * roll) * clock});
    const Color color = mote % 4 == 0 ? palette::cyan : Color("#ffa0e0");
    canvas.tile(Rect::at(at, Vec2(roll > 0.75f ? 2 : 1)), color.faded(0.5f + 0.4f * wander));
    if (roll > 0.75f) canvas.circle(at + 1.f, 3, {.fill = color.faded(0.16f), .softness = 3, .blend = Blend::add});
  }
}

}  // namespace

void draw_weather(Canvas& canvas, const World& world, Service<const Preferences> preferences) {
  if (preferences->reduced_motion) return;
  switch (area_of(world)) {
    case Area::transit:
      return draw_rain(canvas, smooth_now(world.time()));
    case Area::floodworks:
      return draw_drips(canvas, *section_of(world), smooth_now(world.time()));
    case Area::spire:
      return draw_motes(canvas, smooth_now(world.time()));
  }
}

}  // namespace metroidvania
