#include <gmock/gmock.h>

#include <reprise/lab.hpp>

#include "lab/scenario/running.hpp"
#include "lab/verify/verify.hpp"
#include "physics2d/scrapyard.hpp"

namespace reprise::test {
namespace {

Script watch_the_scrapyard(Drive& drive) {
  co_await drive.ticks(150);
  const auto& tally = drive.world().resource<scrapyard::Tally>();
  drive.expect_that("scrap was knocked, sensed, joined and despawned, and some slept and woke",
                    std::min({tally.hits, tally.exits, tally.joints, tally.despawns, tally.wakes}) > 0);
}

TEST(Physics, AScenarioFullOfItVerifies) {
  const Lab yard{.program = {.name = "scrapyard", .define = [](Game& game) { scrapyard::define(game, true); }},
                 .scenarios = {{.id = "heap", .claim = "Scrap piles up in a pit.", .drive = watch_the_scrapyard}}};
  const lab::ScenarioResult result = lab::run_scenario(yard, lab::start_of(yard.scenarios[0]), {});
  for (const Failure& failure : result.failures) ADD_FAILURE() << failure.message;
  const lab::Finding finding = lab::verify(yard, Replay(result.replay));
  EXPECT_TRUE(finding.same) << finding.message;
  EXPECT_EQ(finding.step, result.ticks);
  EXPECT_THAT(finding.errors, testing::IsEmpty());
}

}  // namespace
}  // namespace reprise::test
