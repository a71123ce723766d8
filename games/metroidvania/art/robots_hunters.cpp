#include "robots.hpp"

namespace metroidvania::art {
namespace {

void draw_crawler_legs(Figure& figure, const RobotPose& pose, bool far) {
  for (int leg = 0; leg < 3; ++leg) {
    const float root = 6.f * leg - (far ? 5 : 7), phase = 2 * tau * pose.beat + pi * (leg + (far ? 1 : 0));
    const Vec2 step = pose.walking ? Vec2(3 * cos(phase), std::min(2.5f * sin(phase), 0.f)) : Vec2(0);
    const Vec2 foot = round(step + Vec2(root + 4.f * (leg - 1) - 5 * std::max(pose.swing, 0.f), -1));
    const Vec2 knee{(root + 2 * foot.x) / 3 + leg - 1, foot.y - 5};
    figure.part(stroke({root, -6}, knee, 2) | stroke(knee, foot, 1.8f), far ? steel.dimmed() : steel);
  }
}

void draw_leaper_leg(Figure& figure, const RobotPose& pose, Vec2 hip, bool far) {
  const float phase = tau * pose.beat + (far ? pi : 0);
  const Vec2 step = pose.walking ? Vec2(4 * cos(phase), std::min(3 * sin(phase), 0.f)) : Vec2(far ? 2 : -1, 0);
  const Vec2 ankle = round(step + (pose.force > 0.2f ? Vec2(-16, 1) : Vec2(-2, -2))), knee = joint(hip, ankle, 11, -1);
  figure.part(limb(knee, ankle, 1.6f, 1.1f), far ? steel.dimmed() : steel);
  figure.part(polygon({ankle + Vec2(-3, 2), ankle + Vec2(-1, -1), ankle + Vec2(6, 1), ankle + Vec2(6, 2)}),
              far ? amber.dimmed() : amber);
  figure.part(limb(hip, knee, 3.8f, 2), far ? lime.dimmed().dimmed() : lime.dimmed());
  figure.part(disc(knee, 2), far ? steel.dimmed() : silver);
}

void draw_lancer_wheel(Figure& figure, const RobotPose& pose) {
  const Vec2 hub{0, -8};
  figure.part(disc(hub, 8), carbon);
  figure.part(disc(hub, 5), steel);
  const float turn = pose.walking || pose.force > 0 ? 120 * pose.beat : 0;
  for (const float spoke : {0.f, 120.f, 240.f}) {
    figure.trim(stroke(hub, hub + heading(turn + spoke) * 6.f, 1.6f), carbon);
    figure.dot(hub + heading(turn + spoke + 60) * 6.6f, amber.base);
  }
  figure.part(polygon({{-11, -9}, {-8, -16}, {0, -19}, {7, -16}, {9, -12}, {0, -14}}), crimson.dimmed());
  figure.part(limb(hub, {-1, -19 + pose.sink}, 2, 2.6f), silver);
}

}  // namespace

void draw_crawler(Figure& figure, const RobotPose& pose) {
  const float coil = std::max(-pose.swing, 0.f), gape = by_swing(pose, 42.f, 14.f + 8 * sin(tau * pose.beat), 2.f);
  figure.place({0, -8}, pose.spin);
  draw_crawler_legs(figure, pose, true);
  figure.place({-4, -8}, pose.spin + (pose.swing > 0 ? 0.15f : 0.6f) * pose.lean - 6 * coil,
               {std::round(3 * pose.swing), std::round(pose.sink / 3)});
  const Vec2 tail = Vec2(-11, -9) + heading(-150 + 45 * coil - 25 * std::max(pose.swing, 0.f)) * 8.f;
  figure.part(stroke({-10, -8}, tail, 2), carbon);
  figure.part(disc(tail, 2), pose.eye);
  for (const float ring : {-8.f, -3.f, 2.f}) {
    figure.part(plate(ring - 4, ring < -5 ? -13.f : -15.f, ring + 4, -5, 3), amber);
    figure.trim(box(ring - 4, -8, ring + 4, -5), carbon);
    figure.dot({ring - 1, -11}, amber.shade);
  }
  for (const float side : {-1.f, 1.f}) {
    const Vec2 root{11, -8 + 2 * side}, bend = root + heading(gape * side) * 5.f;
    figure.part(limb(root, bend, 1.6f, 1.3f) | stroke(bend, bend + heading((gape - 55) * side) * 3.f, 1.4f), silver);
  }
  figure.part(plate(5, -13, 13, -4, 2.5f), steel);
  figure.paint(box(7, -11, 13, -7), carbon.shade);
  figure.paint(box(8, -10, 10, -8) | box(11, -10, 13, -8), pose.eye.base);
  figure.place({0, -8}, pose.spin);
  draw_crawler_legs(figure, pose, false);
  figure.finish();
  if (coil > 0.5f) draw_flare(figure, {13, -12}, 6 * coil, alarm);
  draw_smear(figure, {{{2, -17}, {21, 0}}, -80, 70, pose.force * 0.6f}, alarm);
}

void draw_leaper(Figure& figure, const RobotPose& pose) {
  const float coil = std::max(-pose.swing, 0.f);
  const bool flying = pose.force > 0.2f;
  const Vec2 shift{0, std::round(flying ? -1 : pose.sink + 5 * coil)}, hip = Vec2(-3, -13) + shift;
  figure.place({0, -12}, pose.spin);
  draw_leaper_leg(figure, pose, hip + Vec2(3, 0), true);
  const Vec2 claw = flying ? Vec2(15, -6) : Vec2(9, -1);
  figure.part(stroke(Vec2(5, -12) + shift, claw, 2) | stroke(claw, claw + Vec2(3, 0), 1.6f), steel);
  figure.place({0, -12}, pose.spin + (flying ? -10 : pose.lean * 0.5f), shift);
  figure.part(stroke({2, -22}, {-3, -28}) | stroke({-3, -28}, {-8, -28 + 2 * sin(tau * pose.beat)}), silver);
  figure.part(polygon({{-12, -14}, {-7, -21}, {2, -23}, {9, -20}, {12, -14}, {8, -9}, {-6, -9}}), moss);
  figure.trim(box(-12, -13, 12, -9), sand);
  for (const float stripe : {-6.f, -2.f}) figure.trim(stroke({stripe, -23}, {stripe - 2, -16}, 1.4f), lime);
  figure.paint(box(4, -14, 12, -13), carbon.shade);
  for (const float tooth : {6.f, 8.f, 10.f}) figure.dot({tooth, -13}, white);
  figure.part(disc({5, -20}, 4.2f), carbon);
  figure.paint(disc({5.5f, -20}, 2.4f), pose.eye.base);
  figure.dot({6, -21}, pose.eye.light);
  figure.place({0, -12}, pose.spin);
  draw_leaper_leg(figure, pose, hip, false);
  figure.finish();
  if (coil > 0.5f) draw_flare(figure, Vec2(6, -21) + shift, 6 * coil, alarm);
}

void draw_lancer(Figure& figure, const RobotPose& pose) {
  const RobotRig rig(figure, pose, 40);
  rig.whole();
  draw_lancer_wheel(figure, pose);
  rig.above({-1, -19});
  const float flutter = 2 * sin(tau * pose.beat);
  figure.part(polygon({{0, -44}, {-6, -47}, {-14, -43 + flutter}, {-10, -41}, {-13, -36 + flutter}, {-3, -39}}), amber);
  figure.part(plate(-10, -32, -4, -23), carbon);
  figure.part(polygon({{-7, -31}, {-4, -34}, {5, -34}, {8, -29}, {3, -19}, {-4, -19}}), crimson);
  figure.trim(box(-7, -23, 8, -21), amber);
  figure.part(polygon({{-4, -40}, {-1, -43}, {4, -43}, {10, -36}, {5, -33}, {-4, -33}}), silver);
  figure.paint(box(0, -40, 7, -37), carbon.shade);
  figure.paint(box(2, -39, 7, -38), pose.eye.base);
  figure.dot({5, -39}, pose.eye.light);

  // The lance is held to the floor's level, however the body leans.
  rig.whole();
  const Vec2 shoulder{-2 + pose.lean / 6, -29 + pose.sink};
  const Vec2 hand = pose.slack ? Vec2(6, -14) : by_swing(pose, Vec2(-5, -19), Vec2(8, -21), Vec2(3, -19));
  const Vec2 way = heading(pose.slack ? 22 : by_swing(pose, 0.f, -78.f, 0.f) * (pose.force > 0 ? 0 : 1));
  const Vec2 aside = perpendicular(way), tip = hand + way * 31.f;
  figure.part(stroke(hand - way * 10.f, hand, 2.4f), carbon);
  figure.part(limb(hand + way * 4.f, tip, 2.6f, 0.7f), silver);
  for (const float band : {11.f, 18.f}) {
    figure.trim(stroke(hand + way * band - aside * 4.f, hand + way * (band + 2) + aside * 4.f, 2), crimson);
  }
  figure.trim(disc(tip, 6), pose.slack ? steel : alarm);
  figure.part(polygon({hand + way * 2.f - aside * 5.5f, hand + way * 8.f, hand + way * 2.f + aside * 5.5f}), amber);
  const Vec2 elbow = joint(shoulder, hand, 7, -1);
  figure.part(stroke(shoulder, elbow, 3) | stroke(elbow, hand, 3.2f), steel);
  figure.part(disc(shoulder, 4), crimson);
  figure.finish();
  draw_flare(figure, tip, pose.force > 0.2f ? 9 : (pose.swing < -0.5f ? -7 * pose.swing : 0), alarm);
  if (pose.force > 0.2f) draw_flare(figure, {-9, -2}, 16 * pose.force, amber, 15);
}

void draw_wisp(Figure& figure, const RobotPose& pose) {
  const Vec2 middle{0, -8};
  const float spread = pose.slack ? -25 : by_swing(pose, 38.f, 14 * sin(tau * pose.beat), -14.f);
  figure.place(middle, pose.spin + pose.lean * 0.6f, {0, std::round(pose.sink / 2)});
  for (const float side : {-1.f, 1.f}) {
    const Vec2 root = middle + Vec2(-1, 3 * side), way = heading(180 - (42 + spread) * side);
    figure.part(polygon({root + Vec2(3, 0), root + way * 12.f, root + Vec2(-5, -2 * side)}),
                side < 0 ? pink : pink.dimmed());
  }
  figure.part(polygon({{5, -11}, {13, -8}, {5, -5}}), silver);
  figure.part(disc(middle, 6), violet);
  figure.trim(box(-6, -9, -2, -7), silver);
  figure.paint(disc(middle + Vec2(1.5f, 0), 3.6f), carbon.shade);
  figure.paint(disc(middle + Vec2(2, 0), 2.2f), pose.eye.base);
  figure.dot(middle + Vec2(2, -1), pose.eye.light);
  figure.finish();
  if (pose.slack) return;
  const float flame = 4 + 2 * sin(2 * tau * pose.beat) + 12 * pose.force;
  figure.paint(limb({-9, -8}, {-9 - flame, -8}, 1.8f, 0.5f), pink.base);
  figure.paint(stroke({-8, -8}, {-8 - flame / 2, -8}), pink.light);
  if (pose.swing < -0.5f) draw_flare(figure, {13, -8}, -6 * pose.swing, alarm);
}

void draw_mortar(Figure& figure, const RobotPose& pose) {
  const Vec2 pivot{-1, -8};
  const float squat = std::round(by_swing(pose, 4.f, 0.f, 0.f) + 6 * pose.force), swell = pose.swing < -0.5f ? 1 : 0;
  figure.part(stroke({-4, -10}, {-12, -2}, 2.4f) | stroke({4, -10}, {12, -2}, 2.4f), steel.dimmed());
  figure.place(pivot, 14 + (pose.swing == 0 || pose.slack ? pose.lean : pose.lean / 4));
  figure.part(plate(-6 - swell, -23 + squat, 4 + swell, -6), sand);
  figure.trim(box(-8, -18 + squat, 6, -15 + squat), rust);
  figure.part(plate(-8, -26 + squat, 6, -21 + squat, 1), steel);
  figure.paint(box(-5, -26 + squat, 3, -24 + squat), pose.swing < 0 ? pose.eye.base : carbon.shade);
  figure.place();
  for (const float shell : {-12.f, -9.f}) figure.part(plate(shell - 1, -13, shell + 2, -4, 1.2f), alarm.dimmed());
  figure.part(polygon({{-8, -4}, {-7, -11}, {-3, -13}, {5, -13}, {10, -9}, {10, -4}}), rust);
  figure.paint(box(2, -11, 9, -7), carbon.shade);
  const float scan = pose.swing == 0 ? std::round(4.5f + 1.5f * sin(tau * pose.beat)) : 6;
  figure.paint(box(scan, -10, scan + 2, -8), pose.eye.base);
  figure.part(disc({-3, -8}, 2.2f), silver);
  figure.part(plate(-13, -4, 13, 0, 1), amber);
  hazard_stripes(figure, {{-13, -4}, {13, 0}});
  figure.finish();
  draw_flare(figure, {4, -27 + squat}, pose.force > 0.2f ? 18 * pose.force : 5 * swell, amber, -76);
}

}  // namespace metroidvania::art
