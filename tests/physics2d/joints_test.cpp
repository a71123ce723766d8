#include "yard.hpp"

namespace reprise::test {
namespace {

TEST(FixedJoint, HoldsABeamOutAndTwoBodiesTogether) {
  Yard yard;
  const Entity beam = yard.add({1, 0}, Collider2D::box({2, 0.5f}));
  yard.world.spawn(Joint2D::fixed(beam, {}, {.anchor_a = {-1, 0}}));
  const Entity left = yard.crate({10, 0}, {.velocity = {0, 4}}), right = yard.crate({11.5f, 0}, {}, 0.4f);
  yard.world.spawn(Joint2D::fixed(left, right, {.anchor_a = {0.75f, 0}}));
  yard.game.run(2);
  EXPECT_AT(yard.place(beam), Vec2(1, 0), 0.01f);
  EXPECT_AT(rotated(yard.place(right) - yard.place(left), -yard.angle(left)), Vec2(1.5f, 0), 0.01f);
  EXPECT_AT(from_angle(yard.angle(right) - yard.angle(left)), from_angle(0.4f), 0.01f);
  EXPECT_NEAR(yard.body(left).spin, -3 / (1 / 3.f + 1.125f), 0.05);
}

TEST(Hinge, StopsAtEachLimit) {
  for (const float side : {-1.f, 1.f}) {
    Yard yard;
    const Entity flap = yard.add({side, 0}, Collider2D::box({2, 0.2f}));
    yard.world.spawn(Joint2D::hinge(flap, {}, {.anchor_a = {-side, 0}, .lower = -0.5f, .upper = 0.8f}));
    yard.game.run(2);
    const float limit = side > 0 ? -0.5f : 0.8f;
    EXPECT_NEAR(yard.angle(flap), limit, 0.01);
    EXPECT_AT(yard.place(flap), rotated({side, 0}, limit), 0.01f);
  }
}

TEST(Hinge, AMotorGainsSpeedByItsStrengthAndCanBeReversed) {
  Yard yard;
  const Entity wheel = yard.add({0, 0}, Collider2D::circle(1), {.mass = 4});
  const Entity axle = yard.world.spawn(Joint2D::hinge(wheel, {}, {.motor_speed = 5, .motor_strength = 6}));
  yard.game.run(1);
  EXPECT_NEAR(yard.body(wheel).spin, 3, 0.01);
  yard.game.run(1);
  EXPECT_NEAR(yard.body(wheel).spin, 5, 1e-3);
  yard.world.get<Joint2D>(axle).options.motor_speed = -0.01f;
  yard.game.run(4);
  EXPECT_NEAR(yard.body(wheel).spin, -0.01, 1e-4);
  EXPECT_AT(yard.place(wheel), Vec2(0), 0.001f);
}

TEST(Hinge, MotorsDriveACart) {
  Yard yard;
  yard.ground();
  const Entity cart = yard.add({0, 0.6f}, Collider2D::box({3, 0.5f}));
  for (const float side : {-1.f, 1.f}) {
    yard.world.spawn(Joint2D::hinge(yard.ball({side, 0.5f}), cart, {.motor_speed = -6, .motor_strength = 2}));
  }
  yard.game.run(3);
  EXPECT_AT(yard.body(cart).velocity, Vec2(3, 0), 0.02f);
}

TEST(Hinge, AChainKeepsItsLengthAsItSwings) {
  Yard yard;
  Entity last;
  for (int link = 0; link < 20; ++link) {
    const Entity next = yard.add({link * 0.5f + 0.25f, 0}, Collider2D::box({0.5f, 0.1f}), {.damping = 0.1f});
    yard.world.spawn(Joint2D::hinge(next, std::exchange(last, next), {.anchor_a = {-0.25f, 0}}));
  }
  float lowest = 0;
  for (int step = 0; step < 300; ++step, yard.game.step()) {
    ASSERT_LT(length(yard.place(last)), 9.75f * 1.02f);
    lowest = std::min(lowest, yard.place(last).y);
  }
  EXPECT_LT(lowest, -9.5f);
}

TEST(Slider, RunsDownItsAxisToItsLimit) {
  Yard yard;
  const Entity bead = yard.crate({0, 0}, {.spin = 2});
  yard.world.spawn(Joint2D::slider(bead, {}, {.axis = {4, 3}, .lower = -5, .upper = 1}));
  yard.game.run(1);
  EXPECT_AT(yard.body(bead).velocity, Vec2(-0.8f, -0.6f) * (0.6f * earth), 0.02f);
  yard.game.run(1);
  EXPECT_AT(yard.place(bead), Vec2(-4, -3), 0.01f);
  EXPECT_NEAR(yard.angle(bead), 0, 0.01);
}

TEST(Slider, AMotorLiftsOnlyWhatItsStrengthAllows) {
  for (const float strength : {8.f, 30.f}) {
    Yard yard;
    const Entity lift = yard.crate({0, 0});
    yard.world.spawn(Joint2D::slider(
        lift, {}, {.axis = {0, 1}, .lower = -2, .upper = 3, .motor_speed = 2, .motor_strength = strength}));
    yard.game.run(1);
    EXPECT_NEAR(yard.body(lift).velocity.y, strength > earth ? 2 : strength - earth, 0.01);
    yard.game.run(2);
    EXPECT_NEAR(yard.place(lift).y, strength > earth ? 3 : -2, 0.01);
  }
}

TEST(Spring, SwingsAtItsFrequency) {
  Yard yard(weightless);
  const Entity bob = yard.ball({3, 0}, {.mass = 7, .can_sleep = false});
  yard.world.spawn(Joint2D::spring(bob, {}, {.length = 2, .hertz = 1, .damping_ratio = 0}));
  yard.game.run(0.25);
  EXPECT_NEAR(yard.place(bob).x, 2, 0.03);
  yard.game.run(0.25);
  EXPECT_NEAR(yard.place(bob).x, 1, 0.05);
  yard.game.run(0.5);
  EXPECT_NEAR(yard.place(bob).x, 3, 0.1);
}

TEST(Spring, SagsUnderItsLoadUnlessALimitOrAMotorHoldsIt) {
  Yard yard;
  const auto hang = [&](float x, JointOptions2D options) {
    const Entity bob = yard.ball({x, -2});
    options.anchor_b = {x, 0};
    options.hertz = options.damping_ratio = 1;
    yard.world.spawn(Joint2D::spring(bob, {}, options));
    return bob;
  };
  const Entity free = hang(0, {}), limited = hang(3, {.lower = 1, .upper = 2.1f});
  const Entity wound = hang(6, {.lower = 1, .upper = 3, .motor_speed = -1, .motor_strength = 500});
  yard.game.run(3);
  EXPECT_NEAR(yard.place(free).y, -2 - earth / (tau * tau), 0.01);
  EXPECT_NEAR(yard.place(limited).y, -2.1, 0.01);
  EXPECT_NEAR(yard.place(wound).y, -1, 0.01);
}

TEST(Rope, IsSlackUntilItsLengthAndCanBeLetOut) {
  Yard yard;
  const Entity hook = yard.crate({0, 0}, kinematic), load = yard.ball({0, -2});
  const Entity rope = yard.world.spawn(Joint2D::rope(load, hook, {.length = 5}));
  yard.game.run(0.5);
  EXPECT_NEAR(yard.body(load).velocity.y, -earth / 2, 1e-3);
  yard.game.run(2);
  EXPECT_NEAR(yard.place(load).y, -5, 0.01);
  ASSERT_TRUE(yard.body(load).asleep);
  yard.world.get<Joint2D>(rope).options.length = 6;
  yard.game.run(2);
  EXPECT_NEAR(yard.place(load).y, -6, 0.01);
  yard.body(hook).velocity = {0, 1};
  yard.game.run(2);
  EXPECT_NEAR(yard.place(load).y, -4, 0.01);
}

TEST(Joints, JoinedBodiesCollideOnlyWhenAsked) {
  for (const bool collide : {false, true}) {
    Yard yard;
    const Entity post = yard.crate({0, 0}, {.motion = Motion::fixed}), ball = yard.ball({0, 2});
    yard.world.spawn(Joint2D::rope(ball, post, {.length = 3, .collide = collide}));
    yard.game.run(2);
    EXPECT_NEAR(yard.place(ball).y, collide ? 1 : -3, 0.01);
  }
}

TEST(Joints, GoWithEitherBodyAndLetGoWhenDespawned) {
  Yard yard;
  const Entity hook = yard.crate({0, 0}, kinematic), first = yard.ball({0, -2}), second = yard.ball({5, 0});
  const Entity rope = yard.world.spawn(Joint2D::rope(first, hook)), pin = yard.world.spawn(Joint2D::hinge(second, {}));
  yard.game.run(1);
  ASSERT_TRUE(yard.body(first).asleep && yard.body(second).asleep);
  yard.world.despawn(hook);
  yard.world.despawn(pin);
  yard.game.run(1);
  EXPECT_FALSE(yard.world.has<Joint2D>(rope));
  EXPECT_NEAR(yard.body(first).velocity.y, -earth, 0.01);
  EXPECT_NEAR(yard.body(second).velocity.y, -earth, 0.01);
}

}  // namespace
}  // namespace reprise::test
