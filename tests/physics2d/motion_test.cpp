// Bodies against the formulas of mechanics.

#include "yard.hpp"

namespace reprise::test {
namespace {

TEST(Formulas, FreeFall) {
  Yard yard;
  const Entity stone = yard.ball({0, 0}, {.velocity = {3, 0}});
  const Entity balloon = yard.ball({-5, 0}, {.gravity_scale = -0.5f});
  yard.game.run(2);
  EXPECT_AT(yard.body(stone).velocity, Vec2(3, -2 * earth), 1e-3f);
  // Each substep moves at the speed that it ends with, which is half of one ahead.
  EXPECT_AT(yard.place(stone), Vec2(6, -earth * 2 * (2 + 1 / 240.f) / 2), 2e-3f);
  EXPECT_NEAR(yard.body(balloon).velocity.y, earth, 1e-3);
}

TEST(Formulas, Damping) {
  Yard yard(weightless);
  const Entity puck = yard.ball({0, 0}, {.velocity = {10, 0}, .spin = 10, .damping = 1, .spin_damping = 2});
  yard.game.run(1);
  EXPECT_NEAR(yard.body(puck).velocity.x, 10 * exp(-1.f), 0.02);
  EXPECT_NEAR(yard.body(puck).spin, 10 * exp(-2.f), 0.02);
}

TEST(Formulas, ABounceKeepsItsShareOfTheSpeed) {
  for (const float restitution : {0.f, 0.3f, 0.8f, 1.f}) {
    for (const Collider2D& shape : {Collider2D::circle(0.5f), Collider2D::box({1, 1})}) {
      Yard yard(weightless);
      yard.ground({.restitution = restitution});
      const Entity thing = yard.add({0, 2.03f}, shape, {.velocity = {0, -8}});
      yard.game.run(0.5);
      EXPECT_AT(yard.body(thing).velocity, Vec2(0, 8 * restitution), 0.05f) << restitution;
      EXPECT_NEAR(yard.body(thing).spin, 0, 0.05);
    }
  }
}

TEST(Formulas, ABallRisesToTheSquareOfItsRestitution) {
  Yard yard;
  yard.ground();
  const Entity ball = yard.add({0, 5.5f}, Collider2D::circle(0.5f, {.restitution = 0.7f}));
  yard.game.run(1.2);
  float peak = 0;
  for (int step = 0; step < 60; ++step, yard.game.step()) peak = std::max(peak, yard.place(ball).y - 0.5f);
  EXPECT_NEAR(peak, 5 * 0.49f, 0.1);
}

TEST(Formulas, SlidingFriction) {
  Yard yard;
  yard.ground({.friction = 0.8f});
  const Entity sledge = yard.add({0, 0.25f}, Collider2D::box({2, 0.5f}, {.friction = 0.2f}), {.velocity = {8, 0}});
  yard.game.run(1);
  EXPECT_NEAR(yard.body(sledge).velocity.x, 8 - 0.4f * earth, 0.03);
  yard.game.run(2);
  EXPECT_NEAR(yard.place(sledge).x, 8 * 8 / (2 * 0.4f * earth), 0.05);
}

TEST(Formulas, ASlopeHoldsUpToItsAngleOfFriction) {
  for (const float slope : {0.5f, 0.6f}) {
    Yard yard;
    yard.fixture({0, 0}, Collider2D::box({100, 1}), slope);
    const Entity crate = yard.add(rotated({0, 0.75f}, slope), Collider2D::box({1, 0.5f}), {}, slope);
    yard.game.run(2);
    EXPECT_NEAR(length(yard.body(crate).velocity), std::max(0.f, 2 * earth * (sin(slope) - 0.6f * cos(slope))), 0.02);
  }
}

TEST(Formulas, ADiscRollsDownAtTwoThirdsUnlessResistanceHoldsIt) {
  Yard yard;
  yard.fixture({0, 0}, Collider2D::box({100, 1}), 0.2f);
  const Entity free = yard.ball(rotated({0, 1}, 0.2f));
  const Entity held = yard.add(rotated({5, 1}, 0.2f), Collider2D::circle(0.5f, {.rolling_resistance = 0.25f}));
  yard.game.run(2);
  EXPECT_NEAR(length(yard.body(free).velocity), 2 * earth * sin(0.2f) * 2 / 3, 0.02);
  EXPECT_AT(yard.place(held), rotated({5, 1}, 0.2f), 0.01f);
}

TEST(Formulas, APendulumsPeriod) {
  Yard yard;
  const Vec2 start = rotated({0, -2}, 0.1f);
  const Entity bob = yard.add(start, Collider2D::circle(0.05f), {.can_sleep = false});
  yard.world.spawn(Joint2D::hinge(bob, {}, {.anchor_a = -start}));
  std::vector<float> crossings;
  for (int step = 0; crossings.size() < 5 && step < 1000; ++step) {
    const float before = yard.place(bob).x;
    yard.game.step();
    if (before > 0 && yard.place(bob).x <= 0) crossings.push_back((step + before / (before - yard.place(bob).x)) / 60);
  }
  ASSERT_EQ(crossings.size(), 5);
  EXPECT_NEAR((crossings[4] - crossings[0]) / 4, tau * std::sqrt(2 / earth), 0.01);
}

TEST(Formulas, AnElasticCollision) {
  Yard yard(weightless);
  const Collider2D bouncy = Collider2D::circle(0.5f, {.restitution = 1});
  const Entity heavy = yard.add({-2, 0}, bouncy, {.velocity = {4, 0}, .mass = 3}),
               light = yard.add({0, 0}, bouncy, {.mass = 1});
  yard.game.run(1);
  EXPECT_NEAR(yard.body(heavy).velocity.x, 2, 0.01);
  EXPECT_NEAR(yard.body(light).velocity.x, 6, 0.01);
}

TEST(Formulas, MomentumOutlastsAPileUp) {
  Yard yard(weightless);
  std::vector<Entity> things;
  for (int at = 0; at < 30; ++at) {
    const Vec2 place = from_angle(at * tau / 30) * 8.f;
    const Collider2D shapes[]{Collider2D::box({1, 0.6f}), Collider2D::circle(0.4f), Collider2D::capsule(0.25f, 1.2f)};
    things.push_back(
        yard.add(place, shapes[at % 3], {.velocity = Vec2(1, 0) - place / 2.f, .mass = 1 + at % 4 * 2.f}, at));
  }
  const auto momentum = [&] {
    Vec2 sum{};
    for (const Entity each : things) sum += yard.body(each).velocity * mass_of(yard.world, each);
    return sum;
  };
  const Vec2 before = momentum();
  yard.game.run(3);
  EXPECT_GT(yard.starts.size(), 30);
  EXPECT_AT(momentum(), before, 0.01f);
}

TEST(Mass, FollowsFromEachShapesAreaAndSpread) {
  struct Case {
    Collider2D shape;
    float mass, inertia;
  };
  const Case cases[]{
      {Collider2D::box({2, 3}, {.density = 2}), 12, 13},
      {Collider2D::circle(2), 4 * pi, 8 * pi},
      {Collider2D::rounded_box({2, 2}, 1), pi, pi / 2},
      {Collider2D::capsule(1, 4), 4 + pi, 8 / 3.f + pi * 1.5f + 8 / 3.f},
      {Collider2D::convex({{-1, -1}, {-1, 2}, {2, -1}}), 4.5f, 4.5f},
      {Collider2D::box({2, 3}, {.offset = {5, 5}, .angle = 1}), 6, 6.5f},
  };
  for (const auto& [shape, mass, inertia] : cases) {
    Yard yard(weightless);
    const Entity thing = yard.add({0, 0}, shape);
    EXPECT_NEAR(mass_of(yard.world, thing), mass, 1e-4);
    apply_torque(yard.world, thing, 60);
    yard.game.step();
    EXPECT_NEAR(1 / yard.body(thing).spin, inertia, 1e-3 * inertia);
  }
}

TEST(Pushes, ImpulsesActAtOnceAndForcesForOneStep) {
  Yard yard(weightless);
  const Entity crate = yard.crate({1, 1}, {.mass = 2});
  apply_impulse(yard.world, crate, {0, 4}, Vec2(1.5f, 1));
  EXPECT_AT(yard.body(crate).velocity, Vec2(0, 2), 1e-5f);
  EXPECT_NEAR(yard.body(crate).spin, 6, 1e-4);
  EXPECT_AT(velocity_at(yard.world, crate, {2, 1}), Vec2(0, 8), 1e-4f);
  apply_force(yard.world, crate, {120, 0});
  yard.game.step(3);
  EXPECT_AT(yard.body(crate).velocity, Vec2(1, 2), 1e-5f);
}

TEST(Pushes, ALockedBodyNeverTurns) {
  Yard yard;
  yard.ground();
  const Entity post = yard.add({0, 2}, Collider2D::box({0.3f, 2}), {.spin = 3, .lock_rotation = true}, 0.5f);
  yard.game.run(2);
  EXPECT_NEAR(yard.angle(post), 0.5, 1e-6);
}

TEST(Stacks, APyramidStandsAndSleeps) {
  Yard yard;
  yard.ground();
  Entity top;
  for (int row = 0; row < 10; ++row) {
    for (int column = 0; column < 10 - row; ++column) top = yard.crate({column + (row - 9) / 2.f, row + 0.5f});
  }
  yard.game.run(3);
  EXPECT_AT(yard.place(top), Vec2(0, 9.5f), 0.02f);
  EXPECT_TRUE(yard.body(top).asleep);
}

TEST(Stacks, ATowerOfTwentyStandsAtAnyStepRate) {
  for (const double rate : {60, 120}) {
    Game game({.steps_per_second = rate});
    game.use(Physics2D{});
    World& world = game.start().world();
    world.spawn(Transform::at(0, -1), Collider2D::box({40, 2}));
    Entity top;
    for (int at = 0; at < 20; ++at)
      top = world.spawn(Transform::at(at % 3 * 0.01f, at + 0.5f), Body2D{}, Collider2D::box({1, 1}));
    game.run(10);
    EXPECT_AT(world.get<Transform>(top).xy(), Vec2(0, 19.5f), 0.2f) << rate;
  }
}

TEST(Stacks, MoreSubstepsCarryAHeavierLoad) {
  for (const auto& [substeps, mass] : {std::pair(4, 20.f), std::pair(16, 300.f)}) {
    Yard yard({.substeps = substeps});
    yard.ground();
    yard.crate({0, 0.5f});
    const Entity anvil = yard.crate({0, 1.5f}, {.mass = mass});
    yard.game.run(3);
    EXPECT_AT(yard.place(anvil), Vec2(0, 1.5f), 0.02f) << substeps;
  }
}

TEST(Stacks, OneBodyCanCarryMoreContactsThanThereAreColours) {
  Yard yard;
  yard.ground();
  yard.add({0, 0.5f}, Collider2D::box({80, 1}));
  std::vector<Entity> crates(50);
  for (int at = 0; at < 50; ++at) crates[at] = yard.crate({at * 1.5f - 37, 1.5f});
  yard.game.run(1);
  for (const Entity crate : crates) EXPECT_NEAR(yard.place(crate).y, 1.5, 0.01);
}

TEST(Pixels, AWorldFallsDownTheScreenAsAMetreWorldDoes) {
  Yard metres, pixels({}, Space::pixels2d);
  metres.ground();
  pixels.fixture({0, 32}, Collider2D::box({12800, 64}));
  const Entity small = metres.add({0, 3}, Collider2D::box({1, 1}), {.velocity = {2, 0}}, 0.3f);
  const Entity large = pixels.add({0, -96}, Collider2D::box({32, 32}), {.velocity = {64, 0}}, -0.3f);
  EXPECT_NEAR(mass_of(pixels.world, large), 1, 1e-5);
  metres.game.run(4);
  pixels.game.run(4);
  EXPECT_AT(pixels.place(large) / Vec2(32, -32), metres.place(small), 0.02f);
  EXPECT_NEAR(pixels.place(large).y, -16, 0.1);
  EXPECT_TRUE(pixels.body(large).asleep);
}

TEST(Continuous, ABulletAt200MetresASecondNeverPassesAThinWall) {
  Random random(3);
  for (int shot = 0; shot < 120; ++shot) {
    Yard yard(weightless);
    const Collider2D walls[]{Collider2D::box({0.02f, 400}),
                             Collider2D::polyline(yard.world, {{0, -200}, {0, 0}, {0, 200}}),
                             Collider2D::tiles(yard.world, {1, 800}, {0.05f, 0.5f},
                                               [](IVec2) { return TileShape::solid; }, {.offset = {0, 200}})};
    // The fourth wall is dynamic, which only a bullet heeds.
    const int kind = shot % 4;
    const Entity wall = kind < 3 ? yard.fixture({0, 0}, walls[kind]) : yard.add({0, 0}, walls[0], {.mass = 1000});
    const Surface2D surface{.restitution = shot % 5 / 5.f};
    const Collider2D shapes[]{Collider2D::circle(0.05f, surface), Collider2D::box({0.3f, 0.05f}, surface),
                              Collider2D::capsule(0.03f, 0.4f, surface)};
    const float start = random.between(-9.f, -1.f), aim = random.between(-1.f, 1.f), spin = random.between(-40.f, 40.f);
    const Entity bullet = yard.add({start, 0}, shapes[shot % 3],
                                   {.velocity = from_angle(aim) * 200.f, .spin = spin, .bullet = kind == 3}, shot);
    for (int step = 0; step < 20; ++step) {
      yard.game.step();
      ASSERT_LT(rotated(yard.place(bullet) - yard.place(wall), -yard.angle(wall)).x, 0)
          << "shot " << shot << ", step " << step;
    }
    EXPECT_FALSE(yard.hits.empty()) << shot;
  }
}

TEST(Continuous, BulletsMeetHeadOnAndACrateLandsOnAThinLift) {
  Yard yard(weightless);
  const Entity left = yard.add({-10, 0}, Collider2D::circle(0.1f), {.velocity = {200, 0}, .bullet = true});
  const Entity right = yard.add({11, 0}, Collider2D::circle(0.1f), {.velocity = {-200, 0}});
  const Entity lift = yard.add({50, 0}, Collider2D::box({4, 0.05f}), {.motion = Motion::kinematic, .velocity = {0, 2}});
  const Entity crate = yard.crate({50, 9}, {.velocity = {0, -150}});
  yard.game.step(10);
  EXPECT_LT(yard.place(left).x, yard.place(right).x);
  EXPECT_NEAR(yard.body(left).velocity.x, 0, 1);
  EXPECT_GT(yard.place(crate).y, yard.place(lift).y + 0.5f);
}

}  // namespace
}  // namespace reprise::test
