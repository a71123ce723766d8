#include "look/menus/heraldry.hpp"

#include "rules/combat/fighter.hpp"

namespace commander::heraldry {
namespace {

void draw_heron(Canvas& canvas, Color color) {
  canvas.polygon({{-9, 4.5f}, {-4, -1.5f}, {1, -2.6f}, {3.6f, -0.6f}, {1.6f, 2.6f}, {-3, 4}}, color);
  const Vec2 neck[] = {{2.2f, -1}, {3.4f, -2.8f}, {1.6f, -5.6f}, {1.8f, -7.8f}, {3.4f, -8.4f}};
  canvas.polyline(neck, 1.7f, {.fill = color});
  canvas.triangle({3.4f, -9.3f}, {9.5f, -7.4f}, {3.4f, -7.5f}, color);
  canvas.line({2, -8.8f}, {-1.6f, -8.4f}, 0.5f, color);
  canvas.line({-0.4f, 3}, {-0.4f, 10}, 0.8f, color);
  canvas.line({-1.8f, 3}, {-3.6f, 6.6f}, 0.7f, color);
  canvas.line({-3.6f, 6.6f}, {1.2f, 7.2f}, 0.7f, color);
}

}  // namespace

Emblem emblem_of(Weapon weapon) {
  return weapon == Weapon::bow ? Emblem::bow : weapon == Weapon::spear ? Emblem::spear : Emblem::sword;
}

Emblem emblem_of(Kind kind) { return kind == Kind::commander ? Emblem::heron : emblem_of(spec_of(kind).weapon); }

void draw_emblem(Canvas& canvas, Emblem emblem, Vec2 at, float size, Color color) {
  const bool leans = emblem == Emblem::sword;
  const auto placed = canvas.scope({.at = at, .angle = leans ? pi / 4 : 0, .scale = size / 20});
  switch (emblem) {
    case Emblem::heron:
      return draw_heron(canvas, color);
    case Emblem::sword:
      canvas.polygon({{0, -13}, {2, -10}, {2, 5}, {-2, 5}, {-2, -10}}, color);
      canvas.line({-4.5f, 5}, {4.5f, 5}, 2, color);
      return canvas.line({0, 5}, {0, 10.5f}, 2.2f, color);
    case Emblem::spear:
      canvas.polygon({{0, -11}, {3.6f, -4}, {0, -1}, {-3.6f, -4}}, color);
      return canvas.line({0, -3}, {0, 10}, 1.8f, color);
    case Emblem::bow:
      canvas.arc({-7, 0}, 10.5f, -1.1f, 1.1f, 2.2f, color);
      canvas.line({-2.3f, -9.3f}, {-2.3f, 9.3f}, 0.9f, color);
      canvas.line({-7, 0}, {6, 0}, 1.3f, color);
      return canvas.triangle({10, 0}, {5.5f, -2.6f}, {5.5f, 2.6f}, color);
    case Emblem::shield:
      return canvas.polygon({{0, -9.5f}, {8, -7}, {7, 3}, {0, 10}, {-7, 3}, {-8, -7}}, color);
    case Emblem::rush:
      for (const float x : {-9.f, -1.f}) {
        canvas.polygon({{x, -8}, {x + 4, -8}, {x + 11, 0}, {x + 4, 8}, {x, 8}, {x + 7, 0}}, color);
      }
      return;
    case Emblem::breath:
      canvas.line({-9, -2}, {3, -2}, 2, color);
      canvas.arc({3, -5.5f}, 3.5f, -pi, pi / 2, 2, color);
      canvas.line({-9, 2.5f}, {6, 2.5f}, 2, color);
      canvas.arc({6, 5.5f}, 3, -pi / 2, pi * 0.8f, 2, color);
      return canvas.line({-7, 7}, {-2, 7}, 2, color);
    case Emblem::horn:
      return canvas.polygon(
          {{-10, -2}, {-5, 1.5f}, {0, 1}, {3, -3}, {3, -9}, {11, -4}, {8, 2}, {3, 6.5f}, {-4, 6}, {-10, 0}}, color);
    case Emblem::flag:
      canvas.line({-6, -9}, {-6, 10}, 2, color);
      return canvas.polygon({{-6, -9}, {9, -9}, {5, -4}, {9, 1}, {-6, 1}}, color);
  }
}

void draw_banner(Canvas& canvas, const Rect& box, Team team, Kind kind, float strength, bool selected) {
  const auto placed = canvas.scope({.at = box.center(), .scale = box.size().y / 38});
  const bool ours = team == Team::ours, leads = kind == Kind::commander;
  canvas.polygon({{-13, -13}, {13, -13}, {13, 19}, {0, 13}, {-13, 19}}, {.fill = leads  ? gold
                                                                                 : ours ? blue
                                                                                        : blood,
                                                                         .stroke = selected ? cream : ink,
                                                                         .stroke_width = selected ? 3 : 1.5f});
  draw_emblem(canvas, emblem_of(kind), {}, 19, leads ? navy : selected ? gold : cream);
  draw_meter(canvas, {{-15, -19}, {15, -13}}, strength, strength < 0.35f ? amber : ours ? green : ember);
}

void draw_logo(Canvas& canvas, const Rect& box) {
  const auto placed = canvas.scope({.at = box.min, .scale = box.size().x / 340});
  canvas.polygon({{4, 4}, {88, 4}, {88, 126}, {46, 106}, {4, 126}},
                 {.fill = blue, .gradient = Gradient::along({0, 1}, "#1d3d78"), .stroke = gold, .stroke_width = 3});
  canvas.line({-2, 4}, {94, 4}, 6, gold);
  draw_emblem(canvas, Emblem::heron, {46, 54}, 70, gold);
  TextStyle style{.size = 58, .color = cream, .align = Align::left, .weight = Weight::bold, .spacing = 0.03f};
  style.shadow = {.color = ink, .offset = {0, 3}, .softness = 2};
  canvas.text("HERON", {106, 32}, style);
  style.color = gold;
  style.spacing = 0.28f;
  canvas.text("FORD", {106, 90}, style);
}

void draw_meter(Canvas& canvas, const Rect& box, float share, Color color) {
  canvas.rounded_rect(box, 2, ink);
  Rect filled = box.grown(-1.2f);
  filled.max.x = lerp(filled.min.x, filled.max.x, clamp01(share));
  canvas.rounded_rect(filled, 1, {.fill = color, .gradient = Gradient::along({0, 1}, lerp(color, ink, 0.25f))});
}

TextStyle lettering(float size, Color color, Align align) {
  return {
      .size = size, .color = color, .align = align, .weight = Weight::bold, .outline = ink, .outline_width = size / 8};
}

}  // namespace commander::heraldry
