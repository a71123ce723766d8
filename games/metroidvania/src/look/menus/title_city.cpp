// The title has a view of its own, in front of the section that waits behind it.

#include "look/menus/menus.hpp"
#include "look/sprites.hpp"

namespace metroidvania {
namespace {

struct TitleLayer {
  AssetId picture;
  float width;
  /// Pixels a second.
  float drift;
};

constexpr std::array<TitleLayer, 4> title_layers{
    {{"sky", 1280, 0.6f}, {"skyline_far", 768, 1.5f}, {"skyline_middle", 896, 3}, {"skyline_near", 1024, 6}}};

/// The hero on the edge of a roof, looking over the city.
void draw_lookout(Canvas& canvas, Assets& assets, float clock) {
  constexpr Vec2 edge{92, 292};
  canvas.tile({{0, edge.y}, {edge.x - 6, view_size.y}}, palette::ink);
  canvas.tile({{0, edge.y}, edge + Vec2(0, 7)}, palette::night);
  canvas.tile({{0, edge.y}, edge + Vec2(0, 1)}, palette::slate);
  canvas.tile(Rect::at({16, edge.y - 92}, {2, 92}), palette::ink);
  for (const float arm : {8.f, 13.f, 18.f}) {
    canvas.tile(Rect::around({17, edge.y - 100 + 2 * arm}, {arm + 2, 1}), palette::ink);
  }
  const Color beacon = palette::crimson.faded(0.6f + 0.4f * sin(clock * 3));
  canvas.circle({17, edge.y - 93}, 3, {.fill = beacon, .softness = 3, .blend = Blend::add});
  draw_cel(canvas, assets, {"hero", "idle", clock}, edge - Vec2(26, 0));
}

void draw_title_rain(Canvas& canvas, Vec2 size, float clock) {
  for (int drop = 0; drop < 80; ++drop) {
    const Vec2 velocity = Vec2(-50, 300) * (0.7f + 0.6f * white_noise(drop, 1));
    const Vec2 fallen = Vec2(white_noise(drop, 2), white_noise(drop, 3)) * size + velocity * clock;
    const Vec2 at{repeat(fallen.x, size.x), repeat(fallen.y, size.y)};
    canvas.line(at, at + velocity * 0.025f, 0.6f, palette::mist.faded(0.25f));
  }
}

}  // namespace

void show_title_city(Ui& ui) {
  const bool still = ui.service<Preferences>().reduced_motion;
  ui.custom(underlay, [assets = &ui.service<Assets>(), screen = ui.size(), still, clock = still ? 0 : ui.time()](
                          Canvas& canvas, const Rect&) {
    const float scale = screen.y / view_size.y;
    const Vec2 size = screen / scale;
    const auto in_art_pixels = canvas.scope({.scale = scale});
    canvas.tile({{}, size}, palette::ink);
    for (const TitleLayer& layer : title_layers) {
      const float left = -repeat(layer.drift * clock, layer.width);
      for (int copy = 0; static_cast<float>(copy) * layer.width + left < size.x; ++copy) {
        canvas.image(layer.picture, {left + static_cast<float>(copy) * layer.width, 0},
                     {.align = Align::top_left, .filter = Filter::nearest});
      }
    }
    canvas.rect(Rect{{}, size}.grown(2),
                {.fill = palette::ink.faded(0.5f), .gradient = Gradient::along({0, 1}, palette::ink.faded(0.1f))});
    draw_lookout(canvas, *assets, clock);
    if (!still) draw_title_rain(canvas, size, clock);
  });
}

}  // namespace metroidvania
