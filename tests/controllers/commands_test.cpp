#include "course.hpp"

namespace reprise::test {
namespace {

struct Commanding : testing::Test, Course {
  Commanding() : Course({.build = Build::rounded}) {
    floor();
    place({0, 0.01f});
    world.add(hero, CommandedMotion{});
    game.step();
  }
  void step_with(const MotionCommand& command) {
    ASSERT_TRUE(command_motion(world, hero, "test", command));
    game.step();
  }
  [[nodiscard]] const CommandedMotion& motion() const { return world.get<const CommandedMotion>(hero); }
};

TEST_F(Commanding, TheFirstCommandOfAStepStandsAndASecondIsCounted) {
  EXPECT_TRUE(command_motion(world, hero, "walk", MotionCommand::move({6, 0})));
  EXPECT_FALSE(command_motion(world, hero, "wind", MotionCommand::move({-60, 0})));
  game.step(3);
  EXPECT_NEAR(at().x, 0.1f, 1e-4f);
  const RefusedMotions& refused = world.resource<RefusedMotions>();
  EXPECT_TRUE(refused.count == 1 && refused.body == hero);
  EXPECT_TRUE(refused.first_writer == "walk" && refused.second_writer == "wind");
  EXPECT_TRUE(command_motion(world, hero, "wind", {}));
}

TEST_F(Commanding, AWallStopsAMoveWhoseVelocityIsKeptAndNotAPlacing) {
  block({{1, 0}, {1.05f, 3}});
  step_with(MotionCommand::move({600, 0}));
  EXPECT_LT(at().x, 0.7f);
  EXPECT_EQ(motion().result.wall, 1);
  EXPECT_TRUE(nearly(motion().result.wall_normal, {-1, 0}, 1e-3f));
  EXPECT_EQ(motion().velocity, Vec2(600, 0));
  step_with(MotionCommand::place({3, 1}));
  EXPECT_EQ(at(), Vec2(3, 1));
  EXPECT_FALSE(motion().result.grounded);
}

TEST_F(Commanding, AGlideAndADropPassAOneWayPlatformThatStopsAMove) {
  block({{-1, 1.9f}, {1, 2}}, {.one_way = true});
  const MotionCommand dropping{.value = {0, -90}, .drop = true};
  for (const auto& [command, height] : std::vector<std::pair<MotionCommand, float>>{
           {MotionCommand::move({0, -90}), 2}, {MotionCommand::glide({0, -90}), 1}, {dropping, 1}}) {
    step_with(MotionCommand::place({0, 2.5f}));
    step_with(command);
    EXPECT_NEAR(at().y, height, 0.02f);
  }
}

TEST_F(Commanding, WithNoCommandABodyRidesItsGround) {
  const Entity lift = platform({{9, 1}, {11, 2}}, {1, 0.5f});
  step_with(MotionCommand::place({10, 2.02f}));
  game.run(1);
  EXPECT_TRUE(nearly(at() - at(lift), {0, 0.51f}, 0.03f));
}

TEST_F(Commanding, ABodyThatCannotMoveIsNamedAndTheOthersMoveOn) {
  const auto add = [&](float x, const Collider2D& shape, const char* name) {
    return world.spawn(Transform::at(x, 5), shape, CommandedMotion{}, Label{name});
  };
  const Entity bad = add(3, Collider2D::circle(0.3f), "bad"), good = add(6, Collider2D::circle(0.3f), "good");
  world.get<CommandedMotion>(bad).snap = -0.5f;
  command_motion(world, good, "test", MotionCommand::glide({60, 0}));
  EXPECT_THAT([&] { game.step(); }, refuses_with("'bad'", "snap", "usual_figure"));
  EXPECT_NEAR(at(good).x, 7, 1e-3f);
}

TEST_F(Commanding, AMistakeSaysWhatToDo) {
  const Entity bare = world.spawn(Label{"crate"});
  EXPECT_THAT([&] { command_motion(world, bare, "walk", {}); }, refuses_with("'crate'", "CommandedMotion{}"));
  EXPECT_THAT([&] { command_motion(world, hero, "", {}); }, refuses_with("needs a writer"));
  EXPECT_THAT([&] { command_motion(world, hero, "walk", MotionCommand::move({NAN, 0})); }, refuses_with("'walk'"));
}

}  // namespace
}  // namespace reprise::test
