#include "camera3d/yard.hpp"

namespace reprise::test {
namespace {

/// Sweeps a point against the blocks, each grown by the ball's radius.
Surroundings among(std::vector<Block> blocks) {
  return {.clear_distance = [blocks = std::move(blocks)](const World&, const Surroundings::Sweep& sweep) {
    float nearest = sweep.reach;
    for (const Block& block : blocks) {
      if (distance(sweep.from, block.center) > nearest + length(block.half) + 2 * sweep.radius) continue;
      const Quat back = inverted(block.rotation);
      const Vec3 from = back * (sweep.from - block.center), way = back * sweep.direction;
      float enters = 0, leaves = nearest;
      for (const int axis : {0, 1, 2}) {
        const float half = block.half[axis] + sweep.radius, along = way[axis] != 0 ? way[axis] : 1e-20f;
        const float first = (-half - from[axis]) / along, second = (half - from[axis]) / along;
        enters = std::max(enters, std::min(first, second));
        leaves = std::min(leaves, std::max(first, second));
      }
      if (enters <= leaves) nearest = enters;
    }
    return nearest;
  }};
}

const Block wall_behind{{0, 0, 3}, {2, 9, 1}};
const Block wide_floor{{0, -1, 0}, {99, 1, 99}};

TEST(Boom, NeverEndsInASolidAndIsWholeInTheOpen) {
  Filmed filmed(among(yard_blocks()));
  judge_random_poses(filmed, yard_blocks());
}

TEST(Boom, PassesThroughALoneCameraTargetsOwnBody) {
  Entity ignored;
  Filmed filmed({.clear_distance = [&](const World&, const Surroundings::Sweep& sweep) {
    ignored = sweep.subject;
    return sweep.reach;
  }});
  filmed.world.add(filmed.hero, CameraTarget{});
  filmed.film(CameraRig3D::orbit());
  EXPECT_EQ(ignored, filmed.hero);
}

TEST(Boom, PullsInAtOnceAndEasesOutAlikeAtAnyFrameRate) {
  for (const int hertz : {30, 60, 150}) {
    Filmed filmed(among({wall_behind}));
    filmed.film(CameraRig3D::orbit(filmed.hero, 6, pi, 0).smoothed(0));
    EXPECT_THAT(filmed.eye(), is_at({0, 0, -6}));
    filmed.rig().yaw = 0;
    filmed.frames(1, hertz);
    EXPECT_THAT(filmed.eye(), is_at({0, 0, 1.75f}));
    filmed.rig().yaw = pi;
    filmed.frames(hertz / 5, hertz);
    EXPECT_THAT(filmed.eye(), is_at({0, 0, -6 + 4.25f * std::exp(-0.2f / 0.35f)})) << hertz;
    filmed.frames(35, 10);
    EXPECT_THAT(filmed.eye(), is_at({0, 0, -6}, 1e-5f));
  }
}

TEST(Boom, SuitsASubjectWhoseEntityIsAtItsFeet) {
  Filmed filmed(among({wide_floor}));
  filmed.film(CameraRig3D::third_person(filmed.hero).shifted({0.5f, 1.6f, 0}));
  EXPECT_THAT(filmed.eye(), is_at({0.5f, 1.6f, 5}));
}

TEST(Boom, AShoulderNeverPutsItThroughAThinWall) {
  Filmed filmed(among({{{0.5f, 0, 0}, {0.01f, 9, 9}}}));
  filmed.film(CameraRig3D::third_person(filmed.hero).shifted({1.5f, 0, 0}));
  EXPECT_THAT(filmed.eye(), is_at({0.22f, 0, 5}));
}

TEST(Boom, KeepsOutWhileComingOverFromAnotherRig) {
  Filmed filmed(among({wall_behind}));
  filmed.film(CameraRig3D::follow(filmed.hero, {0, 0, 9}));
  EXPECT_THAT(filmed.eye(), is_at({0, 0, 9})) << "A rig that doesn't collide takes no notice.";
  filmed.view.add(filmed.camera, CameraRig3D::third_person(filmed.hero));
  for (int frame = 0; frame < 40; ++frame) {
    filmed.frames(1);
    ASSERT_LE(filmed.eye().z, 1.751f);
  }
}

TEST(Boom, StaysPutWhileItsSubjectIsBuriedDeep) {
  Filmed filmed(among({{{0, -50, 0}, Vec3(40)}}));
  filmed.film(CameraRig3D::third_person(filmed.hero));
  filmed.put_hero({0, -50, 0});
  EXPECT_THAT(filmed.eye(), is_at({0, 0.8f, 5}));
}

}  // namespace
}  // namespace reprise::test
