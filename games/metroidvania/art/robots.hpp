#pragma once

#include <optional>

#include "glows.hpp"
#include "sheet_writer.hpp"

namespace metroidvania::art {

inline constexpr Ramp dark_eye{"#191730", "#4c4e78", "#6f7fa6"};
inline constexpr Ramp hot_eye{"#ff3b30", "#ffd9a8", "#f6fbff"};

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

inline Figure robot_figure() { return {{128, 112}, {64, 88}}; }

template <class T>
T by_swing(const RobotPose& pose, T wound, T rest, T struck) {
  return lerp(rest, pose.swing < 0 ? wound : struck, abs(pose.swing));
}

/// Across the last part.
void hazard_stripes(Figure& figure, const Rect& band);

void draw_dummy(Figure& figure, const RobotPose& pose);
void draw_walker(Figure& figure, const RobotPose& pose);
void draw_loader(Figure& figure, const RobotPose& pose);
void draw_drone(Figure& figure, const RobotPose& pose);
void draw_turret(Figure& figure, const RobotPose& pose);
void draw_coil(Figure& figure, const RobotPose& pose);
void draw_crawler(Figure& figure, const RobotPose& pose);
void draw_leaper(Figure& figure, const RobotPose& pose);
void draw_lancer(Figure& figure, const RobotPose& pose);
void draw_wisp(Figure& figure, const RobotPose& pose);
void draw_mortar(Figure& figure, const RobotPose& pose);
/// Each clip turns from straight up to straight down.
void add_turret_barrels(SheetWriter& sheet);

void write_robots(const std::filesystem::path& folder);

}  // namespace metroidvania::art
