#include "glows.hpp"
#include "sheet_writer.hpp"
#include "texture.hpp"
#include "ward.hpp"

namespace metroidvania::art {
namespace {

struct Livery {
  Ramp metal;
  Ramp glow;
  /// The top tile of a hazard, and one under it.
  void (*hazard)(Figure&, int);
  void (*depths)(Figure&, int);
};

void draw_live_rail(Figure& figure, int frame) {
  figure.part(box(5, 9, 11, 14), rust);
  figure.paint(box(4, 11, 12, 12), rust.light);
  each_pixel(box(0, 13, 16, 16), [&](IVec2 at) { figure.dot(at, (at.x + at.y) % 8 < 4 ? amber.base : ink); });
  each_pixel(box(0, 6, 16, 9), [&](IVec2 at) {
    figure.dot(at, at.y == 7 ? white : (at.x + frame * 4) % 16 < 9 ? amber.light : alarm.base);
  });
  const Vec2 peak(4 + 8 * speck(frame, 1), 3 * speck(frame, 2) - 1), knee(peak.x + 2, 4);
  if (frame % 3 != 2) figure.paint(stroke({1, 6}, peak) | stroke(peak, knee) | stroke(knee, {15, 2}), amber.light);
  if (frame % 3 == 2) figure.paint(stroke({3, 2}, {6, 6}) | stroke({10, 6}, {12, 0}), alarm.base);
}

void draw_bilge_depths(Figure& figure, int frame) {
  figure.paint(box(0, 0, 16, 16), "#149c78d8");
  figure.dot({4, 15 - frame * 2}, bilge.base);
  figure.dot({11, (23 - frame * 2) % 16}, "#2cc490");
}

void draw_bilge(Figure& figure, int frame) {
  draw_bilge_depths(figure, frame);
  for (int x = 0; x < 16; ++x) {
    const float crest = std::round(1.2f + 1.2f * sin((x + frame * 2) * tau / 16));
    figure.paint(box(x, 0, x + 1, 9 + x % 2), "#2cc490e8");
    figure.paint(box(x, 0, x + 1, crest + 4), "#8cf56a");
    figure.paint(box(x, 0, x + 1, crest + 1), "#f0ffc4");
    figure.paint(box(x, 0, x + 1, crest), transparent);
  }
}

void draw_spikes(Figure& figure, int frame) {
  int index = 0;
  for (const Vec3 spike : {Vec3(3, 1.5f, 4), Vec3(13, 14.5f, 3), Vec3(8, 8.5f, -2)}) {
    const Vec2 tip{spike.y, spike.z};
    figure.paint(polygon({{spike.x - 4, 16}, tip - Vec2(0, 2), {spike.x + 4, 16}}), ink);
    figure.paint(polygon({{spike.x - 3, 16}, tip, {spike.x + 3, 16}}), crimson.base);
    figure.paint(polygon({{spike.x, 16}, tip, {spike.x + 3, 16}}), "#ffb0a8");
    figure.paint(stroke(tip + Vec2(0, 1), lerp(tip, Vec2(spike.x, 16), 0.4f)), white);
    if (frame == 2 * index++) draw_flare(figure, tip + Vec2(0, 2), 3, alarm);
  }
}

void draw_flicker(Figure& figure, const Livery& livery, int frame) {
  figure.paint(box(0, 0, 16, 7), livery.glow.shade.faded(0.75f));
  figure.paint(stroke({0, 6}, {4, 2}) | stroke({4, 2}, {8, 6}) | stroke({8, 6}, {12, 2}) | stroke({12, 2}, {15.4f, 6}),
               livery.glow.base);
  figure.paint(box(0, 0, 16, 2), livery.glow.light);
  figure.paint(box(frame * 4, 2, frame * 4 + 2, 7), livery.glow.light);
}

void draw_gate(Figure& figure, const Livery& livery) {
  figure.paint(box(0, 0, 16, 16), livery.metal.dimmed().shade);
  for (const float bar : {0.f, 6.f, 12.f}) {
    figure.paint(box(bar, 0, bar + 4, 16), livery.metal.base);
    figure.paint(box(bar, 0, bar + 1, 16), livery.metal.shade);
    figure.paint(box(bar + 3, 0, bar + 4, 16), livery.metal.light);
  }
  figure.part(box(0, 6, 16, 10), livery.metal);
  for (const float rivet : {2.f, 8.f, 14.f}) figure.dot({rivet, 8}, ink);
}

void draw_shutter(Figure& figure, const Livery& livery, int frame) {
  for (const float slat : {0.f, 4.f, 8.f, 12.f}) figure.part(box(0, slat, 16, slat + 4), livery.metal.dimmed());
  figure.paint(box(5, 0, 11, 16), ink);
  for (int y = 0; y < 16; ++y)
    figure.paint(box(6, y, 10, y + 1), (y + 8 - frame * 2) % 8 < 4 ? alarm.base : alarm.shade);
  figure.paint(box(0, 0, 1, 16) | box(15, 0, 16, 16), crimson.light);
}

void draw_lever(Figure& figure, const Livery& livery, int frame) {
  const Vec2 knob = Vec2(0, -10) + heading(frame * 24.f - 126) * 15.f;
  figure.part(stroke({0, -10}, knob, 2.2f), silver);
  figure.part(disc(knob, 3), frame == 3 ? lime : crimson);
  figure.part(disc({0, -10}, 5) | plate(-9, -10, 9, 0, 2), livery.metal);
  figure.trim(box(-9, -3, 9, 0), amber);
  figure.finish();
  figure.paint(box(-3, -8, 3, -6), frame == 3 ? lime.base : alarm.base);
}

void draw_spring(Figure& figure, const Livery& livery, float top) {
  const float step = (13 - top - 3) / 3;
  for (int turn = 0; turn < 3; ++turn) {
    const float y = top + 3 + turn * step;
    figure.paint(stroke({3, y}, {13, y + step}, 1.4f), livery.metal.shade);
    figure.paint(stroke({3, y + step}, {13, y + step}, 1.4f), livery.metal.light);
  }
  figure.part(box(0, 13, 16, 16), livery.metal);
  figure.part(box(0, top, 16, top + 4), livery.glow);
  figure.paint(box(6, top + 1, 10, top + 2), white);
}

/// The light that water throws on the wall above it. It repeats sideways.
void draw_caustics(Figure& figure, int frame) {
  const float phase = frame * tau / 10;
  each_pixel(box(-32, -44, 32, 0), [&](IVec2 at) {
    const float x = at.x * tau / 64, y = at.y * 0.3f, height = -at.y / 44.f;
    const float web = sin(3 * x + 1.3f * sin(y * 0.7f + phase)) + sin(y * 1.4f + 1.6f * sin(2 * x - phase) + sin(x));
    if (abs(web) < 0.34f) figure.dot(at, bilge.base.faded(0.3f * std::ceil(4 * sin(pi * height * 0.7f + 0.9f)) / 4));
  });
}

void write_livery(const std::filesystem::path& folder, const std::string& name, const Livery& livery) {
  const auto cracks = [](Figure& figure, int frame) {
    const Vec2 fork(6 + frame * 3, 7);
    const Area lines = stroke({9, 0}, fork) | stroke(fork, {5, 11}) | stroke({5, 11}, {9, 15}) |
                       stroke(fork, {frame == 0 ? 13 : 2, 9 - frame * 5});
    figure.place({}, 0, {1, 0});
    figure.paint(lines, "#ffffff1c");
    figure.place();
    figure.paint(lines, ink.faded(0.7f));
  };
  const auto lock = [&](Figure& figure, int) {
    figure.part(plate(-7, -8, 7, 8, 3), livery.metal);
    figure.surround(ink);
    figure.paint(disc({}, 5), ink);
    figure.paint(hoop({0, -1}, 2, 1) | box(-3, -1, 3, 3), amber.base);
  };
  write_prop_sheet(
      folder, name,
      {{"hazard", livery.hazard, 8, 90},
       {"depths", livery.depths, 8, 90},
       {"flicker", [&](Figure& figure, int frame) { draw_flicker(figure, livery, frame); }, 4, 80},
       {"gate", [&](Figure& figure, int) { draw_gate(figure, livery); }},
       {"lock", lock},
       {"shutter", [&](Figure& figure, int frame) { draw_shutter(figure, livery, frame); }, 4, 90},
       {"lintel", [&](Figure& figure, int) { figure.part(box(0, 0, 16, 4), livery.metal); }},
       {"lever", [&](Figure& figure, int frame) { draw_lever(figure, livery, frame); }, 4},
       {"spring", [&](Figure& figure, int frame) { draw_spring(figure, livery, frame == 0 ? 4 : frame * 3 - 9); }, 4},
       {"cracks", cracks, 2}});
}

}  // namespace

void write_works(const std::filesystem::path& folder) {
  write_prop_sheet(folder, "water", {{"caustics", draw_caustics, 10, 130}});
  write_livery(folder, "transit_works", {steel, cyan, draw_live_rail, draw_live_rail});
  write_livery(folder, "flood_works", {copper, cyan, draw_bilge, draw_bilge_depths});
  write_livery(folder, "spire_works", {{"#4a3a78", "#7d6cb0", "#c4b4ec"}, cyan, draw_spikes, draw_spikes});
}

}  // namespace metroidvania::art
