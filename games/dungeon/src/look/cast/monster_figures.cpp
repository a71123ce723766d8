#include "look/cast/figures.hpp"

namespace dungeon {
namespace {

constexpr Color clay = "#e08c4a";
constexpr Color fur = "#ec4468";
constexpr Color membrane = "#9c2a66";

/// `side` is -1 for the left eye. Its lid slants down toward the nose.
void draw_angry_eye(Canvas& canvas, Vec2 at, float side, float size, float open, Color color) {
  const auto placed = canvas.scope({.at = at, .scale = size, .stretch = {side, open}});
  canvas.polygon({{-3.4f, -0.6f}, {3.6f, -3.4f}, {3.8f, 1}, {2, 3}, {-2, 3}}, color);
}

void draw_bat_wing(const Brush& brush, float side, float raise) {
  const auto placed = brush.canvas.scope({.at = {side * 8, 0}, .angle = -side * raise, .stretch = {side, 1}});
  brush.canvas.polygon({{0, -4}, {10, -12}, {24, -6}, {22, 6}, {17, 1}, {12, 8}, {7, 3}, {0, 7}},
                       brush.body(membrane, 1.8f));
  for (const Vec2 tip : {Vec2(20.5f, 3), Vec2(12, 5)}) brush.canvas.line({10, -10}, tip, 1.2f, brush.tint(fur));
}

void draw_king_cape(const Brush& brush, const Puppet& puppet) {
  const float wave = sin(puppet.clock * 4) * 2;
  const float drag = clamp(-puppet.velocity.x / 30, -14, 14);
  brush.canvas.polygon({{-24, -32},
                        {24, -32},
                        {40 + drag + wave, 20},
                        {27 + drag, 15},
                        {17 + drag, 23},
                        {drag, 17},
                        {-17 + drag, 23},
                        {-27 + drag, 15},
                        {-40 + drag + wave, 20}},
                       brush.body("#7a2fa0", 2.4f));
}

/// His belly is a furnace, which flares before each attack and gutters when he is spent.
void draw_king_torso(const Brush& brush, Color hide, float heat) {
  Canvas& canvas = brush.canvas;
  canvas.ellipse({0, -6}, {27, 25}, brush.body(hide, 2.4f));
  canvas.rounded_rect({{-15, -13}, {15, 11}}, 9,
                      {.fill = lerp(palette::iron, palette::paper, heat),
                       .gradient = Gradient::radial(lerp(palette::ink, palette::flame, heat * 1.6f)),
                       .stroke = palette::ink,
                       .stroke_width = 3});
  for (const float x : {-7.f, 0.f, 7.f}) canvas.line({x, -11}, {x, 9}, 2.4f, palette::ink);
  for (const float side : {-1.f, 1.f}) {
    const auto mirrored = canvas.scope({.stretch = {side, 1}});
    canvas.triangle({23, -31}, {34, -25}, {37, -41}, outlined(palette::bone));
    canvas.ellipse({26, -23}, {12, 9.5f}, brush.body(palette::iron, 2.2f));
    canvas.arc({26, -29}, 12, 0.8f, pi - 0.8f, 2, palette::gold);
  }
}

void draw_king_head(const Brush& brush, const Puppet& puppet, const MonsterPose& pose, Color hide) {
  Canvas& canvas = brush.canvas;
  const auto head = canvas.scope(
      {.at = Vec2(0, -33) + puppet.gaze * Vec2(3, 1.5f), .angle = pose.dazed ? 0.2f * sin(puppet.clock * 5) : 0});
  for (const float side : {-1.f, 1.f}) {
    const auto mirrored = canvas.scope({.stretch = {side, 1}});
    canvas.polygon({{10, -11}, {19, -15}, {23, -22}, {22, -33}, {30, -23}, {29, -11}, {23, -3}, {14, 0}},
                   brush.body(palette::bone, 2.2f));
  }
  canvas.rounded_rect({{-18, -15}, {18, 15}}, 12, brush.body(shade(hide, 0.06f), 2.4f));

  const Vec2 face = puppet.gaze * Vec2(2.5f, 1);
  const float jaw = 5 + 6 * pose.wind_up;
  canvas.rounded_rect(Rect::at(face + Vec2(-11, 5), {22, jaw}), 3, palette::ink);
  for (const float side : {-1.f, 1.f}) {
    const Vec2 tusk = face + Vec2(side * 8, 6 + jaw);
    canvas.triangle(tusk - Vec2(3, 0), tusk + Vec2(3, 0), tusk + Vec2(side, -10), outlined(palette::paper, 1.3f));
    const Vec2 eye = face + Vec2(side * 8, -3);
    if (pose.dazed) {
      canvas.circle(eye, 4.4f, outlined(palette::paper, 1.5f));
      canvas.circle(eye + from_angle(puppet.clock * 10 * side) * 2.f, 1.5f, palette::ink);
    } else {
      draw_angry_eye(canvas, eye, side, 1.7f, 1, palette::ink);
      draw_angry_eye(canvas, eye, side, 1.15f, puppet.eyes_open(), lerp(palette::gold, palette::white, pose.wind_up));
    }
  }
  const auto worn = canvas.scope({.at = {0, -12}, .angle = pose.dazed ? 0.25f : 0});
  draw_crown(canvas);
}

}  // namespace

void draw_golem(Canvas& canvas, const Puppet& puppet, const MonsterPose& pose) {
  const Brush brush{canvas, pose.flash};
  const float step = sin(puppet.stride * 1.5f) * puppet.pace();
  for (const float side : {-1.f, 1.f}) {
    const Vec2 foot{side * 8, 12.5f - 4 * std::max(side * step, 0.f)};
    canvas.rounded_rect(Rect::around(foot, {11, 8}), 3, brush.body(shade(clay, -0.3f)));
  }
  const float squash = 0.03f * sin(puppet.clock * 3) - 0.16f * pose.wind_up + 0.24f * pose.lunge;
  const auto body = canvas.scope(standing(16, squashed(squash), 0.09f * step - puppet.gaze.x * 0.16f * pose.wind_up));

  canvas.rounded_rect({{-16, -20}, {16, 10}}, 9, brush.body(clay, 2.2f));
  canvas.line({8, -23}, {9, -28}, 3.4f, outlined(palette::bone, 1.3f));
  canvas.pie({9, -27}, 5.5f, pi, tau, outlined(brush.tint(palette::blood), 1.5f));
  canvas.polygon({{-16.5f, -11},
                  {-15, -19},
                  {-8, -23},
                  {8, -23},
                  {15, -19},
                  {16.5f, -12},
                  {11, -15},
                  {6, -12},
                  {1, -16},
                  {-6, -13},
                  {-10, -15.5f}},
                 brush.body(palette::moss, 1.8f));

  const Vec2 face = puppet.gaze * Vec2(3, 1.5f);
  canvas.rounded_rect(Rect::around(face + Vec2(0, -6), {23, 9.5f}), 4.5f, palette::ink);
  canvas.rounded_rect(Rect::at(face + Vec2(-6, 2), {12, 2 + 4 * pose.wind_up}), 1.5f, palette::ink);
  for (const float side : {-1.f, 1.f}) {
    draw_angry_eye(canvas, face + Vec2(side * 5.5f, -6), side, 0.9f, puppet.eyes_open(),
                   lerp("#ffe95c", "#ff4a3a", pose.wind_up));
    canvas.triangle(face + Vec2(side * 7.5f, 5), face + Vec2(side * 3.5f, 5), face + Vec2(side * 6, -0.5f),
                    palette::paper);

    const Vec2 hanging{side * 19, 3 + 3 * side * step};
    const Vec2 raised{side * 15, -25};
    const Vec2 fist = lerp(lerp(hanging, raised, eased(Ease::cubic_out, pose.wind_up)),
                           puppet.gaze * 16.f + Vec2(side * 8, 4), pose.lunge);
    canvas.rounded_rect(Rect::around(fist, Vec2(12 + 3 * pose.wind_up)), 4.5f, brush.body(shade(clay, -0.1f)));
  }
}

void draw_bat(Canvas& canvas, const Puppet& puppet, const MonsterPose& pose) {
  const Brush brush{canvas, pose.flash};
  const float beat = sin(puppet.clock * 19);
  const Vec2 hover = Vec2(0, -6 + 2 * beat - 7 * pose.wind_up) + puppet.gaze * (9 * pose.lunge - 4 * pose.wind_up);
  const auto flying = canvas.scope({.at = hover, .angle = clamp(puppet.velocity.x / 600, -0.3f, 0.3f)});
  for (const float side : {-1.f, 1.f}) {
    draw_bat_wing(brush, side, lerp(0.1f + 0.6f * beat, 0.9f + 0.12f * beat, pose.wind_up));
    canvas.triangle({side * 2, -9}, {side * 11, -4}, {side * 10, -20}, brush.body(fur, 1.8f));
  }
  canvas.ellipse({}, {12.5f, 11.5f}, brush.body(fur, 2.2f));

  const Vec2 face = puppet.gaze * Vec2(2.2f, 1.2f);
  canvas.ellipse(face + Vec2(0, 5), {5, 1.2f + 3 * pose.wind_up}, palette::ink);
  for (const float side : {-1.f, 1.f}) {
    const Vec2 eye = face + Vec2(side * 5, -2);
    draw_angry_eye(canvas, eye, side, 1.35f, puppet.eyes_open(), palette::ink);
    draw_angry_eye(canvas, eye, side, 1, puppet.eyes_open(), lerp(palette::paper, palette::gold, pose.wind_up));
    canvas.circle(eye + puppet.gaze + Vec2(0, 0.6f), 1.3f, palette::ink);
    canvas.triangle(face + Vec2(side * 1.4f, 4), face + Vec2(side * 4.6f, 4), face + Vec2(side * 3, 9.5f),
                    palette::white);
  }
}

void draw_crown(Canvas& canvas) {
  canvas.polygon({{-11, 0}, {-14, -14}, {-6, -8}, {0, -18}, {6, -8}, {14, -14}, {11, 0}}, modeled(palette::gold));
  canvas.circle({0, -5}, 2.6f, outlined(palette::sky, 1.2f));
}

void draw_king(Canvas& canvas, const Puppet& puppet, const MonsterPose& pose) {
  const Brush brush{canvas, pose.flash};
  const Color hide = pose.enraged ? Color("#ff5a3c") : Color("#d8394f");
  const float step = sin(puppet.stride * 1.2f) * puppet.pace();
  const float squash =
      0.025f * sin(puppet.clock * 2.6f) - 0.1f * pose.wind_up + 0.16f * pose.lunge + (pose.dazed ? 0.07f : 0);
  const auto body = canvas.scope(standing(25, squashed(squash), 0.05f * step + puppet.gaze.x * 0.2f * pose.lunge));

  draw_king_cape(brush, puppet);
  for (const float side : {-1.f, 1.f}) {
    const Vec2 foot{side * 13, 20 - 5 * std::max(side * step, 0.f)};
    canvas.rounded_rect(Rect::around(foot, {18, 12}), 5, brush.body(palette::iron, 2.2f));
  }
  const float heat = pose.dazed ? 0.15f : 0.65f + 0.1f * sin(puppet.clock * 7) + 0.3f * pose.wind_up;
  draw_king_torso(brush, hide, heat);
  draw_king_head(brush, puppet, pose, hide);
  for (const float side : {-1.f, 1.f}) {
    const Vec2 hanging{side * 34, pose.dazed ? 15 : 2 + 3 * side * step};
    const Vec2 fist =
        lerp(lerp(hanging, {side * 40, -48}, eased(Ease::cubic_out, pose.wind_up)), {side * 27, 14}, pose.lunge);
    canvas.line({side * 29, -17}, fist, 11, brush.body(shade(hide, -0.15f), 2.2f));
    canvas.circle(fist, 10.5f, brush.body(hide, 2.4f));
    draw_glow(canvas, fist, 30, palette::flame.faded(0.7f * pose.wind_up));
  }
  draw_glow(canvas, {0, -1}, 34, palette::flame.faded(0.4f * heat));
}

}  // namespace dungeon
