#include "bosses.hpp"

namespace metroidvania::art {
namespace {

struct Giant {
  std::string name;
  void (*draw)(Figure&, const BossPose&);
  IVec2 size;
  IVec2 origin;
};

void write_boss(const Giant& giant, const std::filesystem::path& folder) {
  SheetWriter sheet(giant.name);
  const auto add = [&](const char* clip, int milliseconds, SheetWriter::Play play, int count,
                       const std::function<BossPose(int)>& pose_at) {
    sheet.add(clip, milliseconds, play, count, [&](int frame) {
      BossPose pose = pose_at(frame);
      pose.beat = static_cast<float>(frame) / count;
      Figure figure(giant.size, giant.origin);
      giant.draw(figure, pose);
      return figure;
    });
  };
  const auto flicker = [](int frame) { return frame % 2 == 0 ? alarm : hot_eye; };
  add("idle", 100, loop, 6, [](int frame) { return BossPose{{.sink = frame < 3 ? 0.f : 1.f}}; });
  add("telegraph", 100, once, 4,
      [&](int frame) { return BossPose{{.swing = -std::min(0.35f * (frame + 1), 1.f), .eye = flicker(frame)}}; });
  add("attack", 60, loop, 2,
      [](int frame) { return BossPose{{.swing = 1, .eye = hot_eye, .force = 0.7f - 0.3f * frame}, 0, 0.6f}; });
  add("recover", 120, once, 3, [](int frame) { return BossPose{{.swing = 0.8f - 0.3f * frame}}; });
  add("roar", 60, loop, 2, [&](int frame) { return BossPose{{.swing = -1, .eye = flicker(frame)}, 0, 1}; });
  add("opening", 60, once, 2,
      [](int frame) { return BossPose{{.sink = 1, .slack = true, .eye = dark_eye}, 0.3f + 0.4f * frame}; });
  add("open", 110, loop, 4,
      [](int frame) { return BossPose{{.sink = 2, .slack = true, .eye = frame == 0 ? amber : dark_eye}, 1, 0.3f}; });
  sheet.write(folder, 1024);
}

}  // namespace

void rivets(Figure& figure, Vec2 from, Vec2 to, int count, Color color) {
  for (int rivet = 0; rivet < count; ++rivet) figure.dot(lerp(from, to, rivet / (count - 1.f)), color);
}

void draw_boss_core(Figure& figure, const BossPose& pose, Vec2 at, float radius, const Ramp& ramp) {
  const float throb = sin(tau * pose.beat);
  figure.paint(disc(at, radius + 1), ramp.shade);
  figure.paint(disc(at, radius - 1), ramp.base);
  figure.paint(disc(at, radius * 0.58f + throb), ramp.light);
  figure.paint(disc(at, radius * 0.3f + throb), white);
}

void write_bosses(const std::filesystem::path& folder) {
  write_boss({"warden", draw_warden, {144, 96}, {72, 76}}, folder);
  write_boss({"dredger", draw_dredger, {160, 216}, {72, 210}}, folder);
  write_boss({"herald", draw_herald, {128, 136}, {64, 100}}, folder);
}

}  // namespace metroidvania::art
