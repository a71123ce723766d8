// Each is drawn from -10 to 10.

#include "look/menus/icons.hpp"

namespace metroidvania {
namespace {

void icon_stroke(Canvas& canvas, std::initializer_list<Vec2> points, Color color, float width = 2.6f) {
  canvas.polyline(std::span(points), width, {.fill = color});
}

void icon_diamond(Canvas& canvas, float radius, Color color) {
  canvas.polygon({{0, -radius}, {radius, 0}, {0, radius}, {-radius, 0}}, color);
}

void draw_icon_shape(Canvas& canvas, Icon icon, Color color) {
  const Color hole = palette::ink.faded(color.a / 255.f);
  switch (icon) {
    case Icon::scrip:
      canvas.polygon({{0, -10}, {8.5f, -5}, {8.5f, 5}, {0, 10}, {-8.5f, 5}, {-8.5f, -5}}, color);
      return canvas.rect({{-1.5f, -5}, {1.5f, 5}}, hole);
    case Icon::module:
      for (const float pin : {-4.5f, 0.f, 4.5f}) {
        canvas.rect(Rect::around({pin, 0}, {2, 20}), color);
        canvas.rect(Rect::around({0, pin}, {20, 2}), color);
      }
      canvas.rect({{-7, -7}, {7, 7}}, color);
      return canvas.rect({{-3, -3}, {3, 3}}, hole);
    case Icon::health:
      canvas.rect({{-3, -9}, {3, 9}}, color);
      return canvas.rect({{-9, -3}, {9, 3}}, color);
    case Icon::energy:
      return canvas.polygon({{3, -10}, {-7, 2}, {-1, 2}, {-3, 10}, {7, -2}, {1, -2}}, color);
    case Icon::message:
      canvas.rect({{-9, -7}, {9, 7}}, color);
      return icon_stroke(canvas, {{-6.5f, -4}, {0, 1.5f}, {6.5f, -4}}, hole, 2);
    case Icon::objective:
      icon_diamond(canvas, 10, color);
      icon_diamond(canvas, 6.5f, hole);
      return icon_diamond(canvas, 3.5f, color);
    case Icon::done:
      return icon_stroke(canvas, {{-7, 0}, {-2, 6}, {8, -6}}, color, 3.4f);
    case Icon::to_do:
      return canvas.rect({{-6, -6}, {6, 6}}, {.stroke = color, .stroke_width = 2});
    case Icon::hero:
      canvas.circle({}, 10, palette::white.faded(color.a / 255.f));
      return canvas.circle({}, 7, color);
    case Icon::checkpoint:
      canvas.rect({{-6, -9}, {-3, 10}}, color);
      return canvas.triangle({-3, -9}, {9, -3}, {-3, 3}, color);
    case Icon::terminal:
      canvas.rect({{-9, -9}, {9, 5}}, color);
      canvas.rect({{-5, 7}, {5, 10}}, color);
      return icon_stroke(canvas, {{-4, -5.5f}, {0, -2}, {-4, 1.5f}}, hole, 2.2f);
    case Icon::exit:
      return canvas.polygon({{-6, -9}, {9, 0}, {-6, 9}, {-2, 0}}, color);
    case Icon::lock:
      canvas.ring({0, -3.5f}, 4.8f, 2.6f, color);
      canvas.rect({{-8, -2}, {8, 9}}, color);
      return canvas.rect({{-1.3f, 1}, {1.3f, 6}}, hole);
    case Icon::pin:
      canvas.circle({0, -3.5f}, 6.5f, color);
      canvas.triangle({-5.6f, 0}, {5.6f, 0}, {0, 10}, color);
      return canvas.circle({0, -3.5f}, 2.5f, hole);
    case Icon::slot:
      canvas.polygon({{-8, -9}, {4, -9}, {8, -5}, {8, 9}, {-8, 9}}, color);
      for (const float x : {-5.f, -1.5f, 2.f}) canvas.rect(Rect::at({x, -6.5f}, {2, 5}), hole);
      return;
    case Icon::warning:
      canvas.triangle({0, -10}, {10.5f, 9}, {-10.5f, 9}, color);
      canvas.rect({{-1.2f, -3}, {1.2f, 3}}, hole);
      return canvas.rect({{-1.2f, 4.6f}, {1.2f, 7}}, hole);
    case Icon::tether:
      icon_stroke(canvas, {{-9, 9}, {6, -6}}, color, 2);
      return icon_stroke(canvas, {{-3, -5}, {1, -8}, {8, -8}, {8, -1}, {5, 3}}, color);
    case Icon::thrusters:
      icon_stroke(canvas, {{-8, -1}, {0, -8}, {8, -1}}, color, 3);
      return icon_stroke(canvas, {{-8, 8}, {0, 1}, {8, 8}}, color, 3);
    case Icon::claws:
      for (const float x : {-6.f, 0.f, 6.f})
        canvas.polygon({{x + 4, -10}, {x + 1.5f, 1}, {x - 4, 10}, {x - 2, -1}}, color);
      return;
    case Icon::rail:
      canvas.polygon({{-10, -1.6f}, {5, -1.6f}, {5, -4}, {11, 0}, {5, 4}, {5, 1.6f}, {-10, 1.6f}}, color);
      for (const float x : {-7.f, -2.5f, 2.f}) icon_stroke(canvas, {{x + 1, -7}, {x - 1, 7}}, color, 1.8f);
      return;
    case Icon::arc:
      for (const float side : {-1.f, 1.f}) canvas.circle(Vec2(7.5f, -6) * side, 3, color);
      return icon_stroke(canvas, {{-7.5f, 6}, {-3, -4}, {3, 4}, {7.5f, -6}}, color, 2.2f);
  }
}

}  // namespace

void draw_icon(Canvas& canvas, Icon icon, Vec2 middle, float radius, Color color) {
  const auto placed = canvas.scope({.at = middle, .scale = radius / 10});
  draw_icon_shape(canvas, icon, color);
}

}  // namespace metroidvania
