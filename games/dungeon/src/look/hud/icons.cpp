#include "look/hud/icons.hpp"

#include "look/cast/figures.hpp"

namespace dungeon {
namespace {

void draw_winged_boot(Canvas& canvas) {
  canvas.polygon({{-4, -10}, {4, -10}, {4, 1}, {11, 4}, {11, 9}, {-5, 9}}, modeled("#d98a4a", 1.8f));
  canvas.line({-4, -9}, {4, -9}, 4, outlined(palette::gold, 1.4f));
  canvas.polygon({{-1, 1}, {-13, -7}, {-11, -2}, {-14, -1}, {-10, 2}, {-11, 4}, {-4, 5}},
                 outlined(palette::white, 1.4f));
}

void draw_arrow(Canvas& canvas, float angle, float length, Color color) {
  const auto turned = canvas.scope({.angle = angle});
  canvas.polygon(
      {{0, -1.8f}, {length - 7, -1.8f}, {length - 8, -5}, {length, 0}, {length - 8, 5}, {length - 7, 1.8f}, {0, 1.8f}},
      outlined(color, 1.5f));
}

}  // namespace

void draw_heart(Canvas& canvas, Vec2 at, float size) {
  const auto placed = canvas.scope({.at = at, .scale = size});
  std::array<Vec2, 28> outline{};
  for (std::size_t corner = 0; corner < outline.size(); ++corner) {
    const float t = corner * tau / outline.size();
    outline[corner] = {10.5f * sin(t) * sin(t) * sin(t), -8.4f * cos(t) + 3.2f * cos(2 * t) + 1.3f * cos(3 * t) - 1};
  }
  canvas.polygon(outline, modeled(palette::blood));
  canvas.ellipse({-5, -4.5f}, {2.2f, 1.6f}, palette::paper);
}

void draw_skull(Canvas& canvas, Vec2 at, float size) {
  const auto placed = canvas.scope({.at = at, .scale = size});
  canvas.rounded_rect({{-5, 0}, {5, 9}}, 2, outlined(palette::bone, 1.6f));
  canvas.ellipse({0, -2}, {9, 7.8f}, outlined(palette::bone, 1.6f));
  canvas.rect({{-4.2f, 2}, {4.2f, 7.5f}}, palette::bone);
  for (const float side : {-1.f, 1.f}) {
    canvas.circle({side * 3.7f, -1}, 2.5f, palette::ink);
    canvas.line({side * 1.6f, 6}, {side * 1.6f, 8.5f}, 1, palette::ink);
  }
  canvas.triangle({0, 1.4f}, {-1.3f, 4}, {1.3f, 4}, palette::ink);
}

void draw_gem(Canvas& canvas, Vec2 at, float size) {
  const auto placed = canvas.scope({.at = at, .scale = size});
  canvas.polygon({{-5, -7}, {5, -7}, {10, -1.5f}, {0, 9.5f}, {-10, -1.5f}}, modeled(palette::gold, 1.6f));
  canvas.polygon({{0, -6}, {4, -1.5f}, {0, 7}, {-4, -1.5f}}, palette::paper.faded(0.7f));
}

void draw_relic(Canvas& canvas, Treasure treasure, Vec2 at, float size) {
  const auto placed = canvas.scope({.at = at, .scale = size});
  switch (treasure) {
    case Treasure::heart:
      draw_heart(canvas, {}, 1);
      break;
    case Treasure::boots:
      draw_winged_boot(canvas);
      break;
    case Treasure::trigger:
      canvas.polygon({{5, -12}, {-8, 2}, {-1, 2}, {-4, 12}, {8, -3}, {1.5f, -3}}, modeled(palette::gold, 1.8f));
      break;
    case Treasure::piercing: {
      canvas.ring({}, 6, 3.6f, outlined(palette::bone, 1.4f));
      const auto from_tail = canvas.scope({.at = {-9, 9}});
      draw_arrow(canvas, -pi / 4, 29, palette::mint);
      break;
    }
    case Treasure::fan: {
      const auto from_tail = canvas.scope({.at = {0, 10}});
      for (const float turn : {-0.62f, 0.62f, 0.f}) draw_arrow(canvas, turn - pi / 2, 21, palette::sky);
      break;
    }
    case Treasure::blade: {
      const auto from_hilt = canvas.scope({.at = {-8, 8}, .angle = -pi / 4, .scale = 0.75f});
      draw_knife(canvas, true);
      break;
    }
  }
}

}  // namespace dungeon
