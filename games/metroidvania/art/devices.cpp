#include "glows.hpp"
#include "sheet_writer.hpp"
#include "ward.hpp"

namespace metroidvania::art {
namespace {

Figure blank_device() { return {{64, 80}, {32, 60}}; }

Figure draw_anchor(int frame, bool targeted) {
  Figure figure = blank_device();
  const Ramp& glow = targeted ? amber : cyan;
  for (int claw = 0; claw < 3; ++claw) {
    const Vec2 out = heading(claw * 120.f + frame * 20 - 90);
    figure.part(limb(out * 5.f, out * (targeted ? 10.f : 8.f), 2.2f, 1), steel);
  }
  figure.part(disc({}, 6.2f), silver);
  figure.paint(disc({}, 4.2f), ink);
  figure.finish();
  figure.paint(disc({}, 3.2f), glow.shade);
  figure.paint(disc({}, frame < 3 || targeted ? 2.6f : 2), glow.base);
  figure.paint(disc({0.5f, -0.5f}, 1.1f), white);
  return figure;
}

Figure draw_terminal(int frame, const Ramp& glow) {
  Figure figure = blank_device();
  figure.part(stroke({-4.5f, -31}, {-4.5f, -38}), steel);
  figure.part(box(-5, -15, 5, -2), denim);
  for (const float slat : {-10.f, -8.f, -6.f}) figure.paint(box(-3, slat, 3, slat + 1), carbon.shade);
  figure.part(plate(-8, -3, 8, 0, 0), steel);
  figure.part(plate(-8, -32, 8, -16), steel);
  figure.part(box(-9, -16, 9, -13), silver);
  for (const float key : {-6.f, -3.f, 0.f, 3.f})
    figure.paint(box(key, -15, key + 2, -14), key == 3 ? crimson.base : carbon.base);
  figure.finish();
  figure.paint(box(-6, -30, 6, -18), lerp(glow.shade, ink, 0.6f));
  for (int x = -5; x < 5; ++x) {
    const float height = std::round(2.4f * sin(x * 0.9f + frame * tau / 6));
    figure.paint(box(x, -25 + std::min(height, 0.f), x + 1, -24 + std::max(height, 0.f)), glow.base);
  }
  figure.paint(box(-5, -20, -4.f + frame, -19), glow.light);
  figure.dot({-5, -39}, frame < 3 ? glow.light : glow.shade);
  return figure;
}

/// Its origin is the middle of its top. The ends are 8 wide, and the 16 between them repeat.
Figure draw_platform(int frame) {
  Figure figure = blank_device();
  for (const float side : {-12.f, 12.f}) figure.part(box(side - 3, 6, side + 3, 9), carbon);
  figure.part(plate(-16, 0, 16, 7), steel);
  figure.trim(box(-16, 2, -10, 7) | box(10, 2, 16, 7), amber);
  figure.paint(box(-15, 0, 15, 1), cyan.light);
  figure.paint(box(-8, 3, 8, 5), carbon.shade);
  for (int lamp = 0; lamp < 4; ++lamp)
    figure.paint(box(lamp * 4 - 7, 3, lamp * 4 - 5, 5), lamp == frame ? cyan.light : cyan.shade);
  figure.surround(ink);
  for (const float side : {-12.f, 12.f}) {
    figure.paint(limb({side, 11}, {side, 14.f + frame % 2 * 2}, 2.2f, 0.8f), cyan.base);
    figure.paint(box(side - 1, 9, side + 1, 12), white);
  }
  return figure;
}

Figure draw_door(int frame) {
  Figure figure = blank_device();
  figure.part(box(-13, -50, -8, 0) | box(8, -50, 13, 0), steel);
  figure.part(plate(-15, -56, 15, -48), steel);
  figure.part(box(-15, -5, -8, 0) | box(8, -5, 15, 0), amber);
  figure.finish();
  figure.paint(box(-8, -48, 8, 0), "#0f3d47");
  for (float line = frame - 48; line < 0; line += 4) figure.paint(box(-8, line, 8, line + 1), moss.shade);
  figure.paint(box(-8, -48, -7, 0) | box(7, -48, 8, 0) | box(-9, -53, 9, -51), lime.base);
  for (const float x : {-4.f, 1.f}) {
    const bool lit = (x < 0) == (frame < 2);
    figure.paint(stroke({x, -30}, {x + 3, -26}, 1.6f) | stroke({x + 3, -26}, {x, -22}, 1.6f),
                 lit ? lime.light : lime.shade);
  }
  return figure;
}

Figure draw_hook() {
  Figure figure = blank_device();
  figure.part(polygon({{4, 0}, {-1, -4.5f}, {-4, -4.5f}, {-1, -1}, {-5, -1}, {-5, 1}, {-1, 1}, {-4, 4.5f}, {-1, 4.5f}}),
              silver);
  figure.surround(ink);
  figure.paint(box(-1, -1, 1, 1), cyan.base);
  return figure;
}

Figure draw_shot(int frame, const Ramp& glow, float radius, float tail) {
  Figure figure = blank_device();
  const float length = tail + frame * 2;
  figure.paint(limb({}, {-length, 0}, radius + 1, 0.6f), glow.shade);
  figure.paint(limb({}, {-length * 0.7f, 0}, radius, 0.6f), glow.base);
  figure.paint(limb({}, {-length * 0.3f, 0}, radius * 0.6f, 0.8f), white);
  return figure;
}

Figure draw_impact(int frame) {
  Figure figure({64, 64}, {32, 32});
  if (frame < 2) draw_flare(figure, {}, frame == 0 ? 14 : 18, amber, -30);
  figure.surround(rust.base);
  if (frame == 2) figure.paint(hoop({}, 9, 2), amber.light);
  if (frame == 3) figure.paint(hoop({}, 13, 1), amber.base);
  for (int ray = 0; ray < 7 && frame > 0; ++ray) {
    const Vec2 out = heading(ray * 53.f) * (ray % 2 == 0 ? 1.f : 0.75f);
    figure.paint(stroke(out * (4.f + frame * 5), out * (14.f + frame * 3), 1.2f), white);
  }
  return figure;
}

Figure draw_blast(int frame) {
  Figure figure({64, 64}, {32, 32});
  if (frame == 0) draw_flare(figure, {}, 22, amber);
  const Ramp& ramp = frame < 3 ? amber : frame < 5 ? rust : carbon;
  for (int puff = 0; puff < 9 && frame > 0; ++puff) {
    const float reach = (puff % 3 + 1) * (2.6f + frame * 0.75f), radius = 10.5f - frame * 1.15f - puff % 3;
    figure.part(disc(heading(puff * 137.f) * reach - Vec2(0, frame * 0.8f), std::max(radius, 1.f)), ramp);
  }
  if (frame == 1 || frame == 2) figure.paint(disc({}, 14.f - frame * 4), frame == 1 ? white : amber.light);
  return figure;
}

Figure draw_portrait(bool wincing) {
  Figure figure = blank_device();
  const Ramp& visor = wincing ? alarm : cyan;
  figure.part(limb({-7, -8}, {-11, 1}, 2.4f, 1), silver.dimmed());
  figure.part(plate(-10, 7, 9, 13, 3), amber);
  figure.part(disc({0, -3}, 7.2f) | polygon({{-4, 0}, {7, -2}, {6, 4}, {3, 7}, {-1, 6}}), skin);
  figure.part(stroke({-6, 6}, {5, 9}, 4), crimson);
  figure.part(plate(-4, -4, 9, 1, 1), visor);
  figure.part(polygon({{-8, 3},
                       {-9, -6},
                       {-5, -11},
                       {4, -11},
                       {9, -7},
                       {9, -3},
                       {6, -6},
                       {4, -3},
                       {1, -7},
                       {-2, -3},
                       {-4, -5},
                       {-4, 2}}),
              silver);
  figure.part(disc({-5, -1}, 2.2f), carbon);
  figure.dot({-5, -1}, visor.base);
  figure.paint(box(2, 3, 5, 4), skin.shade);
  figure.surround(ink);
  return figure;
}

}  // namespace

void write_devices(const std::filesystem::path& folder) {
  SheetWriter devices("devices");
  devices.add("anchor_idle", 140, loop, 6, [](int frame) { return draw_anchor(frame, false); });
  devices.add("anchor_targeted", 45, loop, 6, [](int frame) { return draw_anchor(frame, true); });
  devices.add("terminal_idle", 120, loop, 6, [](int frame) { return draw_terminal(frame, cyan); });
  devices.add("terminal_active", 60, loop, 6, [](int frame) { return draw_terminal(frame, lime); });
  devices.add("platform", 90, loop, 4, draw_platform);
  devices.add("door", 120, loop, 4, draw_door);
  devices.add("hook", draw_hook());
  devices.add("shot", 40, loop, 2, [](int frame) { return draw_shot(frame, amber, 1.8f, 11); });
  devices.add("rail", 40, loop, 2, [](int frame) { return draw_shot(frame, pink, 3, 28); });
  devices.add("enemy_shot", 60, loop, 2, [](int frame) { return draw_shot(frame, alarm, 3, 8); });
  devices.add("portrait", draw_portrait(false));
  devices.add("portrait_hurt", draw_portrait(true));
  devices.write(folder, 256);

  SheetWriter effects("effects");
  effects.add("impact", 40, once, 4, draw_impact);
  effects.add("blast", 55, once, 8, draw_blast);
  effects.write(folder, 256);
}

}  // namespace metroidvania::art
