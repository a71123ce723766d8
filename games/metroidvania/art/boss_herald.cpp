#include "bosses.hpp"

namespace metroidvania::art {
namespace {

constexpr Vec2 herald_head{0, -56}, herald_heart{0, -28};

void draw_halo(Figure& figure, const BossPose& pose) {
  const float reach = pose.slack ? 28 : by_swing(pose, 38.f, 33.f, 40.f);
  for (int ray = -4; ray <= 4; ++ray) {
    const Vec2 way = heading(-90 + 22.f * ray), tip = herald_head + way * (ray % 2 == 0 ? reach : reach - 6);
    const bool lit = !pose.slack && (pose.swing != 0 || (std::abs(ray) + static_cast<int>(pose.beat * 6)) % 3 == 0);
    figure.part(limb(herald_head + way * 18.f, tip, 1.5f, 0.7f), steel);
    figure.part(disc(tip, 1.8f), lit ? pink : pink.dimmed().dimmed());
  }
  figure.part(disc(herald_head, 21), amber);
  figure.part(disc(herald_head, 17.5f), violet.dimmed().dimmed());
  for (const float ring : {14.f, 10.f}) figure.trim(hoop(herald_head, ring, 1), violet.dimmed());
}

void draw_herald_horns(Figure& figure, const BossPose& pose, float side) {
  const float lift = pose.slack ? 34 * pose.open : by_swing(pose, -22.f, 3 * sin(tau * pose.beat), -6.f);
  for (const float row : {1.f, 0.f}) {
    const Vec2 root{14 * side, -38 + 8 * row}, way = heading(lift - 4 + 34 * row) * Vec2(side, 1);
    const Vec2 mouth = root + way * (26 - 6 * row), aside = perpendicular(way) * (8 - 2 * row + 2 * pose.roar);
    const Vec2 throat = lerp(root, mouth, 0.6f);
    figure.part(polygon({root - aside * 0.25f, throat - aside * 0.4f, mouth - aside, mouth + aside,
                         throat + aside * 0.4f, root + aside * 0.25f}),
                row > 0 ? silver.dimmed() : silver);
    figure.trim(stroke(throat - aside, throat + aside, 2), violet);
    figure.part(stroke(mouth - aside, mouth + aside, 3.4f), row > 0 ? amber.dimmed() : amber);
    figure.paint(stroke(mouth + way - aside * 0.7f, mouth + way + aside * 0.7f, 1.4f),
                 pose.swing != 0 ? pink.base : carbon.shade);
  }
}

void draw_robe(Figure& figure, const BossPose& pose) {
  for (int cable = -2; cable <= 2; ++cable) {
    const float sway = 2.5f * sin(tau * pose.beat + cable * 1.3f);
    const Vec2 root{5.f * cable, -10}, bend{6.f * cable + sway / 2, 4};
    const Vec2 plug{6.5f * cable + sway, 17.f - 4 * std::abs(cable)};
    figure.part(stroke(root, bend, 2) | stroke(bend, plug, 2), carbon);
    figure.part(plate(plug.x - 2, plug.y - 1, plug.x + 2, plug.y + 4, 1), pose.slack ? steel : cyan);
  }
  for (const float column : {-2.f, 2.f, -1.f, 1.f, 0.f}) {
    const float x = 8 * column, flare = column * (1.5f + 2 * abs(pose.swing)), hem = 3 - 4 * abs(column);
    figure.part(polygon({{x * 0.7f - 4, -24},
                         {x * 0.7f + 4, -24},
                         {x + flare + 5, hem - 7},
                         {x + flare, hem},
                         {x + flare - 5, hem - 7}}),
                abs(column) == 1 ? violet.dimmed() : violet);
    figure.trim(box(-40, hem - 9, 40, hem - 7), amber);
  }
}

void draw_breast(Figure& figure, const BossPose& pose) {
  figure.part(polygon({{-19, -44}, {19, -44}, {15, -20}, {0, -13}, {-15, -20}}), carbon);
  draw_boss_core(figure, pose, herald_heart, 9, pink);
  for (const float side : {-1.f, 1.f}) {
    const float inner = (1 + std::round(11 * pose.open)) * side, outer = (17 + 4 * pose.open) * side;
    figure.part(polygon({{inner, -42}, {outer, -44}, {outer - 3 * side, -22}, {inner, -15}}), silver);
    for (const float slot : {-35.f, -31.f, -27.f}) {
      figure.trim(stroke({inner + 3 * side, slot + 1}, {outer - 5 * side, slot - 1}), carbon);
    }
    figure.part(oval({18 * side, -42}, {7, 5.5f}), violet);
    figure.trim(box(-26, -40, 26, -38), amber);
  }
}

void draw_mask(Figure& figure, const BossPose& pose) {
  const float jaw = std::round(4 * pose.roar);
  figure.place(herald_head, 12 * pose.open, {0, pose.sink + 2 * pose.open});
  figure.part(polygon({{-6, -50}, {6, -50}, {4, -42 + jaw}, {0, -39 + jaw}, {-4, -42 + jaw}}), steel);
  for (const float bar : {-3.f, -1.f, 1.f}) {
    figure.paint(box(bar + 0.5f, -48, bar + 1.5f, -43 + jaw), jaw > 1 ? pink.base : carbon.shade);
  }
  figure.part(polygon({{-10, -63},
                       {-8, -72},
                       {-4, -67},
                       {0, -75},
                       {4, -67},
                       {8, -72},
                       {10, -63},
                       {9, -53},
                       {5, -48},
                       {-5, -48},
                       {-9, -53}}),
              silver);
  figure.trim(box(-10, -76, 10, -65), amber);
  figure.paint(oval({0, -58}, {7.5f, 4.6f}), carbon.shade);
  figure.paint(disc({1, -58}, 3.4f), pose.eye.base);
  figure.paint(box(0.5f, -60, 2, -56), pose.eye.light);
  for (const float tear : {-5.f, 4.f}) figure.paint(box(tear, -54, tear + 1, -50), violet.base);
}

}  // namespace

void draw_herald(Figure& figure, const BossPose& pose) {
  figure.place({}, 0, {0, pose.sink});
  draw_halo(figure, pose);
  draw_robe(figure, pose);
  for (const float side : {-1.f, 1.f}) draw_herald_horns(figure, pose, side);
  draw_breast(figure, pose);
  draw_mask(figure, pose);
  figure.finish();
  if (pose.swing < -0.5f) draw_flare(figure, {1, -58}, 11, alarm);
  for (const float side : {-1.f, 1.f}) {
    if (abs(pose.swing) < 0.9f) return;
    const int seed = static_cast<int>(pose.beat * 8 + side) + 2;
    draw_bolt(figure, {38 * side, -46}, herald_head + Vec2(26 * side, -27), pink, seed);
  }
}

}  // namespace metroidvania::art
