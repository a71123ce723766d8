#include <gmock/gmock.h>

#include <cmath>

#include <reprise/lab/lab.hpp>
#include <reprise/lab3d/limbs.hpp>

#include "support/refusal.hpp"

namespace reprise::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Trace series_of(const std::vector<double>& values, double frame_seconds = 1 / 60.0) {
  std::vector<Sample> samples;
  samples.reserve(values.size());
  for (const double value : values) samples.push_back({static_cast<double>(samples.size()) * frame_seconds, value});
  return {"series", samples};
}

JointTrace joint_through(const std::vector<Vec3>& points, double frame_seconds = 1 / 60.0) {
  const auto along = [&](int axis) {
    std::vector<double> values;
    values.reserve(points.size());
    for (const Vec3 point : points) values.push_back(point[axis]);
    return series_of(values, frame_seconds);
  };
  return {"joint", along(0), along(1), along(2)};
}

template <class Judge>
std::vector<std::string> limb_codes(Judge judge) {
  const Lab lab{};
  const Scenario scenario{.id = "limbs", .drive = [](Drive&) -> Script { co_return; }};
  Game game;
  Drive drive(lab, scenario, {}, game);
  judge(drive);
  std::vector<std::string> codes;
  for (const Failure& failure : drive.failures()) codes.push_back(failure.code);
  return codes;
}

TEST(FootSlip, AddsUpOverOneFootfallAndStartsAgainAtTheNext) {
  const auto codes = [](const std::vector<Vec3>& points) {
    return limb_codes([&](Drive& drive) { expect_foot_planted(drive, joint_through(points)); });
  };
  const std::vector<Vec3> strides{{0, 0, 0}, {0.02, 0, 0}, {0.5, 0.06, 0}, {1, 0.04, 0}, {1, 0, 0.02}};
  EXPECT_THAT(codes(strides), IsEmpty());
  EXPECT_EQ(footfalls(joint_through(strides)).value, 1);
  EXPECT_THAT(codes({{0, 0, 0}, {0.02, 0, 0}, {0, 0.04, 0}}), ElementsAre("foot_slip"));
  EXPECT_THAT(codes({{0, 0, 0}, {NAN, 0.2, 0}, {0, 0, 0}}), ElementsAre("foot_slip"));
  EXPECT_THAT(codes({}), ElementsAre("foot_slip"));
}

TEST(HandSeams, CountOnlyWhatTheClipsDoNotExplain) {
  const auto codes = [](double clips_moved, double frame_seconds) {
    return limb_codes([&](Drive& drive) {
      expect_no_hand_seam(drive, joint_through({{0, 0, 0}, {0, 0.3, 0}}, frame_seconds),
                          series_of({2, 2 + clips_moved}, frame_seconds));
    });
  };
  EXPECT_THAT(codes(0.26, 1 / 60.0), IsEmpty());
  EXPECT_THAT(codes(0.24, 1 / 60.0), ElementsAre("hand_seam"));
  EXPECT_THAT(codes(0.24, 1 / 30.0), IsEmpty());
  EXPECT_THAT(codes(0.26, 1 / 144.0), IsEmpty());
  EXPECT_THAT([] { hand_seam(joint_through({{0, 0, 0}}), series_of({0, 1})); }, refuses_with("same frames"));
}

TEST(RootTeleports, AreJudgedByTheLengthOfTheFrame) {
  const auto codes = [](double frame_seconds) {
    return limb_codes(
        [&](Drive& drive) { expect_no_root_teleport(drive, joint_through({{0, 0, 0}, {1, 0, 0}}, frame_seconds)); });
  };
  EXPECT_THAT(codes(0.1), IsEmpty());
  EXPECT_THAT(codes(1 / 60.0), ElementsAre("root_teleport"));
}

TEST(PelvisSnaps, AreTurnsOfOverSeventyDegreesInAFrame) {
  const auto codes = [](Vec3 to) {
    return limb_codes([&](Drive& drive) { expect_no_pelvis_snap(drive, joint_through({{0, 0, -1}, to})); });
  };
  EXPECT_THAT(codes({1, 0, -1}), IsEmpty());
  EXPECT_THAT(codes({1, 0, 0}), ElementsAre("pelvis_snap"));
}

TEST(Uprightness, FailsForOneFallenFrame) {
  EXPECT_THAT(limb_codes([](Drive& drive) { expect_upright(drive, series_of({1, 0.8, 1})); }), IsEmpty());
  EXPECT_THAT(limb_codes([](Drive& drive) { expect_upright(drive, series_of({1, 0.6, 1})); }),
              ElementsAre("fall_pose"));
}

}  // namespace
}  // namespace reprise::test
