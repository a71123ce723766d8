#include <reprise/animation/given_pose.hpp>
#include <reprise/animation/limbs.hpp>

#include "animation/fencer.hpp"

namespace reprise::test {
namespace {

constexpr int pelvis_node = 0, thigh_node = 1, knee_node = 2, ankle_node = 3, chest_node = 4;

/// A straight leg of 0.9 m, on turned hips 1 m up.
ModelData leg_model() {
  ModelData model;
  model.nodes = {{.name = "hips", .position = {0, 1, 0}, .rotation = rotation_about({0, 1, 0}, 0.4f)},
                 {.name = "thigh", .parent = 0},
                 {.name = "shin", .parent = 1, .position = {0, -0.5f, 0}},
                 {.name = "foot", .parent = 2, .position = {0, -0.4f, 0}},
                 {.name = "chest", .parent = 0, .position = {0, 0.4f, 0}}};
  return model;
}

Pose leg_pinned(const LimbPin& pin) {
  Pose pose;
  sample_pose(leg_model(), {}, pose);
  pin_limb(leg_model(), pin, pose);
  return pose;
}

Vec3 leg_joint(const Pose& pose, int node) {
  std::vector<Mat4> matrices;
  place_nodes(leg_model(), pose, matrices);
  return matrices[node][3];
}

TEST(LimbPins, ReachAnyPlaceInRangeAndKeepTheEndFacingAsItWas) {
  const ModelData model = leg_model();
  Random random(7);
  Pose pose = leg_pinned({.node = ankle_node, .weight = 0});
  for (int trial = 0; trial < 200; ++trial) {
    Vec3 way;
    for (int axis = 0; axis < 3; ++axis) way[axis] = random.between(-1.f, 1.f);
    const Vec3 place = Vec3(0, 1, 0) + direction(way) * random.between(0.11f, 0.9f);
    pin_limb(model, {.node = ankle_node, .position = place}, pose);
    ASSERT_TRUE(nearly(leg_joint(pose, ankle_node), place, 2e-4f)) << trial;
    ASSERT_TRUE(nearly(placed_node(model, pose.nodes, ankle_node).rotation, model.nodes[0].rotation, 1e-3f)) << trial;
  }
}

TEST(LimbPins, BendAStraightLimbTheWayThatTheyAreTold) {
  EXPECT_LT(leg_joint(leg_pinned({.node = ankle_node, .position = {0, 0.3f, 0}}), knee_node).z, -0.2f);
  EXPECT_GT(leg_joint(leg_pinned({.node = ankle_node, .position = {0, 0.3f, 0}, .bend = {1, 0, 0}}), knee_node).x,
            0.2f);
}

TEST(LimbPins, PointAtWhatIsOutOfReachOrGiveInHeight) {
  const LimbPin pointing{.node = ankle_node, .position = {0.72f, 0.04f, 0}};
  EXPECT_TRUE(nearly(leg_joint(leg_pinned(pointing), ankle_node), {0.54f, 0.28f, 0}, 1e-3f));
  LimbPin lifting = pointing;
  lifting.gives_in_height = true;
  EXPECT_TRUE(nearly(leg_joint(leg_pinned(lifting), ankle_node), {0.72f, 0.46f, 0}, 1e-3f));
}

TEST(LimbPins, GoPartOfTheWayByTheirWeight) {
  const Pose pose = leg_pinned(
      {.node = ankle_node, .position = {0.4f, 0.5f, 0}, .turn = rotation_about({0, 1, 0}, 1), .weight = 0.5f});
  EXPECT_TRUE(nearly(leg_joint(pose, ankle_node), {0.2f, 0.3f, 0}, 1e-4f));
  EXPECT_TRUE(
      nearly(placed_node(leg_model(), pose.nodes, ankle_node).rotation, rotation_about({0, 1, 0}, 0.9f), 1e-3f));
}

TEST(LimbPins, RefuseANodeThatEndsNoLimb) {
  EXPECT_THAT([] { leg_pinned({.node = thigh_node}); }, refuses_with("'thigh'", "two nodes above"));
  EXPECT_THAT([] { leg_pinned({.node = 9}); }, refuses_with("no node 9", "find_node"));
}

TEST(BlendedPoses, MoveOnlyTheMaskAndWhatIsBelowIt) {
  const ModelData model = leg_model();
  Pose pose;
  sample_pose(model, {}, pose);
  std::vector<Decomposed> over = pose.nodes;
  for (Decomposed& node : over) node.position.x = 1;
  blend_pose(model, pose, over, 0.5f, thigh_node);
  std::vector<float> moved;
  moved.reserve(pose.nodes.size());
  for (const Decomposed& node : pose.nodes) moved.push_back(node.position.x);
  EXPECT_THAT(moved, testing::ElementsAre(0, 0.5f, 0.5f, 0.5f, 0));
  blend_pose(model, pose, over, 1);
  EXPECT_EQ(pose.nodes[chest_node].position.x, 1);
  EXPECT_THAT([&] { blend_pose(model, pose, {}, 1); }, refuses_with("0 nodes"));
}

TEST(GivenPoses, AreDrawnInPlaceOfAMixWithTheirPinsOverThem) {
  Game game;
  assets_of(game).provide_for_rules("leg", leg_model());
  World& world = game.start().world();
  const ModelData& model = model_for_rules(world, "leg");
  const Entity figure = world.spawn(ClipMix{}, GivenPose{{Decomposed{{0, 0.7f, 0}, no_rotation, Vec3(1)}}},
                                    LimbPins{{LimbPin{.node = ankle_node, .position = {0.2f, 0, 0}}}});
  Pose pose;
  ASSERT_TRUE(sample_drawn_pose(world, figure, model, pose));
  EXPECT_TRUE(nearly(leg_joint(pose, pelvis_node), {0, 0.7f, 0}));
  EXPECT_TRUE(nearly(leg_joint(pose, chest_node), {0, 1.1f, 0}));
  EXPECT_TRUE(nearly(leg_joint(pose, ankle_node), {0.2f, 0, 0}, 1e-4f));
  EXPECT_THAT([&] { model_for_rules(world, "arm"); }, refuses_with("'arm'"));
}

}  // namespace
}  // namespace reprise::test
