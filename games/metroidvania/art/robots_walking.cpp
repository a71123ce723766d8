#include "robots.hpp"

namespace metroidvania::art {
namespace {

struct Leg {
  Vec2 hip;
  float bone;
  float radius;
  /// Where the foot stands, and how far it steps to each side.
  float stance;
  float stride;
  float knee_side = 1;
};

void draw_robot_leg(Figure& figure, const RobotPose& pose, const Leg& leg, const Ramp& armor, bool far) {
  const float side = far ? 1 : -1, phase = tau * pose.beat + (far ? pi : 0);
  const Vec2 hip = leg.hip + Vec2(side * leg.radius * 0.6f, pose.sink);
  const Vec2 step =
      pose.walking ? Vec2(leg.stride * cos(phase), std::min(4 * sin(phase), 0.f)) : Vec2(side * leg.stance, 0);
  const Vec2 ankle = round(step) + Vec2(0, -3), knee = joint(hip, ankle, leg.bone, leg.knee_side);
  const Ramp shell = far ? armor.dimmed() : armor, frame = far ? steel.dimmed() : steel;
  figure.part(limb(hip, knee, leg.radius, leg.radius * 0.7f), frame);
  figure.part(limb(knee, ankle, leg.radius, leg.radius * 0.75f), shell);
  figure.part(plate(ankle.x - leg.radius - 1, ankle.y - 1, ankle.x + leg.radius + 3, ankle.y + 3), frame);
  figure.dot(knee, far ? steel.base : silver.light);
}

void draw_loader_arm(Figure& figure, Vec2 shoulder, Vec2 fist, bool far) {
  const Vec2 elbow = joint(shoulder, fist, 14, -1), ahead = direction(fist - elbow), aside = perpendicular(ahead);
  const Ramp shell = far ? rust.dimmed() : rust, frame = far ? steel.dimmed() : steel;
  figure.part(limb(shoulder, elbow, 3, 2.5f), frame);
  figure.part(limb(elbow, fist - ahead * 3.f, 3.6f, 4.6f), shell);
  figure.part(polygon({fist - ahead * 3.f - aside * 6.f, fist + ahead * 6.f - aside * 6.5f,
                       fist + ahead * 6.f + aside * 6.5f, fist - ahead * 3.f + aside * 6.f}),
              frame);
  figure.trim(stroke(fist - aside * 7.f, fist + aside * 7.f, 2.4f), far ? amber.dimmed() : amber);
  for (const float claw : {-2.f, 2.f})
    figure.paint(stroke(fist + ahead * 3.f + aside * claw, fist + ahead * 5.5f + aside * claw), carbon.shade);
  figure.part(disc(shoulder, 5.6f), shell);
  figure.part(disc(shoulder, 2.2f), frame);
}

}  // namespace

void hazard_stripes(Figure& figure, const Rect& band) {
  figure.trim({band, [=](Vec2 at) { return band.contains(at) && repeat(at.x + at.y + 0.25f, 6) < 3; }}, carbon);
}

void draw_dummy(Figure& figure, const RobotPose& pose) {
  const RobotRig rig(figure, pose, 32);
  const Leg leg{{0, -12}, 5, 1.9f, 3.5f, 4};
  const Vec2 hand = pose.slack ? Vec2(4, 10) : by_swing(pose, Vec2(14, -22), Vec2(6, 3), Vec2());
  rig.above(leg.hip);
  figure.part(stroke({3, -21}, Vec2(4, -22) + hand, 2.4f), steel.dimmed());
  figure.part(disc(Vec2(4, -22) + hand, 2.6f), crimson.dimmed());
  rig.whole();
  draw_robot_leg(figure, pose, leg, sand, true);
  draw_robot_leg(figure, pose, leg, sand, false);
  rig.above(leg.hip);
  figure.part(stroke({-2, -31}, {-4, -35}), steel);
  figure.dot({-4, -36}, pose.beat < 0.5f ? lime.base : lime.shade);
  figure.part(plate(-6, -24, 7, -11, 2.5f), sand);
  figure.trim(disc({1.5f, -17.5f}, 4.7f), crimson);
  figure.trim(disc({1.5f, -17.5f}, 3.1f), silver);
  figure.trim(disc({1.5f, -17.5f}, 1.5f), crimson);
  figure.part(plate(-4, -32, 6, -24), sand);
  figure.paint(box(-1, -30, 6, -26), carbon.shade);
  figure.paint(box(1, -29, 2, -27) | box(4, -29, 5, -27), pose.eye.base);
  const Vec2 shoulder{-6, -21}, mitt = shoulder + (pose.swing < 0 ? Vec2(-5, -3) : Vec2(-1, 7));
  figure.part(stroke(shoulder, mitt, 2.4f) | disc(shoulder, 2), steel);
  figure.part(disc(mitt, 2.6f), crimson);
  figure.finish();
}

void draw_walker(Figure& figure, const RobotPose& pose) {
  const RobotRig rig(figure, pose, 40);
  const Leg leg{{-1, -18}, 8.8f, 2.7f, 5, 7, -1};
  rig.whole();
  draw_robot_leg(figure, pose, leg, police, true);
  draw_robot_leg(figure, pose, leg, police, false);
  rig.above(leg.hip);
  figure.part(plate(-11, -35, -5, -23), carbon);
  figure.part(plate(-10, -39, -6, -35, 1), pose.slack ? carbon : pose.beat < 0.5f ? alarm : cyan);
  figure.part(plate(-5, -23, 4, -15), carbon);
  figure.part(polygon({{-8, -31}, {-5, -34}, {5, -34}, {8, -30}, {5, -21}, {-5, -21}}), police);
  figure.trim(box(-8, -26, 8, -24), silver);
  figure.part(plate(-3, -41, 7, -32, 2.5f), silver);
  figure.paint(box(0, -38, 7, -34), carbon.shade);
  figure.paint(box(2, -37, 7, -35), pose.eye.base);
  figure.dot({5, -37}, pose.eye.light);

  const Vec2 shield = round(pose.slack ? Vec2(13, -24) : by_swing(pose, Vec2(13, -23), Vec2(10, -21), Vec2(5, -20)));
  figure.part(plate(shield.x - 4, shield.y - 12, shield.x + 4, shield.y + 13, 2.5f), steel);
  figure.trim(box(shield.x - 2, shield.y - 3, shield.x + 3, shield.y + 10), carbon);
  figure.trim(box(shield.x - 4, shield.y + 3, shield.x + 4, shield.y + 7), amber);
  hazard_stripes(figure, {shield + Vec2(-4, 3), shield + Vec2(4, 7)});
  figure.paint(box(shield.x - 2, shield.y - 8, shield.x + 3, shield.y - 6), pose.slack ? carbon.shade : cyan.base);

  const Vec2 shoulder{-3, -30},
      hand = shoulder + (pose.slack ? Vec2(4, 13) : by_swing(pose, Vec2(-9, -13), Vec2(-5, 9), Vec2(14, 1)));
  const Vec2 elbow = joint(shoulder, hand, 7.5f, -1);
  const Vec2 baton = heading(pose.slack ? -8 : by_swing(pose, -165.f, -135.f, 0.f));
  figure.part(stroke(shoulder, elbow, 3.4f), steel);
  figure.part(limb(elbow, hand, 2.2f, 2.6f), police);
  figure.part(disc(shoulder, 3.8f), silver);
  figure.part(stroke(hand - baton * 3.f, hand + baton * 18.f, 2.6f), carbon);
  figure.trim(stroke(hand + baton * 9.f, hand + baton * 19.f, 4), pose.slack ? steel : alarm);
  figure.part(disc(hand, 2), steel);
  figure.finish();
  if (pose.swing < -0.5f) draw_flare(figure, hand + baton * 17.f, -7 * pose.swing, alarm);
  figure.place();
  draw_smear(figure, {{{-14, -44}, {41, -4}}, -120, 70, pose.force}, alarm);
}

void draw_loader(Figure& figure, const RobotPose& pose) {
  const RobotRig rig(figure, pose, 48);
  const Leg leg{{-2, -18}, 8.4f, 4.4f, 8, 6};
  const float sway = pose.walking ? 4 * cos(tau * pose.beat) : 0;
  const Vec2 fist = pose.slack ? Vec2(13, 10) : by_swing(pose, Vec2(-4, -27), Vec2(6, 22), Vec2(27, 5));
  rig.above(leg.hip);
  draw_loader_arm(figure, {8, -36}, Vec2(11 + sway, -37) + fist, true);
  rig.whole();
  draw_robot_leg(figure, pose, leg, rust, true);
  draw_robot_leg(figure, pose, leg, rust, false);
  rig.above(leg.hip);
  figure.part(box(-15, -52, -12, -40), steel);
  figure.part(box(-19, -49, -16, -40), steel.dimmed());
  figure.part(plate(-21, -42, -10, -24), moss.dimmed());
  for (const float rib : {-38.f, -34.f, -30.f}) figure.trim(box(-20, rib, -10, rib + 1), carbon);
  figure.part(plate(-10, -24, 7, -14), carbon);
  figure.part(plate(-13, -46, 14, -21, 4.5f), rust);
  figure.trim(box(-13, -28, 14, -24), amber);
  hazard_stripes(figure, {{-13, -28}, {14, -24}});
  figure.part(plate(0, -50, 5, -46, 1), pose.swing < 0                    ? alarm
                                        : pose.beat < 0.5f && !pose.slack ? amber
                                                                          : amber.dimmed());
  figure.part(plate(5, -42, 17, -31, 2.5f), steel);
  figure.paint(box(8, -39, 17, -35), carbon.shade);
  figure.paint(box(10, -38, 13, -36) | box(14, -38, 16, -36), pose.eye.base);
  figure.dot({12, -38}, pose.eye.light);
  draw_loader_arm(figure, {-5, -37}, Vec2(-5 - sway + 11 * std::max(pose.swing, 0.f), -37) + fist, false);
  figure.finish();
  figure.place();
  draw_smear(figure, {{{-18, -62}, {54, 14}}, -110, 42, pose.force * 0.6f}, alarm);
  if (pose.force > 0.2f) draw_flare(figure, {38, -3}, 22 * pose.force, amber, -90);
}

}  // namespace metroidvania::art
