#include "glows.hpp"
#include "sheet_writer.hpp"
#include "ward.hpp"

namespace metroidvania::art {
namespace {

void draw_token(Figure& figure, Vec2 at, float radius, int frame) {
  const float width = std::max(radius * abs(cos(frame * pi / 6)), 1.2f);
  figure.part(oval(at, {width, radius}), amber);
  if (width > 2.5f) figure.paint(box(at.x - 1, at.y - 1, at.x + 1, at.y + 1), amber.shade);
}

void draw_currency(Figure& figure, int frame) {
  const float width = std::max(7 * abs(cos(frame * pi / 6)), 1.6f);
  figure.part(oval({}, {width, 7}), amber);
  if (width > 3) {
    figure.paint(oval({}, {width * 0.68f, 4.8f}), amber.shade);
    figure.paint(oval({0.4f, 0.4f}, {width * 0.55f, 4}), amber.base);
    figure.paint(polygon({{0, -3.4f}, {width * 0.4f, 0}, {0, 3.4f}, {width * -0.4f, 0}}), white);
  }
  figure.surround(ink);
}

void draw_chip(Figure& figure, int frame) {
  for (const float pin : {-4.f, -1.f, 2.f})
    figure.paint(box(pin, -8, pin + 2, 8) | box(-8, pin, 8, pin + 2), amber.base);
  figure.part(plate(-6, -6, 6, 6), violet);
  figure.surround(ink);
  figure.paint(box(-3, -3, 3, 3), carbon.shade);
  figure.paint(disc({}, frame < 3 ? 2.2f : 1.4f), violet.light);
}

void draw_heart(Figure& figure, int frame) {
  const float size = frame == 0 || frame == 2 ? 1.12f : 1;
  figure.part(disc(Vec2(-3.4f, -3) * size, 4.2f * size) | disc(Vec2(3.4f, -3) * size, 4.2f * size) |
                  polygon({Vec2(-7, -1) * size, Vec2(7, -1) * size, Vec2(0, 8) * size}),
              crimson);
  figure.surround(ink);
  figure.paint(box(-1, -3, 1, 3) | box(-3, -1, 3, 1), white);
}

void draw_cell(Figure& figure, int frame) {
  figure.part(box(-2, -10, 2, -7) | plate(-6, -8, 6, 9), silver);
  figure.surround(ink);
  figure.paint(box(-4, -5, 4, 6), cyan.shade);
  figure.paint(box(-4, 5 - frame * 2, 4, 6), cyan.base);
  figure.paint(polygon({{2, -5}, {-3, 1}, {0, 1}, {-2, 6}, {3, -1}, {0, -1}}), white);
}

void draw_socket(Figure& figure, int frame) {
  figure.part(polygon({{0, -10}, {9, -5}, {9, 5}, {0, 10}, {-9, 5}, {-9, -5}}), steel);
  figure.surround(ink);
  figure.paint(disc({}, 6), carbon.shade);
  for (int slot = 0; slot < 3; ++slot)
    figure.paint(disc(heading(slot * 120.f - 90) * 3.f, 2), slot == frame / 2 ? lime.light : lime.base);
}

void draw_core(Figure& figure, int frame) {
  for (int fin = 0; fin < 4; ++fin) {
    const Vec2 out = heading(fin * 90.f + frame * 15), across = perpendicular(out) * 4.f;
    figure.part(polygon({out * 8.f + across, out * 14.f, out * 8.f - across}), silver);
  }
  figure.part(disc({}, 6.4f), amber);
  figure.surround(ink);
  draw_flare(figure, {}, frame % 3 + 7.f, cyan);
  figure.paint(disc({}, 2.6f), white);
}

void draw_cassette(Figure& figure, int frame) {
  figure.part(plate(-9, -6, 9, 6, 1), pink);
  figure.surround(ink);
  figure.paint(box(-7, -4, 7, 2), silver.light);
  figure.paint(box(-2, -2, 2, 0) | box(-4, 4, 4, 6), carbon.base);
  for (const float side : {-4.f, 4.f}) {
    figure.paint(disc({side, -1}, 2.2f), carbon.shade);
    figure.dot(Vec2(side, -1) + heading(frame * 60.f), silver.base);
  }
}

void draw_beacon(Figure& figure, int frame, bool lit) {
  figure.part(box(-2, -32, 2, -4), steel);
  figure.trim(box(-3, -17, 3, -14) | box(-3, -11, 3, -8), amber);
  figure.part(polygon({{-4, -6}, {4, -6}, {7, 0}, {-7, 0}}), denim);
  for (const float side : {-1.f, 1.f}) {
    const float spread = side * (lit ? 8 : 4);
    figure.part(limb({0, -30}, {spread, -35}, 1.6f, 1.4f) | limb({spread, -35}, {spread * 0.8f, -43}, 1.4f, 0.7f),
                silver);
  }
  figure.finish();
  figure.paint(disc({0, -39}, lit ? 3.6f : 2), lit ? lime.base : frame < 2 ? alarm.base : crimson.shade);
  if (!lit) return;
  figure.paint(disc({0, -39}, 2), white);
  figure.paint(box(-1, -19 - frame * 2, 1, -17 - frame * 2), lime.base);
  const Area wave = hoop({0, -39}, 8 + frame * 2.f, 1);
  figure.paint({wave.bounds, [=](Vec2 at) { return wave.holds(at) && at.y + 41 < -abs(at.x); }},
               lime.base.faded(1 - frame / 6.f));
}

}  // namespace

void write_pickups(const std::filesystem::path& folder) {
  const auto coin = [](Figure& figure, int frame) {
    draw_token(figure, {}, 3, frame);
    figure.surround(ink);
  };
  write_prop_sheet(folder, "pickups",
                   {{"coin", coin, 6, 50},
                    {"currency", draw_currency, 6, 110},
                    {"module", draw_chip, 6, 130},
                    {"health", draw_heart, 6, 140},
                    {"energy", draw_cell, 6, 140},
                    {"capacity", draw_socket, 6, 140},
                    {"ability", draw_core, 6, 80},
                    {"keepsake", draw_cassette, 6, 110},
                    {"beacon", [](Figure& figure, int frame) { draw_beacon(figure, frame, false); }, 6, 220},
                    {"beacon_lit", [](Figure& figure, int frame) { draw_beacon(figure, frame, true); }, 6, 130}});
}

}  // namespace metroidvania::art
