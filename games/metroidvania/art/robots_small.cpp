#include "robots.hpp"

namespace metroidvania::art {

void draw_drone(Figure& figure, const RobotPose& pose) {
  const int frame = static_cast<int>(std::round(pose.beat * 24)) / (pose.walking ? 3 : 4);
  figure.place({0, -7}, pose.spin + pose.lean * 0.7f + (pose.walking ? 10 : 0), {-2 * std::abs(pose.swing), 0});
  figure.part(stroke({-9, -11}, {9, -11}, 2), carbon);
  for (const float side : {-9.f, 9.f}) figure.part(plate(side - 2, -14, side + 2, -8, 1), steel);
  figure.part(polygon({{-5, -9}, {-12, -4}, {-10, -2}, {-3, -4}}), violet.dimmed());
  figure.part(stroke({0, -1}, {8, -1}, 2.2f), steel);
  figure.part(oval({0, -7}, {7, 6}), silver);
  figure.trim(box(-7, -14, -2, 0), violet);
  figure.part(disc({3, -7}, 3.6f), carbon);
  figure.paint(disc({3.5f, -7}, 2.2f), pose.eye.base);
  figure.dot({4, -8}, pose.eye.light);
  figure.finish();
  for (const float side : {-9.f, 9.f}) {
    const float blade = pose.slack || frame % 2 == 0 ? 3 : 6;
    figure.paint(box(side - blade, -16, side + blade, -15), pose.slack ? steel.base : cyan.light);
  }
  draw_flare(figure, {9, -7}, pose.force > 0.2f ? 12 * pose.force : pose.swing < -0.5f ? -5 * pose.swing : 0, alarm);
}

void draw_turret(Figure& figure, const RobotPose& pose) {
  figure.part(box(-3, -11, 3, -4), carbon);
  figure.part(polygon({{-11, 0}, {-7, -6}, {7, -6}, {11, 0}}), steel);
  figure.trim(box(-11, -3, 11, -1), amber);
  for (const float stripe : {-8.f, -4.f, 0.f, 4.f, 8.f}) figure.trim(box(stripe - 1, -3, stripe + 1, -1), carbon);
  figure.place({0, -12}, pose.swing > 0 || pose.swing < -0.32f ? 0 : pose.lean);
  figure.part(plate(-12, -17, -6, -9), amber.dimmed());
  figure.part(polygon({{-8, -18}, {-6, -20}, {3, -20}, {8, -15}, {8, -10}, {6, -8}, {-8, -8}}), moss);
  for (const float vent : {-6.f, -4.f}) figure.paint(box(vent, -16, vent + 1, -11), moss.dimmed().shade);
  figure.paint(box(-1, -17, 5, -13), carbon.shade);
  const float scan = pose.swing == 0 ? std::round(1 + sin(tau * pose.beat)) : 2;
  figure.paint(box(scan, -16, scan + 2, -14), pose.eye.base);
  figure.finish();
}

void add_turret_barrels(SheetWriter& sheet) {
  const auto add = [&](const char* clip, float recoil, float flare) {
    sheet.add(clip, 100, once, 17, [&](int frame) {
      Figure figure = robot_figure();
      figure.place({0, -13}, 11.25f * (frame - 8));
      figure.part(box(3 - recoil, -15, 14 - recoil, -11), steel);
      figure.part(box(12 - recoil, -16, 16 - recoil, -10), flare > 0 ? alarm : carbon);
      figure.finish();
      draw_flare(figure, {17, -13}, flare, alarm);
      return figure;
    });
  };
  add("barrel", 0, 0);
  add("barrel_hot", 0, 5);
  add("barrel_firing", 3, 10);
}

void draw_coil(Figure& figure, const RobotPose& pose) {
  figure.place({0, -12}, pose.spin);
  figure.part(box(-2, -19, 2, -4), carbon);
  for (const float ring : {-8.f, -11.f, -14.f}) {
    const float half = 7.5f + ring / 4;
    figure.part(plate(-half, ring - 1, half, ring + 1, 0), rust);
  }
  figure.part(plate(-8, -5, 8, 0), amber);
  for (const float stripe : {-6.f, -1.f, 4.f}) figure.trim(stroke({stripe, 0}, {stripe + 3, -5}, 2), carbon);
  figure.part(disc({0, -20}, 4.2f), pose.slack ? steel : violet);
  figure.finish();
  if (pose.slack) return;
  const int seed = static_cast<int>(pose.beat * 24);
  figure.paint(disc({0.5f, -20.5f}, seed % 8 == 0 ? 2.4f : 1.6f), white);
  draw_bolt(figure, {-4, -20}, {-9, -5 - seed % 7}, violet, seed + 1);
  draw_bolt(figure, {4, -20}, {9, -5 - seed % 5 * 2}, cyan, seed / 4 + 2);
  draw_bolt(figure, {0, -23}, Vec2(0, -23) + heading(-150 + seed * 30 % 130) * 7.f, violet, seed + 3);
}

}  // namespace metroidvania::art
