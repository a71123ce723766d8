#include "look/cast/figures.hpp"

namespace dungeon {
namespace {

constexpr Color skin = "#ffd3a8";
constexpr Color hair = "#7a3b2b";

void draw_scarf_tail(const Brush& brush, const Puppet& puppet, Color scarf) {
  const Vec2 trail = direction(Vec2(-puppet.gaze.x * 40 - 26, 22) - puppet.velocity);
  const Vec2 across = perpendicular(trail);
  const Vec2 knot{0, -4};
  const auto along = [&](float reach) {
    return knot + trail * reach +
           across * sin(puppet.clock * 11 - reach * 0.3f) * reach * (0.04f + 0.1f * puppet.pace());
  };
  const Vec2 bend = along(14), tip = along(21 + 5 * puppet.pace());
  brush.canvas.polygon({knot + across * 2.f, bend + across * 3.f, tip + across * 4.f, tip - trail * 3.f,
                        tip - across * 4.f, bend - across * 3.f, knot - across * 2.f},
                       outlined(brush.tint(scarf), 1.8f));
}

void draw_hero_eyes(Canvas& canvas, Vec2 face, const Puppet& puppet, Mood mood) {
  for (const float side : {-1.f, 1.f}) {
    const Vec2 eye = face + Vec2(side * 3.7f + puppet.gaze.x * 1.6f, 0.6f);
    if (mood == Mood::fallen) {
      canvas.line(eye - 1.8f, eye + 1.8f, 1.4f, palette::ink);
      canvas.line(eye + Vec2(-1.8f, 1.8f), eye + Vec2(1.8f, -1.8f), 1.4f, palette::ink);
    } else if (mood == Mood::cheering) {
      canvas.arc(eye + Vec2(0, 1), 2, pi, tau, 1.4f, palette::ink);
    } else {
      canvas.ellipse(eye, {1.7f, 2.7f * puppet.eyes_open()}, palette::ink);
      canvas.circle(eye + Vec2(0.5f, -1), 0.65f * puppet.eyes_open(), palette::white);
    }
    canvas.ellipse(eye + Vec2(side * 1.8f, 3.6f), {1.7f, 1}, palette::blood.faded(0.35f));
  }
}

void draw_hero_head(const Brush& brush, const Puppet& puppet, Mood mood, Color cloak) {
  Canvas& canvas = brush.canvas;
  const Vec2 head{puppet.gaze.x * 1.2f, -15};
  const float droop = puppet.gaze.x == 0 ? -0.5f : clamp(-puppet.gaze.x * 1.5f - 0.5f, -1, 1);
  const Vec2 peak = head + Vec2(droop * 15, -17 + std::abs(droop) * 5 + sin(puppet.stride * 2) * puppet.pace());
  // The outline goes down first, so that the hood and its peak read as one piece of cloth.
  canvas.triangle(head + Vec2(-9, -6), head + Vec2(9, -6), peak, outlined(palette::ink, 3.6f));
  canvas.ellipse(head, {13, 12}, brush.body(cloak));
  canvas.triangle(head + Vec2(-8, -6), head + Vec2(8, -6), peak, brush.tint(shade(cloak, 0.1f)));

  if (puppet.gaze.y < -0.5f) {
    canvas.arc(head + Vec2(-9, -1), 11, -0.5f, 0.8f, 1.4f, brush.tint(shade(cloak, -0.4f)));
    return;
  }
  const Vec2 face = head + Vec2(puppet.gaze.x * 3, 2);
  canvas.ellipse(face, {9, 7.8f}, outlined(brush.tint(skin), 1.6f));
  canvas.polygon({face + Vec2(-8, -2.5f), face + Vec2(-4.5f, -6.6f), face + Vec2(0, -7.4f), face + Vec2(4.5f, -6.6f),
                  face + Vec2(8, -2.5f), face + Vec2(3.5f, -4), face + Vec2(1, -2.2f), face + Vec2(-2, -4.2f)},
                 brush.tint(hair));
  draw_hero_eyes(canvas, face, puppet, mood);
}

void draw_muzzle_flash(Canvas& canvas, float strength) {
  draw_glow(canvas, {24, -2}, 42, palette::gold.faded(0.55f * strength));
  const auto placed = canvas.scope({.at = {18, -2}, .scale = 0.5f + 0.6f * strength});
  canvas.polygon({{0, 0}, {5, -8}, {8, -3}, {20, 0}, {8, 3}, {5, 8}}, palette::gold);
  canvas.polygon({{1, 0}, {6, -3}, {12, 0}, {6, 3}}, palette::white);
}

void draw_weapon_hand(const Brush& brush, const Puppet& puppet, const HeroPose& pose) {
  Canvas& canvas = brush.canvas;
  const bool cheering = pose.mood == Mood::cheering;
  const Vec2 aim = cheering ? Vec2(0.3f, -1) : heading_of(puppet.aim);
  // Held to one side when it points up or down, or the body would hide it.
  const Vec2 shoulder = cheering ? Vec2(12, -6) : Vec2(-aim.y * 7, aim.y < 0 ? -9 : 2);
  const auto turned = canvas.scope({.at = shoulder, .angle = angle_of(aim), .stretch = {1, aim.x < 0 ? -1 : 1}});
  const float drawn = eased(Ease::back_out, puppet.since_swap * 6);

  if (pose.weapon == Weapon::pistol) {
    const float recoil = afterglow(puppet.since_attack, 0.13f);
    const auto held = canvas.scope({.at = {11 - 4 * recoil, 0}, .angle = -0.22f * recoil + 1 - drawn});
    draw_pistol(canvas);
    canvas.circle({0, 1}, 3.3f, outlined(brush.tint(skin), 1.6f));
    if (puppet.since_attack < 0.07f && !puppet.calm) draw_muzzle_flash(canvas, afterglow(puppet.since_attack, 0.07f));
    return;
  }
  const float sweep = lerp(-1.4f, 1.2f, eased(Ease::cubic_out, puppet.since_attack / 0.13f));
  const float resting = smoothstep(0.17f, 0.34f, puppet.since_attack);
  const auto swung = canvas.scope({.angle = lerp(sweep, -0.3f, resting) + 1 - drawn});
  const auto held = canvas.scope({.at = {lerp(19, 11, resting), 0}});
  draw_knife(canvas, pose.long_blade);
  canvas.circle({}, 3.3f, outlined(brush.tint(skin), 1.6f));
}

}  // namespace

void draw_pistol(Canvas& canvas) {
  canvas.line({1, -1}, {-2, 5}, 5, outlined(palette::wood, 1.6f));
  canvas.rounded_rect({{-1, -5}, {16, 0.5f}}, 1.5f, modeled(palette::steel, 1.6f));
  canvas.rounded_rect({{13.5f, -6.2f}, {18, 1.7f}}, 1.5f, modeled(palette::gold, 1.6f));
  canvas.rounded_rect({{0, -5.8f}, {6, 1.3f}}, 1.5f, modeled(palette::gold, 1.6f));
}

void draw_knife(Canvas& canvas, bool long_blade) {
  const float tip = long_blade ? 36 : 23;
  canvas.line({-4, 0}, {4, 0}, 4, outlined(palette::wood, 1.6f));
  canvas.polygon({{5, -3.2f}, {tip - 7, -3.6f}, {tip, 0}, {tip - 7, 3.6f}, {5, 3.2f}},
                 outlined(long_blade ? palette::sky : palette::steel, 1.6f));
  canvas.line({7, -1}, {tip - 6, -1}, 1.5f, palette::white);
  canvas.line({4.5f, -5}, {4.5f, 5}, 3.2f, outlined(palette::gold, 1.4f));
}

void draw_hero(Canvas& canvas, const Puppet& puppet, const HeroPose& pose) {
  const Brush brush{canvas, pose.flash};
  const Color cloak = liveries[pose.seat].cloak, scarf = liveries[pose.seat].scarf;
  const float pace = puppet.pace();
  for (const float side : {-1.f, 1.f}) {
    const float step = side * sin(puppet.stride) * pace;
    const float lift = std::max(side * cos(puppet.stride), 0.f) * pace;
    const Vec2 boot = Vec2(side * 4.5f, 11.5f - 3 * lift) + direction(puppet.velocity) * Vec2(5, 2.5f) * step;
    canvas.ellipse(boot, {4.2f, 3.3f}, brush.body(hair, 1.8f));
  }

  const float bounce = std::abs(sin(puppet.stride)) * pace;
  const float squash = 0.025f * sin(puppet.clock * 3.5f) - 0.05f * bounce;
  const auto lifted =
      canvas.scope({.at = Vec2(0, -2 * bounce) - puppet.gaze * 1.5f * afterglow(puppet.since_attack, 0.1f)});
  const auto body = canvas.scope(standing(hero_feet, squashed(squash), clamp(puppet.velocity.x / 2000, -0.12f, 0.12f)));

  const bool armed = pose.mood != Mood::fallen;
  const bool turned_away = puppet.aim == Side::up;
  if (armed && turned_away) draw_weapon_hand(brush, puppet, pose);
  draw_scarf_tail(brush, puppet, scarf);
  canvas.polygon({{-6.5f, -6}, {6.5f, -6}, {10.5f, 8}, {5, 10}, {-5, 10}, {-10.5f, 8}},
                 brush.body(shade(cloak, -0.15f)));
  canvas.line({-7.5f, 4}, {7.5f, 4}, 2.6f, brush.tint(hair));
  if (!turned_away) canvas.rect(Rect::around({puppet.gaze.x * 3, 4}, {3.6f, 3.6f}), palette::gold);
  canvas.line({-6, -2.5f}, {6, -2.5f}, 6, outlined(brush.tint(scarf), 1.6f));
  draw_hero_head(brush, puppet, pose.mood, cloak);
  if (armed && !turned_away) draw_weapon_hand(brush, puppet, pose);
}

}  // namespace dungeon
