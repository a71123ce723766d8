#include <algorithm>

#include "lot.hpp"

namespace reprise::test {
namespace {

const Collider3D pill = Collider3D::capsule(0.35f, 1.8f, {.offset = {0, 0.9f, 0}});
const Collider3D block = Collider3D::box({0.7f, 1.8f, 0.7f}, {.offset = {0, 0.9f, 0}});

/// A character whose Transform is at its feet, with the least of controllers.
struct Stroll : Lot {
  void enter(Vec3 at, const Collider3D& shape = pill) {
    hero = add(at, shape, kinematic);
    refresh_colliders(world);
  }
  /// Gives how many of the steps ended in the air.
  int go(Vec3 velocity, int steps) {
    int aloft = 0;
    for (int step = 0; step < steps; ++step) {
      rise -= earth / 60;
      last = move_character(world, hero, (velocity + options.up * rise) / 60.f, options);
      if (last.grounded || (last.ceiling && rise > 0)) rise = 0;
      aloft += last.grounded ? 0 : 1;
      game.step();
    }
    return aloft;
  }
  /// It rises along +x from the origin.
  Entity ramp(float degrees) {
    return fixture({}, Collider3D::box({20, 1, 20}, {.offset = {10, -0.5f, 0}}), rotation_z(to_radians(degrees)));
  }
  [[nodiscard]] Vec3 at() const { return place(hero); }

