#include <gmock/gmock.h>

#include <reprise/lab.hpp>

#include "animation/fencer.hpp"
#include "lab/scenario/running.hpp"
#include "lab/verify/verify.hpp"

namespace reprise::test {
namespace {

void fence_by_input(World& world, const Input& input) {
  AnimatorControl animator = animator_of(world, world.named("fencer"));
  animator.set("speed", input.held("run") ? 4 : 0);
  if (input.pressed("attack")) animator.trigger("attack").trigger("wave");
}

void define_bout(Game& game) {
  game.use(Actions{{Action::button("run", {.keys = "W"}), Action::button("attack", {.keys = "Space"})}});
  define_fencing(game, fencer_machine());
  game.system("fence", Stage::fixed, fence_by_input).before("animation");
  game.scene([](World& world) {
    const Entity fencer = world.spawn(Label{"fencer"}, Transform::at(3, 0), Animator::machine("fencer"));
    world.spawn(Socket{"hand"}, ChildOf{fencer});
  });
}

Script run_and_slash(Drive& drive) {
  const Entity fencer = drive.world().named("fencer");
  drive.hold("run");
  co_await drive.seconds(0.5);
  drive.expect("foot", node_in_world(drive.world(), fencer, "foot").position.z).near(4, 0.01);
  drive.tap("attack");
  co_await drive.seconds(0.5);
  drive.expect("blade", node_in_world(drive.world(), fencer, "hand").position.z).near(-1, 0.01);
  co_await drive.seconds(0.5);
  drive.expect_that("the fencer runs on", animator_of(drive.world(), fencer).in("move"));
}

TEST(Animation, AScenarioThatReadsABladeVerifies) {
  const Lab bout{.program = {.name = "bout", .space = Space::world3d, .define = define_bout},
                 .scenarios = {{.id = "slash", .claim = "A slash ends ahead of the fencer.", .drive = run_and_slash}}};
  const lab::ScenarioResult result = lab::run_scenario(bout, lab::start_of(bout.scenarios[0]), {});
  for (const Failure& failure : result.failures) ADD_FAILURE() << failure.message;
  const lab::Finding finding = lab::verify(bout, Replay(result.replay));
  EXPECT_TRUE(finding.same) << finding.message;
  EXPECT_EQ(finding.step, result.ticks);
  EXPECT_THAT(finding.errors, testing::IsEmpty());
}

}  // namespace
}  // namespace reprise::test
