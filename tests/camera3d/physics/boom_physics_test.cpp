#include <reprise/physics3d.hpp>

#include "camera3d/yard.hpp"

namespace reprise::test {
namespace {

TEST(BoomAmongBodies, NeverEndsInASolidAndIsWholeInTheOpen) {
  Filmed filmed;
  filmed.game.use(Physics3D{});
  const std::vector<Block> blocks = yard_blocks();
  for (const Block& block : blocks) {
    filmed.world.spawn(Transform{block.center, block.rotation}, Collider3D::box(2.f * block.half));
  }
  filmed.frames(2);
  judge_random_poses(filmed, blocks);
}

TEST(BoomAmongBodies, PassesThroughItsOwnSubjectAndSensors) {
  Filmed filmed;
  filmed.game.use(Physics3D{});
  filmed.world.add(filmed.hero, Body3D{.motion = Motion::kinematic}, Collider3D::capsule(0.35f, 1.8f));
  filmed.world.spawn(Transform::at(0, 0, 2), Collider3D::box({4, 4, 1}, {.sensor = true}));
  filmed.world.spawn(Transform::at(0, 0, 4.5f), Collider3D::box({4, 4, 1}));
  filmed.film(CameraRig3D::third_person(filmed.hero));
  EXPECT_THAT(filmed.eye(), is_at({0, 0.8f, 3.75f}, 0.03f));
}

}  // namespace
}  // namespace reprise::test
