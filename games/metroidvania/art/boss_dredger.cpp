#include "bosses.hpp"

namespace metroidvania::art {
namespace {

void draw_tracks(Figure& figure, const BossPose& pose) {
  figure.part(limb({-32, -10}, {32, -10}, 10, 10), carbon);
  for (int link = 0; link < 11; ++link) {
    const float x = 6.f * link - 33, roll = pose.slack ? 0 : std::round(6 * pose.beat);
    figure.paint(box(x + roll, -20, x + roll + 2, -18) | box(x + 4 - roll, -2, x + 6 - roll, 0), steel.base);
  }
  for (const float x : {-31.f, -15.5f, 0.f, 15.5f, 31.f}) {
    figure.part(disc({x, -10}, abs(x) > 20 ? 7 : 5.6f), steel);
    figure.part(disc({x, -10}, 2.4f), rust);
  }
  figure.part(plate(-40, -27, 40, -19, 2), amber);
  hazard_stripes(figure, {{-40, -26}, {40, -20}});
}

void draw_dredger_mast(Figure& figure) {
  for (int bay = 0; bay < 6; ++bay) {
    const float y = -80.f - 12 * bay, half = 12.f - bay;
    figure.part(stroke({-half, y}, {half - 1, y - 12}, 1.6f) | stroke({half, y}, {1 - half, y - 12}, 1.6f),
                steel.dimmed());
    figure.part(box(-half, y - 13, half, y - 11), rust.dimmed());
  }
  for (const float side : {-1.f, 1.f}) figure.part(limb({13 * side, -76}, {7 * side, -152}, 2.4f, 2), rust);
  figure.part(limb({-20, -78}, {-18, -118}, 2, 2) | limb({-18, -118}, {-11, -150}, 2, 2), moss.dimmed());
  for (const float clamp_at : {-96.f, -118.f}) figure.part(box(-22, clamp_at, -10, clamp_at + 2), steel);
}

void draw_lantern(Figure& figure, const BossPose& pose) {
  const Vec2 at{0, -168};
  figure.part(plate(-15, -183, 15, -153, 5), carbon);
  draw_boss_core(figure, pose, at, 11, lime);
  for (const float side : {-1.f, 1.f}) {
    const float inner = std::round(14 * pose.open) * side + side, outer = inner + (17 - 8 * pose.open) * side;
    const Rect door{{std::min(inner, outer), -182}, {std::max(inner, outer), -154}};
    figure.part(plate(door.min.x, door.min.y, door.max.x, door.max.y, 3), steel);
    figure.trim(box(door.min.x, -171, door.max.x, -165), amber);
    hazard_stripes(figure, {{door.min.x, -171}, {door.max.x, -165}});
    for (const float y : {-178.f, -159.f}) rivets(figure, {door.min.x + 3, y}, {door.max.x - 3, y}, 3, steel.shade);
  }
  figure.part(polygon({{-21, -181}, {-12, -189}, {12, -189}, {21, -181}}), rust);
  figure.part(polygon({{-20, -155}, {20, -155}, {12, -148}, {-12, -148}}), rust);
  figure.part(plate(-3, -195, 3, -188), pose.slack ? lime : (pose.beat < 0.5f ? pose.eye : alarm.dimmed()));
}

void draw_boiler(Figure& figure, const BossPose& pose) {
  figure.part(box(-36, -100, -28, -70), steel.dimmed());
  figure.part(plate(-38, -104, -26, -98), carbon);
  figure.part(plate(-49, -70, -30, -32, 6), moss);
  for (const float band : {-62.f, -42.f}) figure.trim(box(-49, band, -30, band + 3), steel);
  figure.paint(box(-44, -57, -40, -45), carbon.shade);
  figure.paint(box(-43, -52 - 4 * abs(pose.swing), -41, -46), lime.base);
  figure.part(box(-26, -31, 26, -26), carbon);
  figure.part(plate(-36, -80, 30, -30, 7), rust);
  figure.trim(box(-36, -40, 30, -30), moss.dimmed());
  for (int drip = 0; drip < 9; ++drip) {
    const float x = 7.f * drip - 33;
    figure.trim(box(x, -42.f - drip * 7 % 5, x + 3, -39), moss.dimmed());
  }
  figure.paint(box(-33, -71, 6, -70) | box(-5, -70, -4, -44), rust.shade);
  rivets(figure, {-28, -75}, {4, -75}, 7, rust.light);
  figure.part(disc({-19, -57}, 9), steel);
  figure.paint(disc({-19, -57}, 6.4f), carbon.shade);
  for (const float bar : {-23.f, -20.f, -17.f})
    figure.paint(box(bar, -61, bar + 2, -53), pose.slack ? amber.shade : amber.base);
  figure.part(plate(-16, -86, 16, -78, 2), steel);
}

void draw_dredger_head(Figure& figure, const BossPose& pose) {
  const float gape = std::round(3 + 12 * pose.roar + 4 * abs(pose.swing));
  figure.place({6, -58}, pose.slack ? 9 * pose.open : by_swing(pose, -12.f, 0.f, 6.f), {0, pose.sink});
  figure.paint(box(8, -54, 44, -48 + gape), carbon.shade);
  if (gape > 5) figure.paint(oval({24, -50 + gape / 2}, {13, gape / 3}), lime.shade);
  const float jaw = -50 + gape;
  for (int tooth = 0; tooth < 5; ++tooth) {
    const float x = 20.f + 7 * tooth;
    figure.part(polygon({{x - 3, jaw + 1}, {x + 1, jaw - 6}, {x + 3, jaw + 1}}), silver);
  }
  figure.part(polygon({{4, jaw - 4}, {14, jaw}, {53, jaw}, {48, jaw + 10}, {38, jaw + 15}, {8, jaw + 13}}), amber);
  for (const float rib : {20.f, 30.f, 40.f}) figure.trim(box(rib, jaw + 2, rib + 2, jaw + 15), rust);
  figure.part(polygon({{2, -74}, {10, -82}, {36, -82}, {46, -72}, {49, -53}, {4, -53}}), steel);
  figure.trim(box(2, -59, 50, -56), rust);
  rivets(figure, {10, -78}, {34, -78}, 6, steel.shade);
  for (const Vec2 lamp : {Vec2(24, -67), Vec2(40, -66)}) {
    const float radius = lamp.x < 30 ? 7 : 5.4f;
    figure.part(disc(lamp, radius), carbon);
    figure.paint(disc(lamp, radius - 2.2f), pose.eye.base);
    figure.paint(disc(lamp + Vec2(1, -0.5f), radius / 4), pose.eye.light);
  }
  figure.part(stroke({15, -76}, {31, -71}, 3.4f) | stroke({35, -70}, {46, -73}, 3), rust);
  figure.part(disc({7, -52}, 5), rust);
  figure.dot({7, -52}, silver.light);
}

}  // namespace

void draw_dredger(Figure& figure, const BossPose& pose) {
  draw_dredger_mast(figure);
  draw_lantern(figure, pose);
  figure.place({}, 0, {0, pose.sink});
  draw_boiler(figure, pose);
  figure.place();
  draw_tracks(figure, pose);
  draw_dredger_head(figure, pose);
  figure.finish();
  if (pose.swing < -0.5f) draw_flare(figure, {25, -67}, 12, alarm);
  figure.place();
  for (int puff = 0; puff < 3 && !pose.slack; ++puff) {
    const float age = (puff + pose.beat) / 3;
    figure.paint(disc({-32 - 12 * age, -108 - 24 * age}, 2 + 4 * sin(pi * age)), puff == 0 ? steel.base : steel.shade);
  }
  if (pose.force > 0.2f) draw_flare(figure, {-32, -108}, 20 * pose.force, amber, -90);
}

}  // namespace metroidvania::art
