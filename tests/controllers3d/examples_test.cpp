// The sanitized build has no `verify`.
#ifndef REPRISE_SANITIZED

#include <gmock/gmock.h>

#include <reprise/app.hpp>
#include <reprise/audio.hpp>
#include <reprise/camera3d.hpp>
#include <reprise/controllers3d.hpp>
#include <reprise/feel3d.hpp>
#include <reprise/lab.hpp>
#include <reprise/render3d.hpp>
#include <reprise/ui.hpp>

#include "lab/scenario/running.hpp"
#include "lab/verify/verify.hpp"

// NOLINTBEGIN(bugprone-suspicious-include): an example is one file, and this gives each `main` a namespace.
namespace playground_example {
#include "../../examples/controllers3d_playground.cpp"
}
namespace kart_example {
#include "../../examples/controllers3d_kart.cpp"
}
namespace planet_example {
#include "../../examples/controllers3d_planet.cpp"
}
// NOLINTEND(bugprone-suspicious-include)

namespace reprise::test {
namespace {

lab::ScenarioResult expect_a_win(const Program& program, const std::vector<Setting>& settings = {}) {
  const auto bot_plays = [&](Drive& drive) -> Script {
    drive.let_bot_play();
    co_await drive.until("the end", [&] { return program.outcome(drive.world()) != Outcome::none; }, 60);
    EXPECT_EQ(program.outcome(drive.world()), Outcome::won);
  };
  const Lab example{.program = program, .scenarios = {{.id = "bot", .settings = settings, .drive = bot_plays}}};
  lab::ScenarioResult result = lab::run_scenario(example, lab::start_of(example.scenarios[0]), {.fps = 20});
  for (const Failure& failure : result.failures) ADD_FAILURE() << failure.message;
  return result;
}

void expect_a_win_that_verifies(const Program& program, const std::vector<Setting>& settings = {}) {
  const lab::ScenarioResult result = expect_a_win(program, settings);
  const lab::Finding finding = lab::verify({.program = program, .scenarios = {{.id = "bot"}}}, Replay(result.replay));
  EXPECT_TRUE(finding.same) << finding.message;
  EXPECT_EQ(finding.step, result.ticks);
  EXPECT_THAT(finding.errors, testing::IsEmpty());
}

TEST(Examples3D, TheBotFinishesThePlaygroundAndItVerifies) {
  expect_a_win_that_verifies(playground_example::program());
}
TEST(Examples3D, TheBotWinsALapAndItVerifies) { expect_a_win_that_verifies(kart_example::program(), {{"laps", "1"}}); }
TEST(Examples3D, TheBotCirclesThePlanet) { expect_a_win(planet_example::program()); }

}  // namespace
}  // namespace reprise::test

#endif
