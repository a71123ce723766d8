// Crabs face the player, and are drawn on a circle of radius 1.

#include "look/cast/figures.hpp"

namespace slingshot {
namespace {

/// The right-hand legs and claw.
void draw_limbs(Canvas& canvas, Color color, float line, const Acting& acting, float phase) {
  const Paint limb = outlined(shade(color, -0.12f), line * 0.8f);
  for (const float leg : {0.f, 0.27f, 0.54f}) {
    canvas.line({0.25f + leg * 0.8f, -0.5f}, {0.42f + leg, -0.9f}, 0.2f, limb);
  }
  const bool excited = acting.mood == Mood::scared || acting.mood == Mood::happy;
  const float wave = sin(acting.clock * (excited ? 17.f : 2.4f) + phase);
  const Vec2 claw{1.08f, (excited ? 0.5f : 0.14f) + 0.08f * wave};
  canvas.line({0.7f, -0.25f}, claw, 0.22f, limb);
  const float gape = 0.38f + 0.22f * wave;
  canvas.pie(claw, 0.38f, 1.35f + gape, 1.35f + tau - gape, modeled(color, line));
}

void draw_mouth(Canvas& canvas, float line, const Acting& acting) {
  if (acting.mood == Mood::scared || acting.mood == Mood::dazed) {
    canvas.ellipse({0, -0.28f}, {0.17f, 0.21f}, palette::ink);
  } else if (acting.mood == Mood::happy) {
    canvas.pie({0, -0.14f}, 0.34f, pi, tau, palette::ink);
  } else if (acting.wear > 0.3f) {
    canvas.arc({0, -0.55f}, 0.3f, 0.8f, pi - 0.8f, line, palette::ink);
  } else {
    canvas.triangle({0.04f, -0.3f}, {0.24f, -0.24f}, {0.17f, -0.46f}, palette::white);
    canvas.arc({0, 0.1f}, 0.4f, pi + 0.75f, tau - 0.6f, line, palette::ink);
  }
}

void draw_bucket(Canvas& canvas, float line, float wear) {
  const auto tilted = canvas.scope({.at = {0, 0.58f}, .angle = -0.1f - 0.35f * wear});
  canvas.polygon({{-0.68f, 0}, {0.68f, 0}, {0.5f - 0.2f * wear, 0.3f}, {0.47f, 0.56f}, {-0.47f, 0.56f}},
                 modeled("#3d9be9", line));
  canvas.line({-0.36f, 0.16f}, {-0.3f, 0.42f}, 0.1f, palette::white.faded(0.6f));
  canvas.line({-0.7f, 0}, {0.7f, 0}, 0.2f, outlined(palette::gold, line));
}

void draw_hat(Canvas& canvas, float line, float wear) {
  canvas.line({-0.75f, 0.2f}, {0.55f, 0.68f}, line, palette::ink);
  canvas.circle({-0.33f, 0.35f}, 0.27f, palette::ink);
  const auto tilted = canvas.scope({.at = {0, 0.62f}, .angle = 0.06f + 0.25f * wear});
  const std::array<Vec2, 8> hat{{{-0.8f, -0.04f},
                                 {0.8f, -0.04f},
                                 {1.04f, 0.26f},
                                 {0.55f, 0.3f},
                                 {0.28f, 0.6f},
                                 {-0.28f, 0.6f},
                                 {-0.55f, 0.3f},
                                 {-1.04f, 0.26f}}};
  canvas.polygon(hat, outlined(palette::ink, line * 3));
  canvas.polygon(hat, {.fill = "#343a66", .stroke = palette::gold, .stroke_width = line});
  for (const float side : {-1.f, 1.f}) canvas.line({-0.15f * side, 0.13f}, {0.15f * side, 0.4f}, 0.08f, palette::paper);
}

}  // namespace

Color color_of(CrabKind kind) {
  constexpr std::array<Color, 3> all{"#ff6248", "#ff9438", "#d6407f"};
  return all[static_cast<int>(kind)];
}

void draw_crab(Canvas& canvas, CrabKind kind, const Acting& acting) {
  const float radius = tuning_of(kind).radius, line = line_width / radius;
  const Color color = color_of(kind);
  const float breath = 0.025f * sin(acting.clock * 3);
  const auto sized = canvas.scope({.scale = radius, .stretch = {1 + breath, 1 - breath}});
  // A hat leaves no room for stalks.
  const Vec2 eye{0.34f, kind == CrabKind::nipper ? 0.68f : 0.33f};
  for (const float side : {-1.f, 1.f}) {
    const auto mirrored = canvas.scope({.stretch = {side, 1}});
    draw_limbs(canvas, color, line, acting, side);
    canvas.line({0.28f, 0.2f}, eye, 0.22f, outlined(color, line * 0.8f));
  }
  canvas.ellipse({0, -0.13f}, {0.94f, 0.64f}, modeled(color, line));
  canvas.ellipse({0, -0.5f}, {0.52f, 0.2f}, shade(color, 0.5f));
  for (const float side : {-1.f, 1.f}) {
    canvas.ellipse({0.58f * side, -0.12f}, {0.15f, 0.1f}, shade(color, 0.4f));
    if (side > 0 && acting.wear > 0.3f) canvas.circle(eye, 0.4f, "#6b3fa0");
    draw_eye(canvas, {eye.x * side, eye.y}, kind == CrabKind::captain ? 0.25f : 0.3f, line, acting);
  }
  draw_mouth(canvas, line, acting);
  if (acting.wear > 0.6f) {
    for (const float lean : {-0.14f, 0.14f}) {
      canvas.line({-0.74f, -0.15f - lean}, {-0.4f, -0.15f + lean}, 0.17f, outlined(palette::paper, line * 0.4f));
    }
  }
  if (kind == CrabKind::bucket) draw_bucket(canvas, line, acting.wear);
  if (kind == CrabKind::captain) draw_hat(canvas, line, acting.wear);
}

}  // namespace slingshot
