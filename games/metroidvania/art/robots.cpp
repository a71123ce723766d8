#include "robots.hpp"

#include <array>

#include "bosses.hpp"

namespace metroidvania::art {
namespace {

struct Model {
  std::string name;
  void (*draw)(Figure&, const RobotPose&);
  float height;
  bool moves;
  bool attacks;
  bool tumbles;
  /// Adds clips of its own.
  void (*extras)(SheetWriter&) = nullptr;
};

void write_robot(const Model& model, const std::filesystem::path& folder) {
  SheetWriter sheet(model.name);
  const auto add = [&](const char* clip, int milliseconds, SheetWriter::Play play, int count,
                       const std::function<RobotPose(int)>& pose_at) {
    sheet.add(clip, milliseconds, play, count, [&](int frame) {
      RobotPose pose = pose_at(frame);
      pose.beat = static_cast<float>(frame) / count;
      Figure figure = robot_figure();
      model.draw(figure, pose);
      return figure;
    });
  };
  add("idle", 110, loop, 6, [](int frame) { return RobotPose{.sink = frame < 3 ? 0.f : 1.f}; });
  if (model.moves) {
    add("move", 90, loop, 8, [](int frame) { return RobotPose{.walking = true, .sink = frame % 4 < 2 ? 1.f : 0.f}; });
  }
  if (model.attacks) {
    add("telegraph", 100, once, 4, [](int frame) {
      const float coil = std::array{0.35f, 0.75f, 0.95f, 1.f}[frame];
      return RobotPose{.swing = -coil, .sink = 2 * coil, .lean = -12 * coil, .eye = frame % 2 == 0 ? alarm : hot_eye};
    });
    add("attack", 50, once, 2, [](int frame) {
      return RobotPose{.swing = 0.8f + 0.2f * frame,
                       .sink = 3.f + frame,
                       .lean = 16.f + 6 * frame,
                       .eye = hot_eye,
                       .force = 0.7f - 0.3f * frame};
    });
    add("recover", 120, once, 4, [](int frame) {
      const float left = std::array{1.f, 0.95f, 0.6f, 0.25f}[frame];
      return RobotPose{.swing = left, .sink = 4 * left, .lean = 22 * left, .force = frame == 0 ? 0.12f : 0};
    });
  }
  add("hurt", 70, once, 3, [](int frame) {
    return RobotPose{.swing = -0.3f,
                     .sink = 1,
                     .lean = std::array{-24.f, -14.f, 5.f}[frame],
                     .eye = frame == 0 ? hot_eye : dark_eye};
  });
  if (model.tumbles)
    add("tumble", 50, loop, 8,
        [](int frame) { return RobotPose{.slack = true, .eye = dark_eye, .spin = -45.f * frame}; });
  add("broken", 120, loop, 6, [&](int frame) {
    return RobotPose{.sink = model.height / 8,
                     .lean = frame < 3 ? 24.f : 28.f,
                     .slack = true,
                     .eye = frame % 3 == 0 ? amber : dark_eye};
  });
  if (model.extras != nullptr) model.extras(sheet);
  sheet.write(folder);
}

}  // namespace

void write_robots(const std::filesystem::path& folder) {
  write_robot({"dummy", draw_dummy, 32, true, false, true}, folder);
  write_robot({"walker", draw_walker, 40, true, true, true}, folder);
  write_robot({"loader", draw_loader, 48, true, true, true}, folder);
  write_robot({"drone", draw_drone, 14, true, true, true}, folder);
  write_robot({"turret", draw_turret, 20, false, true, false, add_turret_barrels}, folder);
  write_robot({"coil", draw_coil, 24, false, false, true}, folder);
  write_robot({"crawler", draw_crawler, 16, true, true, true}, folder);
  write_robot({"leaper", draw_leaper, 24, true, true, true}, folder);
  write_robot({"lancer", draw_lancer, 40, true, true, true}, folder);
  write_robot({"wisp", draw_wisp, 16, true, true, true}, folder);
  write_robot({"mortar", draw_mortar, 22, false, true, false}, folder);
  write_bosses(folder);
  write_perils(folder);
}

}  // namespace metroidvania::art