  Entity hero;
  MoveOptions3D options;
  CharacterMove3D last;
  float rise = 0;
};

TEST(Mover, LandsWalksAndSlidesAlongWallsIntoACorner) {
  for (const Collider3D& shape : {pill, block}) {
    Stroll lot;
    const Entity ground = lot.ground(), wall = lot.fixture({3.5f, 2, 0}, Collider3D::box({1, 4, 40}));
    lot.fixture({0, 2, 6.5f}, Collider3D::box({40, 4, 1}));
    lot.enter({0, 1, 0}, shape);
    lot.go({}, 40);
    EXPECT_TRUE(is_at(lot.at(), {0, 0.01f, 0}, 2e-3f));
    EXPECT_EQ(lot.last.ground, ground);
    EXPECT_EQ(lot.bumps.size(), 1);
    EXPECT_EQ(lot.go({4, 0, 3}, 60), 0);
    EXPECT_TRUE(is_at(lot.at(), {2.64f, 0.01f, 3}, 0.01f));
    EXPECT_TRUE(lot.last.wall && lot.last.hits[0].entity == wall);
    EXPECT_TRUE(is_at(lot.last.wall_normal, {-1, 0, 0}, 1e-2f));
    EXPECT_EQ(probe_character(lot.world, lot.hero, Vec3(0.1f, 0, 0))->entity, wall);
    EXPECT_FALSE(probe_character(lot.world, lot.hero, Vec3(-0.1f, 0, 0)));
    lot.go({4, 0, 3}, 90);
    EXPECT_TRUE(is_at(lot.at(), {2.64f, 0.01f, 5.64f}, 0.01f));
    EXPECT_LT(length(lot.last.movement), 1e-3f);
  }
}

TEST(Mover, ClimbsStairsAndFollowsThemDownButNotAHigherLedge) {
  for (const Collider3D& shape : {pill, block}) {
    for (const float speed : {0.8f, 4.f, 9.f}) {
      SCOPED_TRACE(fmt::format("kind {}, speed {}", static_cast<int>(shape.kind), speed));
      Stroll lot;
      lot.ground();
      for (int stair = 0; stair < 4; ++stair) {
        lot.fixture({6 + stair * 0.4f, 0.14f + stair * 0.28f, 0}, Collider3D::box({10, 0.28f, 4}));
      }
      lot.fixture({9, 1.12f + 0.175f, 0}, Collider3D::box({10, 0.35f, 4}));
      lot.enter({0, 0.01f, 0}, shape);
      EXPECT_EQ(lot.go({speed, 0, 0}, static_cast<int>(300 / speed)), 0);
      EXPECT_TRUE(is_at(lot.at(), {3.64f, 1.13f, 0}, 0.02f));
      const int aloft = lot.go({-speed, 0, 0}, static_cast<int>(300 / speed));
      EXPECT_EQ(aloft, 0);
      EXPECT_NEAR(lot.at().y, 0.01, 2e-3);
    }
  }
}

TEST(Mover, WalksSlopesUpToItsLimitAndSlidesDownTheRest) {
  Stroll gentle;
  gentle.ground();
  gentle.ramp(45);
  gentle.enter({-1, 0.01f, 0});
  EXPECT_EQ(gentle.go({4, 0, 0}, 75), 0);
  EXPECT_NEAR(gentle.at().y, 4 * sin(pi / 4), 0.15);
  EXPECT_TRUE(is_at(gentle.last.ground_normal, direction(Vec3(-1, 1, 0)), 1e-2f));
  const Vec3 resting = gentle.at();
  gentle.go({}, 60);
  EXPECT_EQ(gentle.at(), resting);
  EXPECT_EQ(gentle.go({-8, 0, 0}, 60), 0);

  Stroll steep;
  steep.ground();
  steep.ramp(55);
  steep.enter({2, 4, 0});
  EXPECT_GT(steep.go({2, 0, 0}, 150), 40);
  EXPECT_NEAR(steep.at().y, 0.01, 0.01);
  EXPECT_TRUE(steep.last.grounded && steep.last.wall);
}

TEST(Mover, KeepsToHillsAndLeavesACliffWithoutDipping) {
  Stroll lot;
  lot.fixture({}, hills(lot.world, 1));
  lot.enter({-7, 2, -6});
  lot.go({}, 60);
  EXPECT_EQ(lot.go({5, 0, 4}, 150), 0);
  EXPECT_GT(lot.at().x, 4);

  Stroll cliff;
  cliff.fixture({-5, -1, 0}, Collider3D::box({10, 2, 10}));
  cliff.enter({-1, 0.01f, 0});
  while (cliff.go({5, 0, 0}, 1) == 0) ASSERT_NEAR(cliff.at().y, 0.01, 2e-3);
  EXPECT_NEAR(cliff.at().x, 0.15, 0.1);
}

TEST(Mover, JumpsIntoACeilingAndStandsInAWedge) {
  Stroll lot;
  lot.ground();
  lot.fixture({0, 2.5f, 0}, square_mesh(lot.world, 2));
  lot.enter({0, 0.01f, 0});
  lot.rise = 6;
  EXPECT_EQ(lot.go({}, 8), 8);
  EXPECT_TRUE(lot.last.ceiling);
  EXPECT_NEAR(lot.at().y, 0.69, 2e-3);

  Stroll wedge;
  wedge.ramp(65);
  wedge.fixture({}, Collider3D::box({20, 1, 20}, {.offset = {-10, -0.5f, 0}}), rotation_z(to_radians(-65)));
  wedge.enter({0.3f, 3, 0});
  wedge.go({}, 90);
  EXPECT_TRUE(wedge.last.grounded);

  Stroll nook;
  nook.ramp(80);
  nook.fixture({-0.5f, 0, 0}, Collider3D::box({1, 40, 20}));
  nook.enter({0.6f, 7, 0});
  nook.go({}, 90);
  EXPECT_TRUE(nook.last.grounded);
}

TEST(Mover, RidesPlatformsThatRiseFallAndTurn) {
  for (const Vec3 velocity : {Vec3(2, 3, 0), Vec3(0, -25, 1)}) {
    Stroll lot;
    const Entity lift =
        lot.add({0, -0.5f, 0}, Collider3D::box({6, 1, 6}), {.motion = Motion::kinematic, .velocity = velocity});
    lot.enter({1, 0.01f, 0});
    EXPECT_EQ(lot.go({}, 60), 0);
    EXPECT_TRUE(is_at(lot.at(), Vec3(1, 0.01f, 0) + velocity, 2e-3f));
    EXPECT_TRUE(is_at(lot.last.ground_velocity, velocity, 1e-2f));
    lot.body(lift) = {.motion = Motion::kinematic, .spin = {0, pi / 2, 0}};
    lot.go({}, 60);
    EXPECT_TRUE(is_at(lot.at(), Vec3(0, 0.01f, -1) + velocity, 5e-3f));
    EXPECT_NEAR(lot.last.ground_spin.y, pi / 2, 1e-2);
    lot.options.ride = false;
    lot.go({}, 1);
    EXPECT_EQ(lot.last.movement, Vec3(0));
  }
}

TEST(Mover, PushesWhatIsLightEnough) {
  for (const float mass : {2.f, 200.f}) {
    Stroll lot;
    lot.ground();
    const Entity crate = lot.crate({1.5f, 0.5f, 0}, {.mass = mass});
    lot.enter({0, 0.01f, 0});
    lot.go({2, 0, 0}, 120);
    EXPECT_NEAR(lot.place(crate).x, mass < 10 ? 4.6 : 1.5, mass < 10 ? 0.3 : 0.01);
    EXPECT_NEAR(lot.place(crate).x - lot.at().x, 0.87, 0.05);
  }
}

TEST(Mover, GetsOutOfWhatMovesIntoItUntilThereIsNoRoom) {
  Stroll lot;
  lot.ground();
  lot.fixture({4, 2, 0}, Collider3D::box({2, 4, 8}));
  lot.add({-2, 2, 0}, Collider3D::box({2, 4, 8}), {.motion = Motion::kinematic, .velocity = {2, 0, 0}});
  lot.enter({0, -0.4f, 0});
  lot.go({}, 60);
  EXPECT_TRUE(is_at(lot.at(), {1.33f, 0.01f, 0}, 0.02f));
  EXPECT_FALSE(lot.last.stuck);
  EXPECT_NEAR(lot.last.carried.x, 2 / 60.f, 1e-3);
  lot.go({}, 45);
  EXPECT_TRUE(lot.last.stuck);
  EXPECT_LT(lot.at().x, 2.66f);
}

TEST(Mover, WalksRoundAPlanet) {
  Stroll lot;
  lot.world.spawn(Transform{}, Collider3D::sphere(4), GravityField3D::point(10, 20));
  lot.enter({0, 4.01f, 0});
  float lowest = 0;
  for (int step = 0; step < 252; ++step) {
    lot.options.up = direction(-gravity_at(lot.world, lot.at()));
    lot.world.get<Transform>(lot.hero).rotation = rotation_z(atan2(-lot.options.up.x, lot.options.up.y));
    ASSERT_EQ(lot.go(cross(Vec3(0, 0, 6), lot.options.up), 1), 0) << step;
    lowest = std::min(lowest, lot.at().y);
  }
  EXPECT_NEAR(lowest, -4.01, 0.01);
  EXPECT_TRUE(is_at(lot.at(), {0, 4.01f, 0}, 0.2f));
}

TEST(Mover, FloatsAndKeepsToItsMask) {
  Stroll lot;
  lot.ground();
  lot.fixture({2, 1, 0}, Collider3D::box({1, 2, 9}, {.layer = 2}));
  lot.enter({0, 0.2f, 0});
  move_character(lot.world, lot.hero, Vec3(4, 0, 0), {.floating = true, .mask = 1});
  EXPECT_EQ(lot.at(), Vec3(4, 0.2f, 0));
  EXPECT_TRUE(move_character(lot.world, lot.hero, Vec3(-4, -1, 1), {.floating = true}).grounded);
  EXPECT_TRUE(is_at(lot.at(), {2.86f, 0.01f, 1}, 0.01f));
}

TEST(Mover, NeverEndsInsideClutter) {
  for (u64 seed = 1; seed <= 6; ++seed) {
    Random random(seed);
    Stroll lot;
    lot.fixture({}, hills(lot.world, 0.8f));
    for (int made = 0; made < 40; ++made) {
      const float x = random.between(-6.f, 6.f), z = random.between(-6.f, 6.f), size = random.between(0.3f, 2.f);
      const Collider3D shape = made % 4 == 0 ? Collider3D::cone(size / 2, 2) : Collider3D::box({size, 0.5f, 1.5f});
      lot.fixture({x, 0.3f, z}, shape, rotation_about(direction(Vec3(x, 3, z)), size));
    }
    lot.enter({0, 4, 0}, seed % 2 == 0 ? block : pill);
    float walked = 0;
    for (int leg = 0; leg < 30; ++leg) {
      const Vec2 way = from_angle(random.between(0.f, tau)) * 6.f - Vec2(lot.at().x, lot.at().z) * 1.2f;
      if (lot.last.grounded && leg % 3 == 0) lot.rise = 5;
      for (int step = 0; step < 20; ++step) {
        lot.go({way.x, 0, way.y}, 1);
        const auto near =
            separations(lot.world, lot.world.get<Collider3D>(lot.hero), lot.at(), 0, {.exclude = lot.hero});
        ASSERT_TRUE(near.empty() || near[0].distance > -2e-3f) << seed << ", " << leg << ": " << near[0].distance;
        walked += length(lot.last.movement);
      }
    }
    EXPECT_GT(walked, 25) << seed;
  }
}

}  // namespace
}  // namespace reprise::test
