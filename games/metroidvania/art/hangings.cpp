#include <array>

#include "sheet_writer.hpp"
#include "texture.hpp"
#include "ward.hpp"

namespace metroidvania::art {
namespace {

constexpr Ramp shadowed(const Ramp& ramp) { return hazed(ramp, "#191430", 0.5f); }

void sway(Figure& figure, int frame, float degrees) { figure.place({}, degrees * sin(frame * tau / 8)); }

void draw_lanterns(Figure& figure, int frame) {
  sway(figure, frame, 2.5f);
  figure.paint(box(-1, 0, 0, 52), shadowed(steel).base);
  for (const float y : {15.f, 31.f, 46.f}) {
    figure.part(box(-3, y - 7, 2, y + 7), carbon);
    figure.part(oval({-0.5f, y}, {7, 5.6f}), y == 31 ? rust : crimson.dimmed());
    figure.paint(oval({0, y}, {2, 3.5f}), y == 31 ? amber.light : crimson.light);
  }
  figure.surround(ink);
}

void draw_departures(Figure& figure, int frame) {
  figure.part(box(-17, 0, -15, 14) | box(15, 0, 17, 14), shadowed(steel));
  figure.part(plate(-25, 12, 25, 37), shadowed(steel));
  figure.surround(ink);
  figure.paint(box(-23, 14, 23, 35), "#120e28");
  for (int row = 0; row < 3; ++row) {
    const float y = 17 + row * 6;
    figure.paint(box(-20, y, -17, y + 3), std::array{cyan.base, pink.base, lime.base}[row]);
    for (int letter = 0; letter < 7 - row % 2 * 2; ++letter)
      figure.paint(box(letter * 3 - 14, y + (speck(letter, row) < 0.4f ? 1 : 0), letter * 3 - 12, y + 3), amber.shade);
    if (frame != row) figure.paint(box(11, y + 1, 15, y + 2) | box(16, y + 1, 20, y + 2), alarm.base);
  }
}

void draw_cage_lamp(Figure& figure, int frame) {
  sway(figure, frame, 3);
  for (float y = 2; y < 28; y += 5) figure.paint(hoop({0, y}, 1.8f, 1.2f), shadowed(moss).light);
  figure.part(polygon({{-3, 27}, {3, 27}, {11, 35}, {-11, 35}}), shadowed(copper));
  figure.paint(plate(-5, 35, 5, 45, 3), amber.base);
  figure.paint(plate(-2, 35, 2, 42, 1), amber.light);
  figure.paint(box(-5, 39, 5, 40), copper.shade);
  figure.surround(ink);
}

void draw_creepers(Figure& figure, int frame) {
  for (int vine = 0; vine < 6; ++vine) {
    const int links = 5 + static_cast<int>(9 * speck(vine, 5));
    Vec2 last(vine * 6 - 15, 0);
    for (int link = 1; link <= links; ++link) {
      const Vec2 next(vine * 6 - 15 + sin(frame * tau / 8 + vine + link * 0.5f) * link * 0.16f, link * 4);
      figure.paint(stroke(last, next), weed.shade);
      figure.paint(oval(next + Vec2(link % 2 * 3 - 1.5f, -1), {1.8f, 1.1f}), link % 3 == 0 ? weed.base : weed.shade);
      last = next;
    }
    figure.paint(disc(last + Vec2(0, 1), 1.4f), bilge.base);
  }
}

void draw_chandelier(Figure& figure, int) {
  for (const float spread : {-36.f, 32.f, -15.f, 5.f}) {
    const float length = 46 - abs(spread) * 0.7f;
    draw_crystal(figure, {-spread / 5, 0}, heading(90 + spread) * length, length / 8, hazed(cyan, "#2a0e38", 0.45f));
  }
  figure.part(oval({}, {15, 5}), {"#2a1038", "#451f52", "#6a3370"});
  figure.surround(ink);
  figure.paint(box(-20, -10, 20, 0), transparent);
}

void draw_horns(Figure& figure, int frame) {
  figure.part(box(-1, 0, 2, 26), shadowed(steel));
  for (const float side : {-1.f, 1.f}) {
    figure.part(polygon({{0, 27}, {side * 9, 27}, {side * 19, 23}, {side * 17, 41}, {side * 8, 33}, {0, 32}}),
                shadowed(silver));
    figure.paint(stroke({side * 19, 25}, {side * 17, 39}, 2.4f), carbon.shade);
  }
  figure.part(plate(-4, 24, 5, 35), shadowed(steel));
  figure.surround(ink);
  figure.paint(box(-1, 28, 2, 30), frame < 2 ? pink.base : pink.shade);
  for (const float side : {-1.f, 1.f}) {
    const float x = side * (23 + frame * 3), reach = 5.f + frame;
    figure.paint(stroke({x - side, 33 - reach}, {x + side, 33}) | stroke({x + side, 33}, {x - 2 * side, 33 + reach}),
                 pink.base.faded(0.7f - frame * 0.18f));
  }
}

}  // namespace

void write_hangings(const std::filesystem::path& folder) {
  write_prop_sheet(folder, "hangings",
                   {{"lanterns", draw_lanterns, 8, 260},
                    {"departures", draw_departures, 4, 450},
                    {"cage_lamp", draw_cage_lamp, 8, 240},
                    {"creepers", draw_creepers, 8, 260},
                    {"chandelier", draw_chandelier},
                    {"horns", draw_horns, 4, 160}});
}

}  // namespace metroidvania::art
