#include "controllers3d/yard.hpp"

namespace reprise::test::yard {
namespace {

Entity park(World& world, const Transform& place = Transform::at(0, 0.65f, 0), const ArcadeVehicle& car = {}) {
  ground(world);
  return world.spawn(place, car, Intent3DFromInput{.throttle = "pedal"});
}
void car_park(World& world) { park(world); }
const ArcadeVehicle& car_of(const Drive& drive) { return own<ArcadeVehicle>(drive); }
Vec3 axis_of(const Drive& drive, Vec3 axis) { return own<Transform>(drive).rotation * axis; }

Script motor(Drive& drive, float throttle, float steering, double seconds) {
  drive.controls().set_value("pedal", throttle);
  drive.steer("move", {steering, 0});
  co_await drive.seconds(seconds);
}

TEST(ArcadeVehicle, SettlesOnItsSpringsAfterADrop) {
  play([](World& world) { park(world, Transform::at(0, 1.2f, 0)); },
       [](Drive& drive) -> Script {
         co_await drive.seconds(1.5);
         const float sag = 2 * 9.81f / (4 * pi * 4 * pi);
         drive.expect(drive.value("y")).near(0.75 - sag, 0.005);
         drive.expect(drive.trace("y")).always(at_least(0.35)).no_pumping(2, 0.005);
         for (const ArcadeVehicle::Wheel& wheel : car_of(drive).wheels) {
           EXPECT_TRUE(wheel.ground);
           EXPECT_NEAR(at(drive).y + wheel.hub.y, 0.35, 0.005);
         }
       });
}

TEST(ArcadeVehicle, ItsWheelsPassThroughWhatItsBodyWould) {
  const auto scene = [](World& world) {
    car_park(world);
    block(world, {-5, 0, -5}, {5, 0.3f, 5}, {.mask = 2});
  };
  play(scene, [](Drive& drive) -> Script {
    co_await drive.seconds(0.3);
    for (const ArcadeVehicle::Wheel& wheel : car_of(drive).wheels) {
      EXPECT_TRUE(wheel.ground);
      EXPECT_NEAR(wheel.contact.y, 0, 0.001);
    }
  });
}

TEST(ArcadeVehicle, ReachesItsTopSpeedBoostsCoastsBrakesAndReverses) {
  play(car_park, [](Drive& drive) -> Script {
    co_await motor(drive, 1, 0, 4.5);
    EXPECT_NEAR(car_of(drive).speed, 28, 0.05);
    drive.hold("boost");
    co_await drive.seconds(1.5);
    EXPECT_NEAR(car_of(drive).speed, 39.2, 0.05);
    drive.release("boost");
    co_await motor(drive, 0, 0, 0.5);
    EXPECT_NEAR(car_of(drive).speed, 37.7, 0.1);
    co_await motor(drive, -1, 0, 1);
    EXPECT_NEAR(car_of(drive).speed, 9.7, 0.5);
    co_await drive.seconds(1.7);
    EXPECT_NEAR(own<Body3D>(drive).velocity.z, 8, 0.05);
    EXPECT_NEAR(at(drive).x, 0, 0.1);
  });
}

TEST(ArcadeVehicle, SteersRoundItsCircleAndNotOnTheSpot) {
  play(car_park, [](Drive& drive) -> Script {
    co_await motor(drive, 0, 1, 0.5);
    EXPECT_TRUE(nearly(axis_of(drive, {0, 0, -1}), Vec3(0, 0, -1), 0.001f));
    drive.controls().set_value("pedal", 0.2f);
    co_await drive.until("half a turn", [&] { return axis_of(drive, {0, 0, -1}).z > 0.999f; }, 4);
    EXPECT_NEAR(at(drive).x, 10, 0.5);
    co_await motor(drive, -0.5f, 1, 1);
    EXPECT_GT(own<Body3D>(drive).spin.y, 0.5);
  });
}

TEST(ArcadeVehicle, TheHandbrakeDriftsAtSpeedAndAKartIsLooser) {
  std::vector<float> slips;
  for (const ArcadeVehicle& model : {ArcadeVehicle{}, ArcadeVehicle::kart()}) {
    play([&](World& world) { park(world, Transform::at(0, 0.6f, 0), model); },
         [&](Drive& drive) -> Script {
           co_await motor(drive, 1, 0, 1.5);
           for (const bool brake : {false, true}) {
             drive.controls().hold("brake", brake);
             co_await motor(drive, 1, 1, 0.8);
             slips.push_back(-car_of(drive).slip / car_of(drive).speed);
             EXPECT_GT(axis_of(drive, {0, 1, 0}).y, 0.98);
           }
           co_await motor(drive, 0, 0, 3.5);
           EXPECT_LT(length(own<Body3D>(drive).velocity), 0.05);
         });
  }
  ASSERT_EQ(slips.size(), 4);
  EXPECT_GT(slips[0], 0.05);
  EXPECT_GT(slips[1], 3 * slips[0]);
  EXPECT_GT(slips[2], 1.3 * slips[0]);
  EXPECT_GT(slips[3], slips[1]);
}

TEST(ArcadeVehicle, DrivesTheSameWhateverItsMass) {
  std::vector<Vec3> ends;
  for (const float mass : {1.f, 4000.f}) {
    play([&](World& world) { world.add(park(world), Body3D{.mass = mass}); },
         [&](Drive& drive) -> Script {
           co_await motor(drive, 1, 0, 1);
           co_await motor(drive, 1, -0.7f, 1.5);
           ends.push_back(at(drive));
         });
  }
  ASSERT_EQ(ends.size(), 2);
  EXPECT_LT(ends[0].x, -5);
  EXPECT_TRUE(nearly(ends[0], ends[1], 0.01f));
}

TEST(ArcadeVehicle, FliesOffARampSteersInTheAirAndLandsOnItsWheels) {
  const auto scene = [](World& world) {
    park(world);
    ramp(world, {0, 0, -25}, 18, 10);
  };
  play(scene, [](Drive& drive) -> Script {
    co_await motor(drive, 1, 0, 1);
    co_await drive.until("the lip", [&] { return at(drive).z < -37; }, 4);
    EXPECT_FALSE(car_of(drive).grounded);
    co_await motor(drive, 0, 1, 0.4);
    EXPECT_GT(axis_of(drive, {0, 0, -1}).x, 0.15);
    co_await drive.until("the ground", [&] { return car_of(drive).grounded; }, 2);
    EXPECT_GT(axis_of(drive, {0, 1, 0}).y, 0.98);
  });
}

TEST(ArcadeVehicle, ParksOnASlopeAndRidesAPlatform) {
  const auto hill = [](World& world) {
    park(world, {{0, 5.3f, -10}, rotation_about({1, 0, 0}, to_radians(25))});
    ramp(world, {}, 25, 20);
  };
  play(hill, [](Drive& drive) -> Script {
    co_await drive.seconds(1.2);
    const Vec3 parked = at(drive);
    co_await drive.seconds(0.5);
    EXPECT_TRUE(nearly(at(drive), parked, 0.01f));
  });
  const auto ferry = [](World& world) {
    park(world, Transform::at(0, 2.65f, 0));
    world.add(block(world, {-5, 1, -5}, {5, 2, 5}), Body3D{.motion = Motion::kinematic}, Moving{{2, 0, 1}, 0.3f});
  };
  play(ferry, [](Drive& drive) -> Script {
    co_await drive.seconds(1.5);
    EXPECT_TRUE(nearly(own<Body3D>(drive).velocity, Vec3(2, 0, 1), 0.15f));
    EXPECT_NEAR(own<Body3D>(drive).spin.y, 0.3, 0.02);
  });
}

TEST(ArcadeVehicle, RightsItselfFromItsRoofOrSideUnlessToldNotTo) {
  for (const auto& [roll, wait] : {std::pair(pi, 1.f), {pi / 2, 1.f}, {pi, 0.f}}) {
    const Transform upset{{0, 0.9f, 0}, rotation_z(roll)};
    const ArcadeVehicle model{.righting_seconds = wait};
    play([&](World& world) { park(world, upset, model); },
         [&](Drive& drive) -> Script {
           co_await drive.seconds(0.9);
           EXPECT_LT(axis_of(drive, {0, 1, 0}).y, 0.5);
           co_await motor(drive, 1, 0, 2.1);
           EXPECT_EQ(axis_of(drive, {0, 1, 0}).y > 0.98 && car_of(drive).speed > 3, model.righting_seconds > 0);
         });
  }
}

TEST(ArcadeVehicle, DrivesOnUnshakenAfterATeleport) {
  const auto scene = [](World& world) {
    world.add(park(world), Trick{.shift = {200, 30, 0}});
    block(world, {150, 0, -100}, {250, 30, 100});
  };
  play(scene, [](Drive& drive) -> Script {
    co_await motor(drive, 0.3f, 0, 1.8);
    const float height = at(drive).y;
    drive.tap("action");
    co_await drive.ticks(1);
    const double since = drive.now();
    co_await drive.seconds(0.5);
    drive.expect(drive.trace("y").since(since)).always(near(height + 30, 0.003));
    EXPECT_LT(length(own<Body3D>(drive).spin), 0.01);
    EXPECT_NEAR(car_of(drive).speed, 8.4, 0.05);
  });
}

TEST(ArcadeVehicle, ItsWheelsSteerRollAndCarryTheirChildren) {
  const auto scene = [](World& world) {
    world.spawn(VehicleWheel{1, no_rotation}, ChildOf{park(world)}, Label{"tyre"});
  };
  play(scene, [](Drive& drive) -> Script {
    co_await motor(drive, 0.2f, 1, 1);
    const auto before = car_of(drive).wheels;
    co_await drive.ticks(1);
    const auto& wheels = car_of(drive).wheels;
    EXPECT_NEAR(angle_delta(before[3].roll, wheels[3].roll), car_of(drive).speed / 60 / 0.35, 1e-3);
    EXPECT_EQ(wheels[3].steer, 0);
    const auto& tyre = drive.world().get<Transform>(drive.world().named("tyre"));
    EXPECT_TRUE(nearly(tyre.position, Vec3(0.8f, -0.29f, -1.2f), 0.03f));
    EXPECT_TRUE(nearly(tyre.rotation * Vec3(1, 0, 0), Vec3(0.883f, 0, 0.469f), 0.01f));
  });
}

}  // namespace
}  // namespace reprise::test::yard
