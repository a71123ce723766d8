#include "look/posters.hpp"

#include "look/scenery/theme.hpp"
#include "rules/gyms/gyms.hpp"

namespace metroidvania {
namespace {

/// In the art's pixels.
constexpr Vec2 cover_size{384, 216};
constexpr float icon_side = 32;
const DrawOrder over_menus{.layer = layer_count - 1, .z = 1e6f};

void draw_cover_city(Overlay& overlay) {
  const auto layer_at = [&](AssetId picture, Vec2 corner) {
    overlay.image(picture, corner, {.align = Align::top_left, .filter = Filter::nearest});
  };
  layer_at("sky", {-134, -26});
  layer_at("skyline_far", {0, -8});
  layer_at("skyline_middle", {-150, -22});
  for (int wave = 1; wave <= 4; ++wave)
    overlay.ring({200.5f, 15}, wave * wave * 4.f + 6, 0.7f, palette::crimson.faded(0.75f - wave * 0.15f));
  for (int drop = 0; drop < 80; ++drop) {
    const Vec2 at = Vec2(white_noise(drop, 1), white_noise(drop, 2)) * cover_size;
    overlay.line(at, at + Vec2(-1.5f, 8), 0.4f, palette::mist.faded(0.3f));
  }
}

/// Twice as near as the city.
void draw_cover_fight(Overlay& overlay, Assets& assets) {
  constexpr float roof = 98;
  const auto near = overlay.scope({.scale = 2});
  draw_cel(overlay, assets, {"props", "vending_machine"}, {16, roof});
  draw_cel(overlay, assets, {"props", "railing"}, {56, roof});
  for (int column = 0; column < 12; ++column)
    draw_tile(overlay, themes[0], 1 + column * 2 % 3 * 16, {column * tile_size, roof}, {{}, Vec2(tile_size)});
  draw_cel(overlay, assets, {"loader", "telegraph", 0, 0.8f}, {163, roof}, {.facing = -1});
  draw_cel(overlay, assets, {"hero", "air1_active", 0, 0.4f}, {112, roof - 10});
}

void draw_cover(Overlay& overlay, Service<Assets> assets) {
  overlay.set_order(over_menus);
  const Rect window = overlay.visible();
  const float zoom = std::max(window.size().x / cover_size.x, window.size().y / cover_size.y);
  const auto closer = overlay.scope({.at = window.center() - cover_size / 2.f * zoom, .scale = zoom});
  draw_cover_city(overlay);
  draw_cover_fight(overlay, *assets);
  TextStyle title{.size = 50, .align = Align::left, .weight = Weight::bold, .spacing = 0.02f};
  for (const auto& [color, shift] : {std::pair{palette::pink, 1.5f}, {palette::cyan, -1.5f}, {palette::white, 0.f}}) {
    title.color = color;
    overlay.text("DEAD", {18 + shift, 38}, title);
    overlay.text("AIR", {18 + shift, 82}, title);
  }
  const std::array<Vec2, 7> trace{{{118, 84}, {123, 84}, {126, 68}, {132, 99}, {137, 77}, {140, 84}, {164, 84}}};
  overlay.polyline(trace, 2, {.fill = palette::crimson});
}

void draw_icon_poster(Overlay& overlay, Service<Assets> assets) {
  overlay.set_order(over_menus);
  const Rect window = overlay.visible();
  overlay.rect(window.grown(2), {.fill = "#1c1245", .gradient = Gradient::along({0, 1}, "#b8458c")});
  const auto closer =
      overlay.scope({.at = window.center(), .scale = std::min(window.size().x, window.size().y) / icon_side});
  for (const float radius : {13.5f, 16.5f, 19.5f})
    overlay.ring({0, 0}, radius, 1, palette::cyan.faded(1.9f - radius / 11.5f));
  draw_cel(overlay, *assets, {"devices", "portrait"}, {0, 3});
}

/// Draws over a gym, which gives the game's systems a hero to work on.
template <class Draw>
void paint_poster(Studio& studio, Draw draw) {
  studio.game().scene(open_gym);
  studio.game().system("draw_poster", Stage::render, draw);
  studio.settle(0.1);
}

}  // namespace

std::vector<Poster> posters() {
  return {{.name = "cover", .stage = [](Studio& studio) { paint_poster(studio, draw_cover); }},
          {.name = "icon", .stage = [](Studio& studio) { paint_poster(studio, draw_icon_poster); }}};
}

}  // namespace metroidvania
