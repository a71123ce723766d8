#include "sheet_writer.hpp"
#include "texture.hpp"
#include "ward.hpp"

namespace metroidvania::art {
namespace {

constexpr Ramp dusky(const Ramp& ramp) { return hazed(ramp, "#2a0e38", 0.5f); }

constexpr Ramp dusky_iron = dusky(steel);
constexpr Ramp boulder{"#2a1038", "#451f52", "#6a3370"};

/// Blunt and cool in colour, so that none is taken for the spikes that wound.
void draw_outcrop(Figure& figure, float size, const Ramp& ramp) {
  for (const float spread : {-44.f, 38.f, -20.f, 16.f, -3.f}) {
    const float length = size * (1 - abs(spread) / 75);
    const Vec2 root{spread * size / 300, 0};
    draw_crystal(figure, root, root + heading(spread - 90) * length, 1.5f + length / 10, ramp);
  }
  figure.part(oval({-size / 7, 0}, {size / 5, size / 9}) | oval({size / 6, 0}, {size / 6, size / 12}), boulder);
  figure.surround(ink);
}

void draw_reel(Figure& figure, int) {
  figure.paint(swag({4, -20}, {26, -1}, 7, 2), dusky(cyan).shade);
  figure.part(disc({-4, -13}, 13), dusky(sand));
  figure.paint(disc({-4, -13}, 9), carbon.shade);
  for (const float turn : {5.f, 7.5f}) figure.paint(hoop({-4, -13}, turn, 1.4f), dusky(cyan).shade);
  figure.part(disc({-4, -13}, 3), dusky_iron);
  figure.surround(ink);
}

void draw_screens(Figure& figure, int frame) {
  int index = 0;
  for (const Vec2 corner : {Vec2(-19, -15), Vec2(1, -15), Vec2(-10, -31)}) {
    figure.part(plate(corner.x, corner.y, corner.x + 19, corner.y + 15), dusky_iron);
    const Ramp glow = dusky(index++ == 1 ? pink : silver);
    each_pixel(plate(corner.x + 2, corner.y + 2, corner.x + 14, corner.y + 12, 1), [&](IVec2 at) {
      const float snow = speck(at.x / 2, at.y, frame);
      figure.dot(at, snow > 0.75f ? glow.light : snow > 0.4f ? glow.shade : carbon.shade);
    });
    figure.dot(corner + Vec2(16, 4), ink);
  }
  figure.surround(ink);
}

void draw_dripstones(Figure& figure, int) {
  for (const Vec2 tip : {Vec2(11, -19), Vec2(-2, -34), Vec2(-13, -14)}) {
    figure.part(limb({tip.x, 2}, tip, 7, 2), boulder);
    for (float ring = -5; ring > tip.y; ring -= 7) figure.trim(stroke({-20, ring}, {20, ring - 2}), boulder.dimmed());
  }
  figure.surround(ink);
}

void draw_speaker(Figure& figure, int frame) {
  figure.part(plate(-11, -34, 11, 0), dusky(denim));
  for (const Vec2 cone : {Vec2(-11, 7.5f), Vec2(-26, 4.5f)}) {
    figure.part(disc({0, cone.x}, cone.y), dusky_iron);
    figure.paint(disc({0, cone.x}, cone.y - 1.5f), carbon.shade);
    figure.paint(disc({0, cone.x}, cone.y / 3 + (frame == 0 ? 1 : 0)), frame == 0 ? pink.shade : dusky(pink).shade);
  }
  figure.surround(ink);
}

void draw_relay(Figure& figure, int frame) {
  figure.part(stroke({-11, 0}, {-1, -88}, 2) | stroke({11, 0}, {1, -88}, 2) | box(-1, -100, 1, -84), dusky_iron);
  for (int brace = 0; brace < 6; ++brace) {
    const float y = brace * -13, side = (brace % 2 * 2 - 1) * (10.5f - brace * 1.5f);
    figure.paint(stroke({side, y}, {-side * 0.8f, y - 13}), dusky_iron.base);
  }
  figure.part(oval({9, -66}, {4, 9}), dusky(silver));
  figure.part(plate(-12, -56, -5, -42), dusky(silver));
  figure.surround(ink);
  figure.paint(disc({0, -101}, 2.2f), frame < 2 ? alarm.base : dusky(alarm).shade);
}

void draw_rack(Figure& figure, int frame) {
  figure.paint(swag({14, -56}, {31, -1}, 22, 2) | swag({14, -40}, {24, -1}, 12), dusky(pink).shade);
  figure.part(plate(-16, -68, 16, 0), dusky_iron.dimmed());
  for (int unit = 0; unit < 7; ++unit) {
    const float y = unit * 9 - 65;
    figure.part(box(-13, y, 13, y + 7), carbon);
    figure.paint(box(2, y + 2, 11, y + 3) | box(2, y + 4, 11, y + 5), ink);
    for (int lamp = 0; lamp < 3; ++lamp) {
      const Color color = unit % 3 == 1 ? pink.base : cyan.base;
      figure.paint(box(lamp * 4 - 11, y + 3, lamp * 4 - 9, y + 4), speck(unit, lamp, frame) < 0.55f ? color : ink);
    }
  }
  draw_crystal(figure, {-14, 0}, {-24, -22}, 3.5f, dusky(violet));
  figure.surround(ink);
}

void draw_resonator(Figure& figure, int frame) {
  const float bob = std::round(1.5f * sin(frame * tau / 8));
  for (const float side : {-1.f, 1.f})
    figure.part(limb({0, -30}, {side * 15, -44}, 3, 2.4f) | limb({side * 15, -44}, {side * 13, -76}, 2.4f, 1),
                dusky_iron);
  figure.part(box(-4, -32, 4, -6), dusky(copper));
  for (float coil = -29; coil < -8; coil += 4) figure.part(plate(-7, coil, 7, coil + 2, 0), dusky(copper));
  figure.part(polygon({{-10, -8}, {10, -8}, {16, 0}, {-16, 0}}), dusky_iron);
  draw_crystal(figure, {0, bob - 60}, {0, bob - 44}, 5, pink.dimmed());
  draw_crystal(figure, {0, bob - 59}, {0, bob - 78}, 5, pink.dimmed());
  figure.surround(ink);
  figure.paint(box(-12, -48 - frame * 3, -8, -47 - frame * 3) | box(8, -48 - frame * 3, 12, -47 - frame * 3),
               pink.base);
}

}  // namespace

void write_spire_props(const std::filesystem::path& folder) {
  write_prop_sheet(folder, "spire_props",
                   {{"quartz", [](Figure& figure, int) { draw_outcrop(figure, 30, hazed(cyan, "#2a0e38", 0.35f)); }},
                    {"reel", draw_reel},
                    {"screens", draw_screens, 4, 90},
                    {"dripstones", draw_dripstones},
                    {"speaker", draw_speaker, 4, 120},
                    {"amethyst", [](Figure& figure, int) { draw_outcrop(figure, 24, dusky(violet)); }},
                    {"relay", draw_relay, 4, 400},
                    {"monolith", [](Figure& figure, int) { draw_outcrop(figure, 80, dusky(violet)); }},
                    {"rack", draw_rack, 6, 260},
                    {"resonator", draw_resonator, 8, 130}});
}

}  // namespace metroidvania::art
