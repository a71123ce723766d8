#include "../watched.hpp"
#include "lab/scenario/running.hpp"
#include "scenarios/lab.hpp"

namespace reprise::test {
namespace {

TEST(WatchedDungeon, TheGameIsBuiltWithWhatItsTuningFilesHold) {
  const Lab keep = dungeon::make_lab();
  const Viewing viewing(keep, {});
  ASSERT_EQ(viewing.tuning().size(), 3u);
  for (const lab::watch::Tuned& tuned : viewing.tuning()) {
    EXPECT_EQ(tuned.problem(), "");
    EXPECT_TRUE(tuned.as_shipped()) << tuned.file().path;
  }
}

TEST(WatchedDungeon, AScrubbedScenarioWithDebugShapesMakesItsHeadlessReplay) {
  const Lab keep = dungeon::make_lab();
  const lab::Start start = lab::start_of(lab::scenario_named(keep, "knife_throws"));
  Viewing viewing(keep, start);
  viewing.shows_debug_shapes = true;
  play(viewing, 15);
  viewing.seek(3);
  viewing.set_paused(false);
  while (!viewing.paused()) viewing.frame(0.03);
  EXPECT_THAT(viewing.problems(), testing::IsEmpty());
  EXPECT_THAT(viewing.drive()->failures(), testing::IsEmpty());
  EXPECT_EQ(viewing.replay(true), lab::run_scenario(keep, start, {}).replay);
}

}  // namespace
}  // namespace reprise::test
