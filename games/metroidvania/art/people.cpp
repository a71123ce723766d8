#include <array>

#include "sheet_writer.hpp"
#include "ward.hpp"

namespace metroidvania::art {
namespace {

constexpr Ramp dark_skin{"#5e3430", "#96583f", "#c4855c"};
constexpr int idle_frames = 8;

/// One frame of standing about.
struct Idle {
  explicit Idle(int index)
      : frame(index), breath(index % idle_frames < 4 ? 0 : 1), wave(sin(index * tau / idle_frames)) {}

  int frame;
  /// How far the chest and head have sunk.
  float breath;
  float wave;
};

void draw_legs(Figure& figure, float hip, const Ramp& trousers, const Ramp& boots) {
  for (const float side : {3.f, -3.f}) {
    figure.part(limb({side * 0.6f, hip}, {side, -3}, 2.8f, 1.9f) | plate(side - 2, -4, side + 4, 0, 1),
                side > 0 ? trousers.dimmed() : trousers);
    figure.trim(box(-9, -5, 9, 0), side > 0 ? boots.dimmed() : boots);
  }
}

void draw_arm(Figure& figure, Vec2 shoulder, Vec2 hand, const Ramp& sleeve, const Ramp& tone) {
  const Vec2 elbow = joint(shoulder, hand, 6.4f, -1);
  figure.part(limb(shoulder, elbow, 2.3f, 1.9f) | limb(elbow, hand, 1.8f, 1.6f), sleeve);
  figure.trim(disc(hand, 2.3f), tone);
}

void draw_face(Figure& figure, Vec2 head, const Ramp& tone, const Idle& idle) {
  figure.part(oval(head, {4.6f, 4.8f}), tone);
  const float lid = idle.frame == 6 ? 1 : 0;
  for (const float x : {0.f, 3.f}) figure.paint(box(head.x + x, head.y - 1 + lid, head.x + x + 1, head.y + 1), ink);
}

void draw_operator(Figure& figure, const Idle& idle) {
  const Vec2 head{1, idle.breath - 37};
  draw_legs(figure, -18, carbon, carbon);
  figure.part(polygon({{-4, head.y + 5}, {5, head.y + 5}, {7, -10}, {-8 - idle.wave, -9}}), moss);
  figure.trim(box(2, -34, 4, -8) | box(-8, -21, 8, -19), sand);
  figure.part(disc(head + Vec2(-4, -5), 3.2f) | disc(head - Vec2(1, 1), 5.4f), silver);
  draw_face(figure, head + Vec2(0, 1), dark_skin, idle);
  figure.part(oval(head - Vec2(0, 4), {4.6f, 1.8f}), silver);
  figure.part(disc(head + Vec2(-3, 1), 2.2f) | stroke(head + Vec2(-3, 2), head + Vec2(2, 5)), crimson);
  figure.part(stroke({12, -27}, {13, -37}) | plate(8, -28, 14, -19, 1), steel);
  draw_arm(figure, head + Vec2(-2, 8), {8, -22 + idle.frame % 2}, moss, dark_skin);
  figure.finish();
  figure.paint(box(10, -26, 13, -24), idle.frame % 4 < 2 ? lime.base : lime.shade);
}

void draw_mechanic(Figure& figure, const Idle& idle) {
  const Vec2 head{1, idle.breath - 38}, hand{11, -25 + std::round(idle.wave * 1.5f)};
  draw_legs(figure, -17, police, copper);
  figure.part(oval({0, head.y + 14}, {6, 10}), rust);
  figure.trim(box(-9, -23, 9, 0) | box(1, -34, 3, -22) | box(-4, -34, -2, -22), police);
  figure.part(limb(head - Vec2(4, 1), head + Vec2(idle.wave - 8, 8), 2.6f, 1.2f), copper);
  draw_face(figure, head, skin, idle);
  figure.part(oval(head - Vec2(0, 4), {5, 2.4f}) | box(head.x, head.y - 4, head.x + 8, head.y - 2), amber);
  figure.part(stroke(hand, hand + Vec2(3, -10), 2) | disc(hand + Vec2(3, -11), 2.8f), silver);
  figure.paint(stroke(hand + Vec2(3, -11), hand + Vec2(4, -15), 1.8f), transparent);
  draw_arm(figure, head + Vec2(0, 9), hand, rust, skin);
  figure.finish();
}

void draw_cook(Figure& figure, const Idle& idle) {
  const Vec2 head{0, idle.breath - 33};
  draw_legs(figure, -10, carbon, sand);
  figure.part(oval({0, head.y + 15}, {8, 11}) | polygon({{-8, -17}, {8, -17}, {9, -6}, {-9, -6}}), pink.dimmed());
  figure.trim(box(1, -24, 10, -8) | box(-9, -18, 9, -16), silver);
  figure.part(disc(head + Vec2(-4, 1), 3), carbon);
  draw_face(figure, head, skin, idle);
  figure.part(oval(head - Vec2(1, 4), {5, 2.6f}) | limb(head - Vec2(5, 3), head - Vec2(9, 5), 1, 1.6f), amber);
  figure.part(polygon({{7, -23}, {18, -23}, {15, -18}, {10, -18}}), crimson);
  draw_arm(figure, head + Vec2(-1, 9), {10, -17}, pink.dimmed(), skin);
  figure.finish();
  figure.paint(box(8, -24, 17, -23), amber.light);
  for (int wisp = 0; wisp < 3; ++wisp) {
    const int risen = (idle.frame + wisp * 3) % idle_frames;
    const Vec2 at(10 + wisp * 2.5f + sin(risen * 1.2f), -26 - risen * 1.5f);
    figure.paint(stroke(at, at - Vec2(0, 2)), white.faded(0.8f - risen * 0.09f));
  }
}

void draw_diver(Figure& figure, const Idle& idle) {
  const Vec2 head{1, idle.breath - 37};
  figure.part(plate(-12, head.y + 4, -5, -16, 2), crimson);
  draw_legs(figure, -17, sand, steel);
  figure.part(oval({0, head.y + 14}, {6.5f, 9}), sand);
  figure.trim(box(-8, -19, 8, -17), carbon);
  figure.part(disc(head, 7) | plate(-6, head.y + 5, 7, head.y + 9), copper);
  figure.part(disc(head + Vec2(2, 0), 4.4f), amber);
  const Vec2 lantern{10 + std::round(idle.wave), -13};
  figure.part(stroke({9, -22}, lantern) | plate(lantern.x - 3, -17, lantern.x + 3, -8), steel);
  draw_arm(figure, head + Vec2(-1, 11), {9, -22}, sand, carbon);
  figure.finish();
  figure.paint(disc(head + Vec2(2, 0), 3.2f), "#12404a");
  for (const float x : {1.f, 3.f})
    figure.paint(box(head.x + x, head.y - (idle.frame == 6 ? 0 : 1), head.x + x + 1, head.y + 1), cyan.light);
  figure.paint(box(lantern.x - 2, -15, lantern.x + 2, -10), bilge.base);
}

void draw_porter(Figure& figure, const Idle& idle) {
  const Vec2 head{0, idle.breath - 33};
  figure.part(plate(-8, -7, 8, 0, 3), carbon);
  for (const float wheel : {-4.f, 0.f, 4.f}) figure.paint(disc({wheel, -3.5f}, 1.4f), steel.base);
  figure.part(box(-1, -30, 2, -7), steel);
  figure.part(plate(-6, head.y + 8, 7, -10, 2), silver);
  figure.trim(box(0, -22, 8, -8), crimson);
  figure.part(stroke(head - Vec2(3, 5), head + Vec2(idle.wave - 5, -12)) | plate(-7, head.y - 6, 8, head.y + 6, 2),
              silver);
  draw_arm(figure, head + Vec2(-3, 11), {9, -25 + idle.wave * 2}, steel, amber);
  figure.finish();
  figure.paint(plate(-4, head.y - 4, 7, head.y + 4, 1), "#10283f");
  for (const float x : {-1.f, 4.f}) figure.paint(box(x, head.y - (idle.frame == 6 ? 1 : 2), x + 2, head.y), lime.base);
  figure.paint(box(0, head.y + 2, 4, head.y + 3), lime.base);
  figure.paint(disc(head + Vec2(idle.wave - 5, -12), 1.4f), amber.base);
}

void draw_archivist(Figure& figure, const Idle& idle) {
  const Vec2 head{2, idle.breath - 39};
  figure.part(stroke({12, 0}, {12, -46}, 1.6f) | hoop({12, -50}, 4, 1.4f), copper);
  figure.part(polygon({{-3, head.y + 3}, {6, head.y + 3}, {8, 0}, {-10 - idle.wave, 0}}), violet.dimmed());
  figure.trim(box(-12, -4, 12, -2) | stroke({4, -32}, {5, -3}, 1.4f), amber);
  figure.part(disc(head, 6) | polygon({head + Vec2(-10, 1), head + Vec2(-2, -6), head + Vec2(0, 5)}), violet.dimmed());
  figure.paint(oval(head + Vec2(2, 1), {3.4f, 3.8f}), carbon.shade);
  figure.part(polygon({head + Vec2(-1, 3), head + Vec2(6, 3), head + Vec2(3, 13)}), silver);
  draw_arm(figure, head + Vec2(-2, 9), {11, -27}, violet.dimmed(), skin);
  figure.finish();
  for (const float x : {1.f, 4.f}) figure.dot(head + Vec2(x, 0), idle.frame == 6 ? cyan.shade : cyan.light);
  figure.paint(disc({12, -50}, 1.6f + idle.wave * 0.6f), cyan.base);
}

}  // namespace

void write_people(const std::filesystem::path& folder) {
  SheetWriter sheet("people");
  int index = 0;
  for (const auto draw : {draw_operator, draw_cook, draw_mechanic, draw_diver, draw_archivist, draw_porter}) {
    sheet.add(fmt::format("idle_{}", index++), 190, loop, idle_frames, [&](int frame) {
      Figure figure({56, 60}, {28, 60});
      draw(figure, Idle(frame));
      return figure;
    });
  }
  sheet.write(folder, 256);
}

}  // namespace metroidvania::art
