#include "controllers3d/yard.hpp"

namespace reprise::test::yard {
namespace {

using Mode = Character3D::Mode;

/// From its feet to its middle, as it stands.
constexpr float waist = 0.91f;

Entity enter(World& world, Vec3 feet = {}, const Character3D& hero = {}) {
  return world.spawn(Transform{feet + Vec3(0, waist, 0)}, hero, Intent3DFromInput{}, Label{"hero"});
}
void flat(World& world) {
  ground(world);
  enter(world);
}
const Character3D& state(const Drive& drive) { return own<Character3D>(drive); }
Vec3 nose(const Drive& drive) { return own<Transform>(drive).rotation * Vec3(0, 0, -1); }

Script walk(Drive& drive, Vec2 stick, double seconds) {
  drive.steer("move", stick);
  co_await drive.seconds(seconds);
}
Script stay_grounded(Drive& drive, int ticks) {
  int in_the_air = 0;
  for (int tick = 0; tick < ticks; ++tick) {
    co_await drive.ticks(1);
    in_the_air += state(drive).grounded() ? 0 : 1;
  }
  EXPECT_EQ(in_the_air, 0);
}

TEST(Character3D, WalksAndSprintsAlongItsGazeAndFacesItsTravel) {
  play(flat, [](Drive& drive) -> Script {
    co_await walk(drive, {0, 1}, 0.3);
    Vec3 from = at(drive);
    co_await drive.seconds(0.5);
    EXPECT_TRUE(nearly(at(drive) - from, Vec3(0, 0, -2.5f), 0.02f));
    drive.controls().move_pointer("look", {pi / 2 / 0.0025f, 0});
    drive.hold("sprint");
    co_await drive.seconds(0.4);
    from = at(drive);
    co_await drive.seconds(0.5);
    EXPECT_TRUE(nearly(at(drive) - from, Vec3(4, 0, 0), 0.02f));
    co_await walk(drive, {1, 0}, 0.3);
    EXPECT_TRUE(nearly(nose(drive), Vec3(0, 0, 1), 0.01f));
    EXPECT_TRUE(nearly(move_toward(own<Gaze>(drive), {0, 3, 2}), Vec2(1, 0), 0.01f));
    co_await walk(drive, {}, 0.2);
    EXPECT_EQ(state(drive).velocity, Vec3(0));
  });
}

TEST(Character3D, StartsAsItsTransformFacesAndCanFaceItsGazeInstead) {
  const auto scene = [](World& world) {
    ground(world);
    enter(world, {}, {.faces_gaze = true});
    world.spawn(Transform{{5, waist, 0}, rotation_about({0, 1, 0}, 2)}, Character3D{}, Label{"guard"});
  };
  play(scene, [](Drive& drive) -> Script {
    co_await walk(drive, {-1, 0}, 0.4);
    EXPECT_LT(at(drive).x, -1);
    EXPECT_TRUE(nearly(nose(drive), Vec3(0, 0, -1)));
    EXPECT_NEAR(drive.world().get<Character3D>(drive.world().named("guard")).facing, 2, 1e-4);
  });
}

TEST(Gaze, TurnsByThePointerAndTheStickWithinItsLimits) {
  for (const float sign : {1.f, -1.f}) {
    const Intent3DFromInput source{
        .radians_per_pixel = 0.01f, .invert_x = sign < 0, .invert_y = sign < 0, .lowest_pitch = -1, .highest_pitch = 1};
    play([&](World& world) { world.spawn(Gaze{}, source); },
         [&](Drive& drive) -> Script {
           drive.controls().move_pointer("look", {30, 20});
           co_await drive.ticks(3);
           EXPECT_NEAR(own<Gaze>(drive).yaw, -0.3 * sign, 1e-4);
           EXPECT_NEAR(own<Gaze>(drive).pitch, -0.2 * sign, 1e-4);
           drive.steer("turn", {-1, 0});
           co_await drive.ticks(30);
           EXPECT_NEAR(own<Gaze>(drive).yaw, 1.2 * sign, 1e-3);
           drive.steer("turn", {0, 1});
           co_await drive.ticks(40);
           EXPECT_EQ(own<Gaze>(drive).pitch, sign);
         });
  }
}

TEST(Character3D, AHeldJumpReachesItsHeightAtAnyRateAndATapIsAHop) {
  const auto jumps = [](Drive& drive) -> Script {
    co_await drive.seconds(0.1);
    drive.tap("jump");
    co_await drive.seconds(0.6);
    drive.expect(drive.trace("y").peak()).is(between(waist + 0.45, waist + 0.7));
    drive.hold("jump");
    co_await drive.seconds(1);
    drive.expect(drive.trace("y").peak()).near(waist + 1.4, 0.015);
    EXPECT_EQ(tally(drive).jumps, 2);
    EXPECT_EQ(tally(drive).landings, 3);
    EXPECT_NEAR(tally(drive).landing_speed, 8.9, 1);
  };
  for (const double rate : {30, 60, 120}) play(flat, jumps, rate);
}

TEST(Character3D, JumpsJustAfterALedgeButNotLater) {
  for (const int late : {5, 10}) {
    const auto scene = [](World& world) {
      block(world, {-2, -1, -1}, {2, 0, 2});
      enter(world);
    };
    play(scene, [&](Drive& drive) -> Script {
      co_await walk(drive, {0, 1}, 0.1);
      co_await drive.until("the ledge", [&] { return !state(drive).grounded(); });
      co_await drive.ticks(late);
      drive.hold("jump");
      co_await drive.ticks(3);
      EXPECT_EQ(tally(drive).jumps, late == 5 ? 1 : 0);
    });
  }
}

TEST(Character3D, APressJustBeforeLandingJumpsAndAnAirJumpNeedsNoGround) {
  for (const auto& [height, air_jumps, jumps] : {std::tuple(0.8f, 0, 1), {2.5f, 0, 0}, {2.5f, 1, 1}}) {
    const auto scene = [&, spare = air_jumps](World& world) {
      ground(world);
      enter(world, {0, 3, 0}, {.air_jumps = spare});
    };
    const float press_at = waist + height;
    const int expected = jumps;
    play(scene, [&](Drive& drive) -> Script {
      co_await drive.until("the fall", [&] { return at(drive).y < press_at; });
      drive.hold("jump");
      co_await drive.seconds(0.6);
      EXPECT_EQ(tally(drive).jumps, expected);
    });
  }
}

TEST(Character3D, SteersInTheAirByItsShareOfGrip) {
  for (const float share : {0.f, 0.5f}) {
    play([&](World& world) { enter(world, {}, {.air_control = share}); },
         [&](Drive& drive) -> Script {
           co_await walk(drive, {1, 0}, 0.2);
           EXPECT_NEAR(state(drive).velocity.x, 5 * share * 0.2 / 0.12, 0.01);
         });
  }
}

TEST(Character3D, ACeilingEndsAJumpAndAWrittenVelocityThrowsIt) {
  const auto scene = [](World& world) {
    ground(world);
    block(world, {-1, 2.3f, -1}, {1, 3, 1});
    world.add(enter(world), Trick{.launch = {0, 12, 0}});
  };
  play(scene, [](Drive& drive) -> Script {
    drive.hold("jump");
    co_await drive.seconds(0.4);
    EXPECT_TRUE(state(drive).grounded());
    drive.release("jump");
    co_await walk(drive, {1, 0}, 0.5);
    drive.tap("action");
    co_await drive.seconds(0.7);
    drive.expect(drive.trace("y").peak()).near(waist + 3.33, 0.03);
  });
}

TEST(Character3D, TakesStairsBothWaysOnItsFeetAndSlidesAlongAHigherLedge) {
  const auto scene = [](World& world) {
    flat(world);
    for (const float step : {1.f, 2.f, 3.f, 4.f}) block(world, {-20, 0, -9}, {20, step * 0.3f, -0.5f - step / 2});
    block(world, {-20, 0, -9}, {20, 1.7f, -4});
  };
  play(scene, [](Drive& drive) -> Script {
    co_await walk(drive, {0, 1}, 0.05);
    co_await stay_grounded(drive, 80);
    EXPECT_TRUE(nearly(at(drive), Vec3(0, waist + 1.2f, -3.65f), 0.06f));
    co_await walk(drive, {0.6f, 0.8f}, 1);
    EXPECT_NEAR(at(drive).x, 2.8, 0.3);
    drive.steer("move", {0, -1});
    co_await stay_grounded(drive, 70);
    EXPECT_NEAR(at(drive).y, waist, 0.01);
  });
}

TEST(Character3D, WalksUpASlopeAndStandsStillOnIt) {
  const auto scene = [](World& world) {
    flat(world);
    ramp(world, {0, 0, -1}, 40, 20);
  };
  play(scene, [](Drive& drive) -> Script {
    co_await walk(drive, {0, 1}, 1);
    co_await walk(drive, {}, 0.2);
    const Vec3 stopped = at(drive);
    EXPECT_GT(stopped.y, waist + 2);
    co_await drive.seconds(0.5);
    EXPECT_TRUE(nearly(at(drive), stopped, 0.002f));
    drive.steer("move", {0, -1});
    co_await stay_grounded(drive, 70);
  });
}

TEST(Character3D, SlidesOffASteepSlopeAndCannotHopUpIt) {
  const auto scene = [](World& world) {
    ground(world);
    ramp(world, {0, 0, 0}, 60, 20);
    enter(world, {0, 4, -2});
  };
  play(scene, [](Drive& drive) -> Script {
    drive.steer("move", {0, 1});
    co_await drive.until("a slide", [&] { return state(drive).sliding; }, 0.5);
    co_await drive.until("the foot", [&] { return state(drive).grounded(); }, 1.5);
    const double since = drive.now();
    for (int hop = 0; hop < 8; ++hop) {
      drive.tap("jump");
      co_await drive.seconds(0.2);
    }
    drive.expect(drive.trace("y").since(since)).always(at_most(waist + 1));
  });
}

void tower(World& world) {
  flat(world);
  block(world, {-2, 0, -9}, {2, 3, -1.5f});
  world.add(block(world, {-0.5f, 0, -1.55f}, {0.5f, 3, -1.35f}, {.sensor = true}), Ladder{});
}

TEST(Character3D, ClimbsALadderHangsOnItStepsOffTheTopAndComesDownAgain) {
  play(tower, [](Drive& drive) -> Script {
    co_await walk(drive, {0, 1}, 0.7);
    co_await walk(drive, {}, 0.1);
    const float hanging = at(drive).y;
    EXPECT_NEAR(hanging, waist + 1.3, 0.3);
    co_await drive.seconds(0.3);
    EXPECT_EQ(at(drive).y, hanging);
    drive.steer("move", {0, 1});
    co_await drive.until("the top", [&] { return state(drive).grounded(); }, 1.5);
    EXPECT_NEAR(at(drive).y, waist + 3, 0.05);
    co_await drive.seconds(0.2);
    drive.steer("move", {0, -1});
    co_await drive.until("the ladder", [&] { return state(drive).mode == Mode::climbing; }, 1);
    co_await drive.until("the ground", [&] { return state(drive).grounded(); }, 1.5);
    EXPECT_LT(tally(drive).landing_speed, 3.1);
  });
}

TEST(Character3D, JumpsOffALadder) {
  play(tower, [](Drive& drive) -> Script {
    co_await walk(drive, {0, 1}, 0.6);
    drive.hold("jump");
    co_await walk(drive, {}, 1.2);
    EXPECT_EQ(tally(drive).last_jump, Jumped3D::From::ladder);
    EXPECT_TRUE(state(drive).grounded());
    EXPECT_GT(at(drive).z, -0.7);
  });
}

/// Its surface is at 0. The bank toward -z is 0.5 m above that, and the one toward +z is 1.2 m.
void pool(World& world, Vec3 current = {}) {
  block(world, {-30, -5, -3}, {30, -4, 3});
  block(world, {-30, -5, -9}, {30, 0.5f, -2});
  block(world, {-30, -5, 2}, {30, 1.2f, 9});
  world.add(block(world, {-30, -4, -2}, {30, 0, 2}, {.sensor = true}), Water{current});
  enter(world, {0, 1, 0});
}
constexpr float afloat = 0.9f - 0.65f * 1.8f;

TEST(Character3D, FloatsDriftsDivesAndLeapsInWater) {
  play([](World& world) { pool(world, {1, 0, 0}); },
       [](Drive& drive) -> Script {
         co_await drive.seconds(3);
         EXPECT_EQ(tally(drive).splashes, 1);
         EXPECT_NEAR(at(drive).y, afloat, 0.02);
         EXPECT_NEAR(at(drive).x, 2.6, 0.1);
         drive.hold("dive");
         co_await drive.seconds(1.3);
         EXPECT_NEAR(at(drive).y, waist - 4, 0.03);
         EXPECT_EQ(state(drive).mode, Mode::swimming);
         drive.release("dive");
         co_await drive.until("the surface", [&] { return at(drive).y > afloat - 0.05f; }, 3);
         drive.hold("jump");
         co_await drive.seconds(0.36);
         EXPECT_EQ(tally(drive).last_jump, Jumped3D::From::water);
         EXPECT_NEAR(at(drive).y, afloat + 1.4, 0.1);
       });
}

TEST(Character3D, ClimbsOutOntoALowBankOnly) {
  play([](World& world) { pool(world); },
       [](Drive& drive) -> Script {
         co_await drive.seconds(1);
         co_await walk(drive, {0, -1}, 1.5);
         drive.expect(drive.trace("y").since(1)).always(at_most(0));
         EXPECT_NEAR(state(drive).velocity.z, 3, 0.01);
         drive.steer("move", {0, 1});
         co_await drive.until("the bank", [&] { return state(drive).grounded(); }, 3);
         EXPECT_NEAR(at(drive).y, waist + 0.5, 0.05);
       });
}

void ride(World& world, const Moving& moving) {
  world.add(block(world, {-4, -1, -4}, {4, 0, 4}), Body3D{.motion = Motion::kinematic}, moving, Label{"platform"});
  enter(world, {2, 0, 0});
}
Vec3 on_platform(const Drive& drive) {
  const auto& platform = drive.world().get<Transform>(drive.world().named("platform"));
  return inverted(platform.rotation) * (at(drive) - platform.position);
}

TEST(Character3D, RidesAPlatformAndKeepsItsSpeedInAJump) {
  for (const float lift : {-2.f, 0.f, 2.f}) {
    play([&](World& world) { ride(world, {{3, lift, 1}}); },
         [](Drive& drive) -> Script {
           co_await drive.seconds(0.4);
           const Vec3 spot = on_platform(drive);
           co_await stay_grounded(drive, 40);
           EXPECT_TRUE(nearly(on_platform(drive), spot, 0.01f));
           drive.hold("jump");
           co_await drive.seconds(1.2);
           EXPECT_EQ(tally(drive).landings, 2);
           EXPECT_TRUE(nearly(on_platform(drive), spot, 0.12f));
         });
  }
}

TEST(Character3D, GoesRoundAndTurnsWithATurntable) {
  play([](World& world) { ride(world, {.spin = pi / 2}); },
       [](Drive& drive) -> Script {
         co_await drive.seconds(0.1);
         const Vec3 spot = on_platform(drive);
         const float facing = state(drive).facing;
         co_await drive.seconds(1);
         EXPECT_TRUE(nearly(on_platform(drive), spot, 0.01f));
         EXPECT_NEAR(state(drive).facing - facing, pi / 2, 0.01);
       });
}

TEST(Character3D, PushesALightCrateButNotAHeavyOne) {
  for (const float mass : {1.f, 500.f}) {
    const auto scene = [&](World& world) {
      flat(world);
      world.spawn(Transform::at(0, 0.5f, -1.5f), Body3D{.mass = mass}, Collider3D::box({2, 1, 1}));
    };
    play(scene, [&](Drive& drive) -> Script {
      co_await walk(drive, {0, 1}, 1.5);
      drive.expect("travel", -at(drive).z).is(mass == 1 ? at_least(3) : at_most(0.8));
    });
  }
}

TEST(Character3D, StopsWhenARuleTakesAwayItsSpeed) {
  const auto scene = [](World& world) {
    ground(world);
    world.add(enter(world), Trick{.roots = true});
  };
  play(scene, [](Drive& drive) -> Script {
    co_await walk(drive, {0, 1}, 0.3);
    drive.tap("action");
    co_await drive.seconds(0.5);
    EXPECT_EQ(state(drive).velocity, Vec3(0));
  });
}

TEST(Character3D, AShortTeleportLeavesTheCrateThatItPassesAlone) {
  Entity crate;
  const auto scene = [&](World& world) {
    ground(world);
    world.add(enter(world), Trick{.shift = {0, 0, -4}});
    crate = world.spawn(Transform::at(0, 0.5f, -0.86f), Body3D{}, Collider3D::box({1, 1, 1}));
  };
  play(scene, [&](Drive& drive) -> Script {
    co_await drive.seconds(0.1);
    drive.tap("action");
    co_await drive.seconds(0.2);
    EXPECT_NEAR(at(drive).z, -4, 0.01);
    EXPECT_NEAR(drive.world().get<Transform>(crate).position.z, -0.86, 0.01);
  });
}

TEST(Character3D, IgnoresWaterWhoseMaskLeavesItOut) {
  const auto scene = [](World& world) {
    flat(world);
    world.add(block(world, {-5, -1, -5}, {5, 3, 5}, {.sensor = true, .mask = 2}), Water{});
  };
  play(scene, [](Drive& drive) -> Script {
    co_await drive.seconds(0.2);
    EXPECT_EQ(state(drive).mode, Mode::walking);
  });
}

TEST(Character3D, WalksRoundAPlanetThroughBothPolesAndJumpsUnderIt) {
  const auto scene = [](World& world) {
    world.spawn(Transform{}, Collider3D::sphere(4), GravityField3D::point(10, 40));
    enter(world, {0, 4, 0});
  };
  play(scene, [](Drive& drive) -> Script {
    drive.hold("sprint");
    co_await walk(drive, {0, 1}, 0.1);
    co_await stay_grounded(drive, 90);
    co_await drive.until("the far pole", [&] { return at(drive).z > -0.4f; }, 1);
    co_await walk(drive, {}, 0.2);
    EXPECT_LT(at(drive).y, -4.8);
    EXPECT_TRUE(nearly(own<Transform>(drive).rotation * Vec3(0, 1, 0), direction(at(drive)), 0.01f));
    drive.hold("jump");
    co_await drive.seconds(0.36);
    EXPECT_NEAR(length(at(drive)), 4 + waist + 1.4, 0.03);
    drive.steer("move", {0, 1});
    co_await drive.until("home", [&] { return at(drive).y > 4 && at(drive).z < 0; }, 3);
    EXPECT_NEAR(at(drive).x, 0, 0.02);
    EXPECT_TRUE(nearly(own<Gaze>(drive).rotation() * Vec3(0, 0, -1), Vec3(0, 0, -1), 0.05f));
    EXPECT_EQ(tally(drive).landings, 2);
  });
}

TEST(Character3D, TurnsOverToStandOnTheCeilingWhereGravityPointsUp) {
  const auto scene = [](World& world) {
    flat(world);
    block(world, {-20, 6, -20}, {20, 7, 20});
    world.spawn(Transform::at(0, 3, -11), GravityField3D::directional({0, 10, 0}, {20, 10, 20}));
  };
  play(scene, [](Drive& drive) -> Script {
    co_await walk(drive, {0, 1}, 1.6);
    EXPECT_TRUE(state(drive).grounded());
    EXPECT_NEAR(at(drive).y, 6 - waist, 0.02);
    EXPECT_TRUE(nearly(own<Gaze>(drive).rotation() * Vec3(0, 1, 0), Vec3(0, -1, 0), 0.01f));
    EXPECT_LT(at(drive).z, -6);
  });
}

}  // namespace
}  // namespace reprise::test::yard
