#include <array>

#include <reprise/core/random.hpp>

#include "sheet_writer.hpp"
#include "ward.hpp"

namespace metroidvania::art {
namespace {

/// Props stand behind the action, so they are duller than anything that moves.
constexpr Ramp backstage(const Ramp& ramp) {
  constexpr Color dusk = "#1d1840";
  return {lerp(ramp.shade, dusk, 0.55f), lerp(ramp.base, dusk, 0.55f), lerp(ramp.light, dusk, 0.55f)};
}

constexpr Ramp iron = backstage(steel);

void draw_lamp(Figure& figure) {
  figure.part(box(-1, -66, 2, 0) | stroke({0, -66}, {5, -71}, 2.6f) | box(5, -72, 14, -70), iron);
  figure.part(plate(-3, -12, 4, 0), iron);
  figure.part(plate(9, -73, 22, -69), iron);
  figure.part(box(2, -58, 10, -40), backstage(crimson));
  figure.trim(disc({6, -52}, 2.2f) | box(4, -46, 8, -45), backstage(silver));
  figure.surround(ink);
  figure.paint(box(11, -69, 21, -67), amber.light);
}

void draw_vending_machine(Figure& figure) {
  figure.part(plate(-12, -40, 12, 0), backstage(crimson));
  figure.paint(box(-9, -8, 4, -4) | box(6, -30, 10, -20), ink);
  figure.surround(ink);
  figure.paint(box(-9, -37, 9, -34), pink.shade);
  figure.paint(box(-9, -32, 4, -11), "#1d4f73");
  const std::array<Color, 5> cans{amber.base, cyan.base, crimson.light, moss.light, silver.base};
  for (int can = 0; can < 9; ++can) {
    const int row = can / 3;
    const float x = can % 3 * 4 - 8, y = row * 7 - 30;
    figure.paint(box(x, y, x + 3, y + 4), lerp(cans[can * 2 % 5], "#1d4f73", 0.35f));
    figure.paint(box(x - 1, y + 4, x + 4, y + 5), cyan.shade);
  }
  figure.paint(box(7, -28, 9, -27), lime.base);
}

void draw_crates(Figure& figure) {
  const auto crate = [&](float x, float y, float size, const Ramp& ramp) {
    figure.part(box(x, y - size, x + size, y), ramp);
    figure.paint(box(x + 3, y - size + 3, x + size - 3, y - 3), ramp.shade);
    figure.paint(stroke({x + 3, y - 3}, {x + size - 3, y - size + 3}, 2), ramp.base);
  };
  crate(-17, 0, 17, backstage(moss));
  crate(1, 0, 15, backstage(rust));
  crate(-11, -18, 13, backstage(police));
  figure.surround(ink);
}

void draw_cooler(Figure& figure, int frame) {
  figure.part(box(-10, -3, -7, 0) | box(7, -3, 10, 0), iron.dimmed());
  figure.part(plate(-13, -20, 13, -3), iron);
  figure.paint(disc({-4, -11.5f}, 6.4f), ink);
  for (int blade = 0; blade < 3; ++blade) {
    figure.paint(limb({-4, -11.5f}, Vec2(-4, -11.5f) + heading(blade * 120.f + frame * 30) * 4.f, 0.8f, 1.7f),
                 iron.light);
  }
  for (float slat = -16; slat < -6; slat += 2) figure.paint(box(5, slat, 11, slat + 1), carbon.shade);
  figure.surround(ink);
}

void draw_dish(Figure& figure) {
  figure.part(stroke({-7, 0}, {0, -20}, 2) | stroke({7, 0}, {0, -20}, 2) | box(-4, -9, 4, -7), iron);
  figure.place({0, -24}, 35);
  figure.part(stroke({0, -26}, {0, -37}, 1.4f), iron);
  figure.part({{{-14, -29}, {14, -19}}, [](Vec2 at) { return at.y > -29 && oval({0, -29}, {14, 9}).holds(at); }},
              backstage(silver));
  figure.surround(ink);
  figure.paint(disc({0, -38}, 1.3f), alarm.base);
}

void draw_railing(Figure& figure) {
  figure.part(box(-23, -8, 23, -7), iron.dimmed());
  for (const float post : {-22.f, -8.f, 6.f, 20.f}) figure.part(box(post, -14, post + 2, 0), iron.dimmed());
  figure.part(box(-24, -16, 24, -14), iron);
}

void draw_bins(Figure& figure) {
  figure.part(polygon({{-16, -16}, {8, -16}, {6, 0}, {-14, 0}}), backstage(moss));
  for (const float rib : {-11.f, -5.f, 1.f}) figure.trim(box(rib, -13, rib + 1, -2), backstage(moss).dimmed());
  figure.part(stroke({-16, -17}, {8, -20}, 3), iron);
  figure.part(oval({12, -4}, {6, 4.5f}) | disc({13, -9}, 1.6f), carbon);
  figure.part(oval({-6, -23}, {4, 3.5f}) | disc({-2, -28}, 2.8f) | box(-4, -32, -3, -29) | box(-1, -32, 0, -29) |
                  stroke({-9, -21}, {-13, -26}, 1.4f),
              carbon);
  figure.surround(ink);
  figure.paint(box(-3, -29, -2, -28) | box(-1, -29, 0, -28), lime.base);
}

/// Strokes on a small grid, which read as the ward's own script.
Area glyph(Vec2 corner, int seed) {
  Random random(seed);
  const float bar = random.whole(0, 1) * 3, stem = random.whole(1, 2) * 3;
  Area strokes =
      stroke(corner + Vec2(0, bar), corner + Vec2(8, bar)) | stroke(corner + Vec2(stem, 0), corner + Vec2(stem - 1, 8));
  for (int extra = 0; extra < 2; ++extra) {
    const float x = extra * 8, y = random.whole(2, 3) * 2, slant = random.whole(0, 1) * 2;
    strokes = strokes | stroke(corner + Vec2(x + (extra == 0 ? slant : -slant), y), corner + Vec2(x, 8));
  }
  return seed % 2 == 0 ? strokes | stroke(corner + Vec2(0, 8), corner + Vec2(8, 8)) : strokes;
}

Area outline_of(const std::vector<Vec2>& points) {
  Area path = stroke(points[0], points[1]);
  for (std::size_t index = 2; index < points.size(); ++index) path = path | stroke(points[index - 1], points[index]);
  return path;
}

void light_tube(Figure& figure, const Area& tube, const Ramp& glow, bool lit) {
  for (const Vec2 side : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)}) {
    figure.place({}, 0, side);
    if (lit) figure.paint(tube, lerp(glow.shade, ink, 0.35f));
  }
  figure.place();
  figure.paint(tube, lit ? lerp(glow.base, glow.light, 0.35f) : lerp(glow.shade, ink, 0.5f));
}

