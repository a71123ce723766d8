#include <limits>

#include "controllers3d/yard.hpp"

namespace reprise::test::yard {
namespace {

/// The message of the first step, with `spoil` done to the entity 'odd'. A sound character must fall all the same.
template <class Controller>
std::string complaint(const std::function<void(World&, Entity)>& spoil) {
  Game game({.space = Space::world3d});
  define(game);
  World& world = game.world();
  spoil(world, world.spawn(Transform{}, Controller{}, Label{"odd"}));
  const Entity sound = world.spawn(Transform::at(9, 0, 0), Character3D{});
  try {
    game.step();
  } catch (const Error& error) {
    const bool is_input = std::string_view(error.what()).find("steered") != std::string_view::npos;
    EXPECT_TRUE(is_input || world.get<Transform>(sound).position.y < 0) << error.what();
    return error.what();
  }
  return "";
}

template <class Controller = Character3D, class Part>
std::string complaint_with(const Part& part) {
  return complaint<Controller>([&](World& world, Entity odd) { world.add(odd, part); });
}

TEST(Controllers3D, NeedPhysicsButNoActions) {
  Game bare({.space = Space::world3d});
  bare.use(Controllers3D{});
  EXPECT_THAT([&] { bare.step(); }, refuses_with("game.use(Physics3D{}, Controllers3D{})"));

  Game game({.space = Space::world3d});
  game.use(Physics3D{}, Controllers3D{});
  const Entity enemy = game.world().spawn(Character3D{}, Intent3D{.move = {30, 0}});
  game.run(0.5);
  EXPECT_NEAR(game.world().get<Character3D>(enemy).velocity.x, 5, 1e-4);
}

TEST(Controllers3D, AWrongBodyIsNamedWithItsRemedy) {
  EXPECT_THAT(complaint_with(Body3D{}), mentions("'odd'", "Character3D", "Motion::kinematic"));
  EXPECT_THAT(complaint_with<ArcadeVehicle>(Body3D{.motion = Motion::fixed}),
              mentions("ArcadeVehicle", "Motion::dynamic"));
  EXPECT_THAT(complaint<Character3D>([](World& world, Entity odd) { world.remove<Collider3D>(odd); }),
              mentions("'odd'", "Give it a Collider3D"));
  EXPECT_THAT(complaint<Character3D>([](World& world, Entity odd) { world.set_parent(odd, world.spawn(Transform{})); }),
              mentions("'odd'", "parent"));
}

TEST(Controllers3D, AWrongFigureIsNamed) {
  const float nan = std::numeric_limits<float>::quiet_NaN();
  EXPECT_THAT(complaint_with(Character3D{.jump_height = -1}), mentions("'odd'", "jump_height"));
  EXPECT_THAT(complaint_with(Intent3D{.move = {nan, 0}}), mentions("'odd'", "move"));
  EXPECT_THAT(complaint_with(Gaze{.yaw = nan}), mentions("'odd'", "yaw"));
  EXPECT_THAT(complaint_with(Gaze{.footing = {0, 0, 0, 0}}), mentions("'odd'", "no_rotation"));
  EXPECT_THAT(complaint_with<ArcadeVehicle>(ArcadeVehicle{.wheel_radius = 0}), mentions("'odd'", "wheel_radius"));
}

TEST(Controllers3D, AWrongActionOrLimitIsNamed) {
  EXPECT_THAT(complaint_with(Intent3DFromInput{.jump = "hop"}), mentions("'odd'", "hop"));
  EXPECT_THAT(complaint_with(Intent3DFromInput{.look = "move"}), mentions("'odd'", "move"));
  EXPECT_THAT(complaint_with(Intent3DFromInput{.lowest_pitch = 1, .highest_pitch = 0}),
              mentions("'odd'", "lowest_pitch"));
  EXPECT_EQ(complaint_with(Intent3DFromInput{.move = ""}), "");
}

TEST(Controllers3D, AZoneWithNoSensorOrAWheelWithNoVehicleIsNamed) {
  EXPECT_THAT(complaint_with<Ladder>(Collider3D::box({1, 1, 1})), mentions("'odd'", "Ladder", ".sensor = true"));
  EXPECT_THAT(complaint_with<Water>(Transform{}), mentions("'odd'", "Water", ".sensor = true"));
  EXPECT_THAT(complaint_with<VehicleWheel>(Transform{}), mentions("'odd'", "ChildOf"));
}

}  // namespace
}  // namespace reprise::test::yard
