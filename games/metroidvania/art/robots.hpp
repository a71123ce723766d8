#pragma once

#include <optional>

#include "glows.hpp"
#include "sheet_writer.hpp"

namespace metroidvania::art {

struct RobotPose {
  /// From 0 to 1 round a loop.
  float beat = 0;
  bool walking = false;
  /// -1 is wound up, 0 at rest and 1 at the end of its blow.
  float swing = 0;
  float sink = 0;
  /// Degrees forward.
  float lean = 0;
  bool slack = false;
  Ramp eye = alarm;
  /// How thick its blow's smear is, or how bright its muzzle.
  float force = 0;
  float spin = 0;
};

/// Places a figure for the whole robot, or for what rides on its hips.
class RobotRig {
 public:
  RobotRig(Figure& figure, const RobotPose& pose, float height)
      : figure_(figure), pose_(pose), middle_(0, -height / 2) {}

  void whole() const { figure_.place(middle_, pose_.spin); }
  void above(Vec2 hip) const {
    const Vec2 sunk = middle_ + rotated(hip + Vec2(0, pose_.sink) - middle_, to_radians(pose_.spin));
    figure_.place(hip, pose_.spin + pose_.lean, sunk - hip);
  }

 private:
  Figure& figure_;
  const RobotPose& pose_;
  Vec2 middle_;
};

void draw_dummy(Figure& figure, const RobotPose& pose);
void draw_walker(Figure& figure, const RobotPose& pose);
void draw_loader(Figure& figure, const RobotPose& pose);
void draw_drone(Figure& figure, const RobotPose& pose);
void draw_turret(Figure& figure, const RobotPose& pose);
void draw_coil(Figure& figure, const RobotPose& pose);

void write_robots(const std::filesystem::path& folder);

}  // namespace metroidvania::art
