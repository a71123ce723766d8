#pragma once

// Expectations of a camera that follows a character. Each reads probes, which must be silent in the same frames. A
// budget for a frame is that of a sixtieth of a second, and grows with a longer frame.

#include <string_view>

#include <reprise/lab/drive.hpp>

namespace reprise {

struct BoomLimits {
  /// In metres; and 1 while something shortens the boom.
  std::string_view length = "camera.boom";
  std::string_view obstructed = "camera.obstructed";
  double growth_a_frame = 0.35;
  /// Under one unbroken obstruction. A reversal counts once it has gone back by more than `noise`.
  int reversals = 2;
  double noise = 0.005;
};
/// It may shorten at once, but grows smoothly ("boom_jumped") and doesn't pump ("boom_pumping").
void expect_boom_continuous(Drive& drive, const BoomLimits& limits = {});

struct ViewTurnLimits {
  /// In degrees.
  std::string_view yaw = "camera.yaw";
  std::string_view pitch = "camera.pitch";
  /// Any number that changes in just those frames in which the look input, a lock or the framing may turn the view.
  std::string_view asked = "camera.turns_asked";
  double degrees_a_frame = 0.05;
};
/// "uncommanded_turn"
void expect_no_uncommanded_turn(Drive& drive, const ViewTurnLimits& limits = {});

struct SubjectSightLimits {
  /// 0 while something opaque lies between the eye and the subject.
  std::string_view seen = "camera.sees_subject";
  double longest_hidden_seconds = 0.35;
};
/// "subject_hidden"
void expect_subject_in_sight(Drive& drive, const SubjectSightLimits& limits = {});

struct EyeClearanceLimits {
  /// Metres from the eye to the nearest solid, and below 0 inside one.
  std::string_view clearance = "camera.clearance";
  double least = 0.10;
};
/// "eye_too_close", or "eye_inside_solid".
void expect_eye_clear(Drive& drive, const EyeClearanceLimits& limits = {});

struct PoseAgreementLimits {
  /// Between the pose that the camera followed and the one that is drawn: in metres, and in degrees.
  std::string_view offset = "camera.pose_offset";
  std::string_view turn = "camera.pose_turn";
  double metres = 0.01;
  double degrees = 0.5;
};
/// "pose_disagrees". A long frame is no excuse for this.
void expect_camera_on_drawn_pose(Drive& drive, const PoseAgreementLimits& limits = {});

}  // namespace reprise
