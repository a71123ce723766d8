// Birds face right, and are drawn on a circle of radius 1.

#include "look/cast/figures.hpp"

namespace slingshot {
namespace {

/// The part of the body beyond the straight line between two angles.
void draw_patch(Canvas& canvas, float from, float to, Color color) {
  std::array<Vec2, 12> rim{};
  for (int point = 0; point < 12; ++point) rim[point] = from_angle(lerp(from, to, static_cast<float>(point) / 11));
  canvas.polygon(rim, color);
}

void draw_puffin_face(Canvas& canvas, float line) {
  canvas.ellipse({0.2f, -0.55f}, {0.58f, 0.38f}, palette::paper);
  canvas.ellipse({0.33f, 0.26f}, {0.58f, 0.52f}, palette::white);
  const std::array<Vec2, 8> beak{{{0.74f, 0.5f},
                                  {1.1f, 0.42f},
                                  {1.42f, 0.2f},
                                  {1.58f, -0.1f},
                                  {1.32f, -0.32f},
                                  {1, -0.42f},
                                  {0.72f, -0.38f},
                                  {0.66f, 0.05f}}};
  canvas.polygon(beak, blending(palette::orange, palette::coral, {1, 0}));
  canvas.line({0.85f, 0.38f}, {0.83f, -0.3f}, 0.17f, palette::gold);
  canvas.polygon(beak, outlined(transparent, line));
  canvas.line({0.72f, -0.04f}, {1.5f, -0.09f}, line * 0.6f, palette::ink);
}

void draw_tern_face(Canvas& canvas, float line) {
  canvas.circle({0.05f, -0.02f}, 0.84f, palette::white);
  draw_patch(canvas, 0.55f, 3.05f, "#343a66");
  canvas.polygon({{0.76f, 0.22f}, {1.85f, -0.06f}, {0.76f, -0.3f}}, outlined(palette::coral, line * 0.85f));
}

void draw_pelican_face(Canvas& canvas, float line) {
  draw_patch(canvas, 0.75f, 2.3f, "#ffe08a");
  canvas.polygon({{0.38f, 0}, {1.7f, 0}, {1.55f, -0.32f}, {1.25f, -0.6f}, {0.85f, -0.72f}, {0.52f, -0.55f}},
                 modeled(palette::orange, line));
  canvas.polygon({{0.4f, -0.04f}, {0.62f, 0.28f}, {1.65f, 0.16f}, {1.86f, 0}, {1.8f, -0.2f}, {1.66f, -0.05f}},
                 outlined(palette::gold, line));
}

void draw_frigate_face(Canvas& canvas, float line, const Acting& acting) {
  const float puff = 0.56f + 0.03f * sin(acting.clock * 3) + acting.wear * (0.45f + 0.06f * sin(acting.clock * 40));
  canvas.circle({0.5f, -0.42f}, puff, modeled(lerp(Color("#f0354f"), palette::gold, acting.wear * acting.wear), line));
  canvas.ellipse({0.62f, -0.3f}, Vec2(0.26f, 0.17f) * puff, palette::white.faded(0.6f));
  canvas.polygon({{0.72f, 0.42f}, {1.5f, 0.34f}, {1.68f, 0.18f}, {1.6f, -0.06f}, {1.46f, 0.1f}, {0.74f, 0.04f}},
                 outlined("#cdd5ea", line));
}

}  // namespace

Color color_of(BirdKind kind) {
  constexpr std::array<Color, 4> all{"#39407a", "#eef4ff", "#ffd9d2", "#54397a"};
  return all[static_cast<int>(kind)];
}

void draw_eye(Canvas& canvas, Vec2 at, float radius, float line, const Acting& acting) {
  const bool blinks = acting.mood == Mood::calm && repeat(acting.clock, 3.3f) < 0.13f;
  const float size = radius * (acting.mood == Mood::scared ? 1.2f : 1);
  canvas.circle(at, size, outlined(palette::white, line * 0.7f));
  if (acting.mood == Mood::dazed) {
    for (const Vec2 arm : {Vec2(0.5f, 0.5f), Vec2(0.5f, -0.5f)}) {
      canvas.line(at - arm * size, at + arm * size, line * 0.8f, palette::ink);
    }
  } else if (acting.mood == Mood::happy) {
    canvas.arc(at - Vec2(0, size * 0.3f), size * 0.55f, 0.3f, pi - 0.3f, line * 0.9f, palette::ink);
  } else if (blinks) {
    canvas.line(at - Vec2(size * 0.8f, 0), at + Vec2(size * 0.8f, 0), line, palette::ink);
  } else {
    const Vec2 pupil = at + direction(acting.gaze) * size * 0.33f;
    canvas.circle(pupil, radius * (acting.mood == Mood::scared ? 0.35f : 0.56f), palette::ink);
    canvas.circle(pupil + Vec2(-0.17f, 0.22f) * radius, radius * 0.17f, palette::white);
  }
}

void draw_bird(Canvas& canvas, BirdKind kind, const Acting& acting) {
  const float radius = tuning_of(kind).radius, line = line_width / radius;
  const Color color = color_of(kind);
  const auto sized = canvas.scope({.scale = radius});
  const float tail = kind == BirdKind::tern || kind == BirdKind::frigate ? -1.8f : -1.4f;
  canvas.polygon({{-0.8f, 0.3f}, {tail, 0.5f}, {-1.2f, 0.06f}, {tail + 0.08f, -0.22f}, {-0.8f, -0.35f}},
                 outlined(shade(color, -0.15f), line));
  for (const float lean : {0.f, 0.3f}) {
    const Vec2 tip{-0.3f - lean * 1.3f, 1.24f - lean * 0.4f + 0.04f * sin(acting.clock * 4)};
    canvas.line({-lean * 0.5f, 0.8f}, tip, 0.24f,
                outlined(kind == BirdKind::pelican ? palette::gold : "#39407a", line));
  }
  canvas.circle({}, 1, modeled(color, line));
  switch (kind) {
    case BirdKind::puffin:
      draw_puffin_face(canvas, line);
      break;
    case BirdKind::tern:
      draw_tern_face(canvas, line);
      break;
    case BirdKind::pelican:
      draw_pelican_face(canvas, line);
      break;
    case BirdKind::frigate:
      draw_frigate_face(canvas, line, acting);
      break;
  }
  if (!acting.airborne) {
    for (const float x : {-0.25f, 0.35f})
      canvas.ellipse({x, -0.94f}, {0.28f, 0.13f}, outlined(palette::orange, line * 0.7f));
  }
  const Vec2 eye{0.3f, 0.34f};
  draw_eye(canvas, eye, kind == BirdKind::tern ? 0.36f : 0.29f, line, acting);
  if (acting.mood == Mood::fierce) canvas.line(eye + Vec2(-0.32f, 0.4f), eye + Vec2(0.34f, 0.17f), 0.17f, palette::ink);

  const bool flaps = acting.mood == Mood::happy || (acting.airborne && acting.mood == Mood::fierce);
  const auto wing = canvas.scope({.at = {-0.2f, -0.18f}, .angle = flaps ? 0.8f * sin(acting.clock * 26) - 0.3f : 0.4f});
  canvas.ellipse({-0.36f, 0}, {flaps ? 0.62f : 0.48f, 0.29f}, outlined(shade(color, -0.2f), line * 0.75f));
}

}  // namespace slingshot
