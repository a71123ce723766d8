#include "sheet_writer.hpp"
#include "texture.hpp"
#include "ward.hpp"

namespace metroidvania::art {
namespace {

constexpr Ramp damp(const Ramp& ramp) { return hazed(ramp, "#10282e", 0.52f); }

constexpr Ramp damp_iron = damp({"#35505c", "#5f8388", "#a5c9c0"});

void draw_wheel(Figure& figure, Vec2 hub, float radius, float degrees, const Ramp& ramp) {
  Area wheel = hoop(hub, radius, 1.5f + radius / 8);
  for (const float spoke : {0.f, 60.f, 120.f})
    wheel = wheel | stroke(hub - heading(spoke + degrees) * radius, hub + heading(spoke + degrees) * radius, 1.6f);
  figure.part(wheel, ramp);
  figure.part(disc(hub, 1 + radius / 6), damp_iron);
}

void draw_gauge(Figure& figure, Vec2 at, float degrees) {
  figure.part(disc(at, 4.6f), damp(amber));
  figure.paint(disc(at, 3.2f), "#b8c79c");
  figure.paint(stroke(at, at + heading(degrees) * 3.f), crimson.shade);
}

void draw_drums(Figure& figure, int) {
  for (const float left : {-17.f, 0.f}) {
    const Ramp ramp = damp(left < 0 ? police : amber);
    figure.part(plate(left, -22, left + 15, 0, 1), ramp);
    for (const float rib : {-16.f, -7.f}) figure.trim(box(-20, rib, 20, rib + 1), ramp.dimmed());
  }
  figure.paint(polygon({{7.5f, -15}, {11, -8}, {4, -8}}), ink);
  figure.surround(ink);
  figure.paint(box(1, -22, 13, -20) | box(10, -20, 12, -14) | box(3, -20, 4, -17), bilge.shade);
}

void draw_valve(Figure& figure, int frame) {
  figure.part(box(-17, -14, -10, 0) | box(10, -14, 17, 0) | plate(-17, -19, 17, -11, 3), damp(copper));
  figure.part(box(-19, -4, -8, 0) | box(8, -4, 19, 0) | box(12, -24, 14, -19), damp_iron);
  draw_wheel(figure, {-2, -16}, 7, 15, damp(crimson));
  draw_gauge(figure, {13, -27}, frame % 3 * 16.f - 70);
  figure.surround(ink);
}

void draw_toadstools(Figure& figure, int frame) {
  for (const Vec3 cap : {Vec3(-9, -13, 6), Vec3(11, -9, 5), Vec3(1, -24, 10)}) {
    figure.part(limb({cap.x * 0.7f, 0}, {cap.x, cap.y}, cap.z / 4, cap.z / 6), damp(silver));
    const Area dome = oval({cap.x, cap.y}, {cap.z, cap.z * 0.7f});
    figure.part({dome.bounds, [=](Vec2 at) { return at.y < cap.y + 1 && dome.holds(at); }}, bilge.dimmed());
    for (int spot = 0; spot < 3; ++spot)
      figure.dot(Vec2(cap) + heading(spot * 55.f - 150) * (cap.z / 2), spot == frame ? bilge.light : bilge.base);
  }
  figure.surround(ink);
}

void draw_skiff(Figure& figure, int) {
  figure.part(stroke({-4, -8}, {15, -28}, 1.6f) | limb({13, -26}, {18, -31}, 2, 2.4f), damp(sand));
  figure.part(polygon({{-25, -17}, {-10, -12}, {22, -10}, {20, 0}, {-14, 0}}), damp(moss));
  figure.trim(stroke({-25, -15}, {-10, -10}, 2) | stroke({-10, -10}, {22, -8}, 2), damp(sand));
  figure.part(hoop({5, -6}, 3.6f, 2.2f), damp(rust));
  figure.surround(ink);
}

void draw_pump(Figure& figure, int frame) {
  const Vec2 crank = Vec2(-8, -13) + heading(frame * 45.f) * 5.f;
  figure.part(box(-20, -4, 21, 0), damp_iron.dimmed());
  figure.part(plate(7, -22, 20, -4), damp(moss));
  figure.trim(box(7, -19, 20, -17), damp(amber));
  draw_wheel(figure, {-8, -13}, 9, frame * 45.f, damp_iron);
  figure.part(stroke(crank, {crank.x + 19, -12}, 2), damp(copper));
  figure.surround(ink);
  figure.dot({16, -8}, frame < 4 ? lime.base : lime.shade);
}

void draw_rat(Figure& figure, int frame) {
  figure.part(box(-15, -14, 3, 0), damp(copper));
  for (const float plank : {-10.f, -5.f}) figure.trim(box(-15, plank, 3, plank + 1), damp(copper).dimmed());
  figure.part(oval({10, -4}, {7, 4.5f}), damp(sand));
  figure.paint(stroke({-10, -16}, {-17, frame % 4 == 0 ? -20 : -15}), damp(skin).base);
  figure.part(oval({-6, -17}, {4.6f, 3}) | limb({-3, -18}, {2, frame < 3 ? -17 : -20}, 2, 0.8f) | disc({-3, -21}, 1.3f),
              damp(steel));
  figure.surround(ink);
  figure.dot({-1, -19}, alarm.base);
}

void draw_work_lamp(Figure& figure, int) {
  figure.part(box(-2, -62, 1, 0) | box(-5, -5, 4, 0) | hoop({5, -62}, 5.6f, 2), damp(copper));
  figure.part(polygon({{8, -62}, {13, -62}, {17, -56}, {4, -56}}), damp(moss));
  figure.part(hoop({-1, -30}, 6, 3.4f), damp(rust));
  figure.trim(box(-3, -40, 1, -20), damp(silver));
  figure.surround(ink);
  figure.paint(plate(7, -56, 14, -49), amber.base);
  figure.paint(box(9, -56, 12, -51), amber.light);
}

void draw_tank(Figure& figure, int frame) {
  figure.part(box(12, -66, 26, -61) | box(22, -64, 27, 0), damp(copper));
  figure.part(plate(-17, -74, 17, -6, 7), damp_iron);
  for (const float band : {-64.f, -17.f}) figure.part(box(-19, band, 19, band + 4), damp_iron.dimmed());
  figure.part(box(-15, -7, -9, 0) | box(9, -7, 15, 0), damp_iron.dimmed());
  figure.surround(ink);
  figure.paint(plate(-11, -57, 11, -20, 3), "#0b2427");
  figure.paint(plate(-10, -50, 10, -21, 2), "#13735f");
  figure.paint(box(-10, -50, 10, -49) | box(6, -47, 7, -30), bilge.shade);
  for (int bubble = 0; bubble < 5; ++bubble)
    figure.paint(disc({bubble * 3.5f - 7, -23 - (frame * 3 + bubble * 10) % 24}, 0.8f + bubble % 2 * 0.5f), bilge.base);
}

void draw_outfall(Figure& figure, int frame) {
  figure.part(plate(-28, -80, 28, 20, 12), damp_iron.dimmed());
  each_pixel(plate(-26, -78, 26, 20, 12),
             [&](IVec2 at) { figure.dot(at, brickwork(at, {8, 4}, {"#0d2027", "#173237", "#224645"}, 5)); });
  figure.part(disc({0, -50}, 19), damp_iron);
  figure.paint(disc({0, -50}, 15), "#061015");
  for (float bar = -11; bar < 12; bar += 5) figure.paint(box(bar, -62, bar + 2, -38), damp_iron.shade);
  figure.surround(ink);
  each_pixel(plate(-8, -40, 8, 0, 2), [&](IVec2 at) {
    const float streak = swell({at.x, at.y - frame * 4}, {2, 12}, {32, 24}, 1);
    figure.dot(at, streak > 0.7f ? Color("#3fc99a") : streak > 0.35f ? bilge.shade : Color("#13735f"));
  });
  for (int puff = 0; puff < 5; ++puff) figure.paint(disc({puff * 5 - 10, -1}, 2.f + (frame + puff * 2) % 3), "#6fdcb4");
  figure.paint(box(-40, 0, 40, 30), transparent);
}

void draw_sluice(Figure& figure, int frame) {
  figure.part(box(-17, -46, 17, -12), damp(copper).dimmed());
  for (float plank = -40; plank < -14; plank += 7) figure.paint(box(-17, plank, 17, plank + 1), ink);
  figure.part(box(-1, -72, 2, -46), damp_iron);
  figure.part(box(-23, -66, -17, 0) | box(17, -66, 23, 0) | box(-26, -70, 26, -63), damp_iron.dimmed());
  for (float stripe = -24; stripe < 26; stripe += 10)
    figure.trim(stroke({stripe, -64}, {stripe + 4, -70}, 3), damp(amber));
  draw_wheel(figure, {0, -78}, 11, frame * 10.f, damp(crimson));
  figure.surround(ink);
  for (int x = -22; x < 23; ++x) figure.paint(box(x, -63, x + 1, -63 + 13 * speck(x, 1) * speck(x / 4, 2)), weed.shade);
}

}  // namespace

void write_flood_props(const std::filesystem::path& folder) {
  write_prop_sheet(folder, "flood_props",
                   {{"drums", draw_drums},
                    {"valve", draw_valve, 3, 160},
                    {"toadstools", draw_toadstools, 3, 500},
                    {"skiff", draw_skiff},
                    {"pump", draw_pump, 8, 110},
                    {"rat", draw_rat, 6, 300},
                    {"lamp", draw_work_lamp},
                    {"tank", draw_tank, 8, 120},
                    {"outfall", draw_outfall, 6, 70},
                    {"sluice", draw_sluice, 6, 200}});
}

}  // namespace metroidvania::art