void draw_hoarding(Figure& figure, float half_width, float top, float bottom) {
  figure.part(box(-1, bottom, 2, 0) | box(-3, -4, 4, 0), iron.dimmed());
  figure.part(plate(-half_width, top, half_width, bottom), iron);
  figure.paint(box(2 - half_width, top + 2, half_width - 2, bottom - 2), "#120e28");
  figure.surround(ink);
}

void draw_script_sign(Figure& figure, int frame) {
  draw_hoarding(figure, 10, -104, -48);
  for (int index = 0; index < 4; ++index)
    light_tube(figure, glyph({-4.5f, index * 12 - 98.5f}, index + 5), pink, frame != index + 4);
}

void draw_noodle_sign(Figure& figure, int frame) {
  draw_hoarding(figure, 19, -92, -56);
  light_tube(figure,
             outline_of({{-12.5f, -72.5f},
                         {12.5f, -72.5f},
                         {10.5f, -66.5f},
                         {4.5f, -62.5f},
                         {-4.5f, -62.5f},
                         {-10.5f, -66.5f},
                         {-12.5f, -72.5f}}),
             amber, true);
  light_tube(figure, stroke({4, -76}, {13, -86}) | stroke({7, -75}, {15, -82}), crimson, true);
  for (int wisp = 0; wisp < 3; ++wisp) {
    const float x = wisp * 5 - 10.5f;
    light_tube(figure, outline_of({{x, -76}, {x + 1.5f, -79}, {x, -82}, {x + 1.5f, -86}}), cyan, frame % 4 > wisp);
  }
}

void draw_signal_sign(Figure& figure, int frame) {
  draw_hoarding(figure, 25, -84, -60);
  const float beat = frame < 5 ? 1 : 0;
  light_tube(figure,
             outline_of({{-20, -71.5f},
                         {-10, -71.5f},
                         {-7, -71.5f - 7 * beat},
                         {-2, -71.5f + 7 * beat},
                         {2, -71.5f - 4 * beat},
                         {5, -71.5f},
                         {20, -71.5f}}),
             frame < 5 ? cyan : alarm, true);
}

