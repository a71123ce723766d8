#include "bosses.hpp"

namespace metroidvania::art {
namespace {

void draw_ducted_fan(Figure& figure, const BossPose& pose, Vec2 at, bool far) {
  const auto toned = [&](const Ramp& ramp) { return far ? ramp.dimmed() : ramp; };
  figure.part(limb({at.x / 3, -32}, at + Vec2(0, 2), 3.4f, 2.4f), toned(steel));
  figure.part(polygon({at + Vec2(-6, 4), at + Vec2(6, 4), at + Vec2(4, 9), at + Vec2(-4, 9)}), carbon);
  figure.part(plate(at.x - 1, at.y - 8, at.x + 2, at.y - 3, 0), toned(steel));
  figure.part(plate(at.x - 12, at.y - 4, at.x + 12, at.y + 5, 2.5f), toned(police));
  figure.trim(box(at.x - 12, at.y - 1, at.x + 12, at.y + 1), toned(silver));
  const float blade = pose.slack || repeat(pose.beat * 3 + 0.01f, 1) < 0.5f ? 7 : 13;
  figure.paint(box(at.x - blade, at.y - 8, at.x + blade, at.y - 7), pose.slack ? steel.base : cyan.light);
}

void draw_warden_hull(Figure& figure, const BossPose& pose) {
  const bool first = pose.beat < 0.5f;
  figure.part(polygon({{-24, -30}, {-36, -27}, {-38, -14}, {-30, -18}, {-22, -16}}), police.dimmed());
  figure.part(plate(-12, -48, 10, -42), carbon);
  figure.part(plate(-11, -52, -2, -46), pose.slack ? carbon : (first ? alarm : alarm.dimmed().dimmed()));
  figure.part(plate(0, -52, 9, -46), pose.slack ? carbon : (first ? cyan.dimmed().dimmed() : cyan));
  figure.part(polygon({{-27, -34}, {-17, -44}, {12, -44}, {24, -36}, {26, -18}, {16, -7}, {-18, -7}, {-27, -17}}),
              police);
  figure.trim(box(-28, -39, 26, -35), silver);
  for (int check = 0; check < 10; ++check) {
    const Vec2 corner(4 * check - 24, check % 2 == 0 ? -39 : -37);
    figure.trim(box(corner.x, corner.y, corner.x + 4, corner.y + 2), carbon);
  }
  figure.trim(box(-28, -13, 26, -7), carbon);
  rivets(figure, {-17, -11}, {13, -11}, 7, steel.base);
  for (const float vent : {-29.f, -26.f, -23.f, -20.f}) figure.paint(box(-25, vent, -19, vent + 1), carbon.shade);
}

/// The ring that the tether takes hold of, over the core.
void draw_warden_hatch(Figure& figure, const BossPose& pose) {
  const Vec2 at{-4, -23};
  figure.part(disc(at, 11), carbon);
  draw_boss_core(figure, pose, at, 8, amber);
  for (const float side : {-1.f, 1.f}) {
    const Vec2 middle = at + Vec2(0, std::round(9 * pose.open) * side);
    const Area half = disc(middle, 10);
    figure.part({half.bounds, [=](Vec2 point) { return half.holds(point) && (point.y - middle.y) * side > 0; }}, steel);
    figure.trim(hoop(middle, 5.5f, 2.4f), pose.slack ? carbon : cyan);
  }
}

void draw_warden_face(Figure& figure, const BossPose& pose) {
  const float jaw = std::round(5 * pose.roar), recoil = std::round(5 * pose.force);
  figure.part(box(10 - recoil, -8, 33 - recoil, -3), steel);
  figure.part(plate(29 - recoil, -9, 36 - recoil, -2, 1), pose.swing < -0.5f ? alarm : carbon);
  figure.part(plate(3, -11, 17, -1, 2.5f), steel.dimmed());
  figure.paint(box(12, -26, 29, -16), pose.roar > 0.5f ? alarm.base : carbon.shade);
  figure.part(polygon({{10, -22 + jaw}, {32, -22 + jaw}, {33, -17 + jaw}, {26, -10 + jaw}, {12, -10 + jaw}}), amber);
  hazard_stripes(figure, {{10, -19 + jaw}, {34, -13 + jaw}});
  figure.part(polygon({{8, -36}, {12, -41}, {23, -41}, {32, -33}, {32, -23}, {10, -23}}), silver);
  figure.paint(polygon({{13, -36}, {32, -32}, {32, -26}, {15, -27}}), carbon.shade);
  figure.paint(polygon({{16, -33}, {23, -31}, {23, -28}, {17, -29}}) | box(26, -31, 31, -28), pose.eye.base);
  figure.paint(box(20, -31, 22, -29) | box(28, -31, 30, -29), pose.eye.light);
}

}  // namespace

void draw_warden(Figure& figure, const BossPose& pose) {
  const float tilt = pose.slack ? 7 * pose.open : by_swing(pose, -9.f, 0.f, 9.f), droop = 9 * pose.open;
  figure.place({0, -22}, tilt, {0, pose.sink - 1});
  draw_ducted_fan(figure, pose, {31, -45 + droop / 2}, true);
  for (const float strut : {-18.f, -4.f}) figure.part(stroke({strut + 2, -8}, {strut, -2}, 2.6f), steel.dimmed());
  figure.part(stroke({-25, -2}, {1, -1}, 2.4f), steel);
  draw_warden_hull(figure, pose);
  draw_warden_hatch(figure, pose);
  draw_warden_face(figure, pose);
  draw_ducted_fan(figure, pose, {-33, -42 + droop}, false);
  figure.finish();
  if (pose.slack)
    return draw_bolt(figure, {-8, -28}, {-22, -50 + 40 * pose.beat}, cyan, static_cast<int>(pose.beat * 8) + 1);
  const float flame = 6 + 2 * sin(3 * tau * pose.beat + 1) + 10 * abs(pose.swing);
  figure.paint(limb({-33, -30}, {-35, -30 + flame}, 2.8f, 0.6f), cyan.base);
  figure.paint(limb({-33, -31}, {-34, -31 + flame / 2}, 1.5f, 0.5f), cyan.light);
  draw_flare(figure, {pose.beat < 0.5f ? -7.f : 5.f, -50}, 7 + 5 * pose.roar, pose.beat < 0.5f ? alarm : cyan);
  if (pose.swing < -0.5f) draw_flare(figure, {29, -30}, 9, alarm);
}

}  // namespace metroidvania::art
