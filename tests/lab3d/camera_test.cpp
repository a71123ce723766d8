#include <gmock/gmock.h>

#include <map>

#include <reprise/lab.hpp>
#include <reprise/lab3d/camera.hpp>

namespace reprise {
namespace {

using CameraFrames = std::map<std::string, std::vector<double>>;
using CameraCodes = std::vector<std::string>;

Script wait_for_the_camera(Drive& drive) { co_await drive.seconds(100); }

/// The failures of an expectation, over frames of this many ticks in which the probes read these values.
template <class Limits>
CameraCodes judge_camera(void (*expectation)(Drive&, const Limits&), const CameraFrames& frames, int ticks = 1) {
  std::size_t frame = 0, count = 0;
  Lab lab;
  for (const auto& probe : frames) {
    const std::vector<double>& values = probe.second;
    count = std::max(count, values.size());
    lab.probes.push_back({probe.first, [&](const World&) -> std::optional<double> {
                            if (frame >= values.size()) return {};
                            return values[frame];
                          }});
  }
  const Scenario scenario{.id = "camera", .drive = wait_for_the_camera};
  Game game;
  Drive drive(lab, scenario, {}, game);
  for (; frame < count; ++frame) {
    game.step(ticks);
    drive.sample();
  }
  expectation(drive, {});
  CameraCodes codes;
  for (const Failure& failure : drive.failures()) codes.push_back(failure.code);
  return codes;
}

CameraCodes judge_boom(std::vector<double> lengths, std::vector<double> obstructed, int ticks = 1) {
  return judge_camera(expect_boom_continuous,
                      {{"camera.boom", std::move(lengths)}, {"camera.obstructed", std::move(obstructed)}}, ticks);
}

TEST(CameraExpectations, ABoomMayShortenAtOnceButNotGrowSo) {
  EXPECT_EQ(judge_boom({3, 0.6, 0.9, 1.2}, {0, 1, 0, 0}), CameraCodes{});
  EXPECT_EQ(judge_boom({3, 0.6, 1.0}, {0, 1, 0}), CameraCodes{"boom_jumped"});
}

TEST(CameraExpectations, ALongFrameLetsABoomGrowFurther) {
  EXPECT_EQ(judge_boom({0.6, 1.6}, {0, 0}, 3), CameraCodes{});
  EXPECT_EQ(judge_boom({0.6, 1.7}, {0, 0}, 3), CameraCodes{"boom_jumped"});
}

TEST(CameraExpectations, PumpingIsCountedUnderOneObstructionAndAboveTheNoise) {
  EXPECT_EQ(judge_boom({2, 1.9, 2, 1.9, 2}, {1, 1, 1, 1, 1}), CameraCodes{"boom_pumping"});
  EXPECT_EQ(judge_boom({2, 1.9, 2, 1.9, 2}, {1, 1, 0, 1, 1}), CameraCodes{});
  EXPECT_EQ(judge_boom({2, 1.996, 2, 1.996, 2}, {1, 1, 1, 1, 1}), CameraCodes{});
}

TEST(CameraExpectations, TheViewTurnsOnlyWhenAsked) {
  const auto judge = [](std::vector<double> yaw, std::vector<double> pitch, int ticks = 1) {
    return judge_camera(
        expect_no_uncommanded_turn,
        {{"camera.yaw", std::move(yaw)}, {"camera.pitch", std::move(pitch)}, {"camera.turns_asked", {0, 1, 1}}}, ticks);
  };
  EXPECT_EQ(judge({0, 179.99, -179.99}, {0, 20, 20}), CameraCodes{});
  EXPECT_EQ(judge({0, 0, 0.1}, {0, 0, 0}), CameraCodes{"uncommanded_turn"});
  EXPECT_EQ(judge({0, 0, 0}, {0, 0, -0.1}), CameraCodes{"uncommanded_turn"});
  EXPECT_EQ(judge({0, 0, 0.1}, {0, 0, 0}, 3), CameraCodes{});
}

TEST(CameraExpectations, TheSubjectMayBeHiddenOnlyBriefly) {
  const auto judge = [](std::vector<double> seen) {
    return judge_camera(expect_subject_in_sight, {{"camera.sees_subject", std::move(seen)}}, 6);
  };
  EXPECT_EQ(judge({1, 0, 0, 0, 1, 0, 0, 0, 1}), CameraCodes{});
  EXPECT_EQ(judge({1, 0, 0, 0, 0, 1}), CameraCodes{"subject_hidden"});
  EXPECT_EQ(judge({1, 0, 0, 0, 0, 0}), CameraCodes{"subject_hidden"});
}

TEST(CameraExpectations, AnEyeInsideASolidHasACodeOfItsOwn) {
  EXPECT_EQ(judge_camera(expect_eye_clear, {{"camera.clearance", {2, 0.11}}}), CameraCodes{});
  EXPECT_EQ(judge_camera(expect_eye_clear, {{"camera.clearance", {2, 0.09}}}), CameraCodes{"eye_too_close"});
  EXPECT_EQ(judge_camera(expect_eye_clear, {{"camera.clearance", {0.05, -0.01}}}), CameraCodes{"eye_inside_solid"});
}

TEST(CameraExpectations, TheCameraFollowsThePoseThatIsDrawn) {
  const auto judge = [](double metres, double degrees) {
    return judge_camera(expect_camera_on_drawn_pose,
                        {{"camera.pose_offset", {0, metres}}, {"camera.pose_turn", {0, degrees}}});
  };
  EXPECT_EQ(judge(0.009, 0.4), CameraCodes{});
  EXPECT_EQ(judge(0.02, 0), CameraCodes{"pose_disagrees"});
  EXPECT_EQ(judge(0, 0.6), CameraCodes{"pose_disagrees"});
}

TEST(CameraExpectations, ProbesThatAreEmptyOrOutOfStepDontPass) {
  EXPECT_EQ(judge_boom({}, {}), CameraCodes{"boom_jumped"});
  EXPECT_EQ(judge_camera(expect_subject_in_sight, {{"camera.sees_subject", {}}}), CameraCodes{"subject_hidden"});
  EXPECT_THROW(judge_boom({1, 1}, {0}), Error);
}

}  // namespace
}  // namespace reprise
