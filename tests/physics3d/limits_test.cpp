#include "lot.hpp"

namespace reprise::test {
namespace {

TEST(Limits, AColliderIsFromAMillimetreToAHundredKilometres) {
  Lot lot(weightless);
  lot.fixture({}, Collider3D::box({0.001f, 100'000, 1}));
  EXPECT_EQ(lot.step_fault(), "");
  for (const float size : {0.00099f, 100'010.f}) {
    lot.world.spawn(Collider3D::box({1, size, 1}), Label{"wall"});
    EXPECT_THAT(lot.step_fault(), mentions("'wall'", "from 0.001 to 100,000"));
  }
}

TEST(Limits, ABodyIsPlacedWithinTenMillionMetresAndSlowedToItsTopSpeeds) {
  Lot lot(weightless);
  const Entity far = lot.ball({1e7f, 0, 0}), under = lot.ball({0, 0, 0}, {.velocity = {399, 0, 0}, .spin = {0, 99, 0}});
  const Entity over = lot.ball({0, 9, 0}, {.velocity = {410, 0, 0}, .spin = {0, 110, 0}});
  EXPECT_EQ(lot.step_fault(), "");
  EXPECT_NEAR(lot.body(under).velocity.x, 399, 0.01);
  EXPECT_NEAR(lot.body(under).spin.y, 99, 0.01);
  EXPECT_NEAR(lot.body(over).velocity.x, 400, 0.01);
  EXPECT_NEAR(lot.body(over).spin.y, 100, 0.01);
  lot.world.get<Transform>(far).position.x += 1;
  EXPECT_THAT(lot.step_fault(), mentions("within 10 million", "undone"));
}

TEST(Limits, AStepHasUpToSixteenSubstepsAndEachIsHeard) {
  EXPECT_THAT([] { Game().use(Physics3D{.substeps = 17}); }, refuses_with("substeps", "16"));
  // It first comes near the ground late in the step.
  Lot lot({.gravity = Vec3(0), .substeps = 16});
  lot.ground();
  lot.ball({0, 0.6f, 0}, {.velocity = {0, -7, 0}});
  lot.game.step();
  EXPECT_EQ(lot.starts.size(), 1);
}

TEST(Limits, ABodyHas1024Colliders) {
  Lot lot(weightless);
  const Entity tower = lot.crate({}, kinematic);
  for (int floor = 1; floor < 1024; ++floor) lot.world.spawn(Transform::at(0, floor), Collider3D{}, ChildOf{tower});
  EXPECT_EQ(lot.step_fault(), "");
  EXPECT_NEAR(raycast(lot.world, Vec3(0, 2000, 0), Vec3(0, -1, 0), 2000)->point.y, 1023.5, 0.01);
  lot.world.spawn(Transform::at(0, 1024), Collider3D{}, ChildOf{tower}, Label{"spire"});
  EXPECT_THAT(lot.step_fault(), mentions("'spire'", "1024 colliders at most"));
}

TEST(Limits, AWorldHas32768Bodies) {
  Lot lot(weightless);
  const auto add = [&](int made) {
    return lot.world.spawn(Transform::at(made % 200, 0, made / 200.f), Body3D{.motion = Motion::fixed});
  };
  for (int made = 0; made < 32768; ++made) add(made);
  EXPECT_EQ(lot.step_fault(), "");
  const Entity extra = add(32768);
  EXPECT_THAT(lot.step_fault(), mentions("32768 bodies", "Despawn some"));
  EXPECT_FALSE(lot.world.has<Body3D>(extra));
  EXPECT_EQ(lot.step_fault(), "");
}

TEST(DISABLED_Limits3D, AWorldKeeps32768Contacts) {
  // Each ball touches a floor and a wall.
  const auto step_with = [](int balls) {
    Lot lot;
    lot.fixture({0, 0.5f, 1}, Collider3D::box({100'000, 1, 1}));
    lot.fixture({0, -1, 0}, Collider3D::box({100'000, 2, 2}));
    for (int at = 0; at < balls; ++at) lot.ball({1.25f * at, 0.5f, 0});
    const std::string fault = lot.step_fault();
    return std::pair(fault, lot.starts.size());
  };
  EXPECT_THAT(step_with(16384), testing::Pair("", 32768));
  EXPECT_THAT(step_with(16385).first, mentions("32768 contacts", "Use fewer bodies"));
}

TEST(DISABLED_Limits3D, AHeightfieldHas2049HeightsEachWay) {
  Lot lot;
  std::vector<float> heights(std::size_t{2049} * 2049);
  heights.back() = 1;
  lot.fixture({}, Collider3D::heightfield(lot.world, {2049, 2049}, heights, {2048, 2048}));
  lot.game.step();
  EXPECT_GT(raycast(lot.world, Vec3(1023.9f, 9, 1023.9f), Vec3(0, -1, 0), 20)->point.y, 0.5);
  heights.resize(std::size_t{2} * 2050);
  EXPECT_THAT(([&] { Collider3D::heightfield(lot.world, {2050, 2}, heights, {1, 1}); }), refuses_with("2 to 2049"));
}

TEST(DISABLED_Limits3D, AMeshHas2097152Triangles) {
  constexpr u32 side = 1024;
  std::vector<Vec3> points(std::size_t{side + 1} * (side + 1));
  std::vector<u32> indices;
  for (u32 at = 0; at < points.size(); ++at) {
    const u32 x = at % (side + 1), z = at / (side + 1);
    points[at] = Vec3(x, 0, z);
    if (x == side || z == side) continue;
    indices.insert(indices.end(), {at, at + side + 1, at + side + 2, at, at + side + 2, at + 1});
  }
  Lot lot;
  lot.fixture({}, Collider3D::mesh(lot.world, points, indices));
  lot.game.step();
  EXPECT_TRUE(raycast(lot.world, Vec3(1023.7f, 9, 1023.4f), Vec3(0, -1, 0), 20));
  indices.insert(indices.end(), {0, 1, side + 1});
  EXPECT_THAT([&] { Collider3D::mesh(lot.world, points, indices); }, refuses_with("2097152 triangles"));
}

TEST(DISABLED_Limits3D, AHullOf1048576PointsKeeps256Corners) {
  std::vector<Vec3> points(1 << 20);
  Random random(1);
  for (Vec3& point : points) {
    for (int axis = 0; axis < 3; ++axis) point[axis] = random.between(-1.f, 1.f);
    point = direction(point);
  }
  Lot lot;
  lot.fixture({}, Collider3D::convex(lot.world, points));
  lot.game.step();
  EXPECT_NEAR(raycast(lot.world, Vec3(0, 9, 0), Vec3(0, -1, 0), 20)->point.y, 1, 0.05);
  // A hull of n corners has 3n - 6 edges at most.
  EXPECT_LE(physics_lines(lot.world).size(), 3 * 256 - 6);
  points.emplace_back(0);
  EXPECT_THAT([&] { Collider3D::convex(lot.world, points); }, refuses_with("from 4 to 1048576"));
}

}  // namespace
}  // namespace reprise::test