void draw_shell(Figure& figure, float top, const Ramp& brick) {
  figure.part(box(-46, top, 46, 0), brick);
  Random random(static_cast<int>(-top));
  for (int patch = 0; patch < 46; ++patch) {
    const float x = random.whole(-11, 9) * 4, y = top + 4 + random.below(static_cast<int>(-top / 3) - 2) * 3;
    figure.paint(box(x, y, x + 6, y + 2), patch % 3 == 0 ? lerp(brick.base, brick.light, 0.5f) : brick.shade);
  }
  figure.part(box(-48, top - 3, 48, top + 1), iron.dimmed());
  figure.part(box(39, top + 2, 42, 0), iron.dimmed());
}

void draw_shuttered_shop(Figure& figure) {
  draw_shell(figure, -78, {"#1e1a3e", "#29234f", "#3d356b"});
  figure.part(box(-39, -48, 11, 0), iron.dimmed());
  for (float slat = -45; slat < 0; slat += 3) figure.paint(box(-38, slat, 10, slat + 1), iron.dimmed().shade);
  figure.paint(glyph({-30.5f, -28.5f}, 2) | glyph({-19.5f, -25.5f}, 9) | glyph({-8.5f, -29.5f}, 4),
               backstage(lime).shade);
  figure.part(box(18, -44, 35, 0), backstage(denim));
  figure.paint(box(22, -38, 31, -28), backstage(cyan).shade);
  figure.part(plate(-40, -70, 22, -53), carbon);
  figure.surround(ink);
  for (int index = 0; index < 4; ++index)
    light_tube(figure, glyph({index * 13 - 32.5f, -65.5f}, index + 11), cyan, index != 2);
}

void draw_stall(Figure& figure) {
  draw_shell(figure, -70, {"#251738", "#332048", "#4b3163"});
  figure.paint(box(-38, -50, 33, -18), "#472640");
  figure.paint(box(-38, -38, 33, -18), "#5e3342");
  figure.paint(box(-38, -31, 33, -30), ink);
  for (int jar = 0; jar < 9; ++jar) {
    figure.part(box(jar * 7 - 34, -35 - jar * 5 % 3, jar * 7 - 30, -31),
                backstage(std::array{moss, amber, crimson}[jar * 2 % 3]));
  }
  figure.part(box(-41, -19, 36, -16), backstage(sand));
  figure.part(polygon({{-40, -61}, {35, -61}, {40, -48}, {-45, -48}}), backstage(crimson));
  for (float stripe = -38; stripe < 36; stripe += 14)
    figure.trim(limb({stripe + 2, -62}, {stripe * 1.08f + 2, -46}, 3, 3.5f), backstage(sand));
  for (const float stool : {-28.f, -4.f, 20.f})
    figure.part(box(stool - 1, -9, stool + 1, 0) | box(stool - 4, -11, stool + 4, -9), iron);
  figure.surround(ink);
  for (const float lantern : {-33.f, 27.f}) {
    figure.part(oval({lantern, -42}, {3.6f, 5}), rust);
    figure.paint(box(lantern - 1, -44, lantern + 1, -40), amber.light);
  }
}

}  // namespace

void write_props(const std::filesystem::path& folder) {
  SheetWriter sheet("props");
  const auto animated = [&](const char* name, int milliseconds, int count,
                            const std::function<void(Figure&, int)>& draw) {
    sheet.add(name, milliseconds, loop, count, [&](int frame) {
      Figure figure({128, 112}, {64, 112});
      draw(figure, frame);
      return figure;
    });
  };
  const auto still = [&](const char* name, void (*draw)(Figure&)) {
    animated(name, 100, 1, [&](Figure& figure, int) { draw(figure); });
  };
  still("shop", draw_shuttered_shop);
  still("stall", draw_stall);
  still("lamp", draw_lamp);
  still("vending_machine", draw_vending_machine);
  still("crates", draw_crates);
  still("dish", draw_dish);
  still("railing", draw_railing);
  still("bins", draw_bins);
  animated("cooler", 60, 4, draw_cooler);
  animated("script_sign", 350, 8, draw_script_sign);
  animated("noodle_sign", 400, 4, draw_noodle_sign);
  animated("signal_sign", 400, 8, draw_signal_sign);
  sheet.write(folder);
}

}  // namespace metroidvania::art
