#include "app/probed.hpp"

namespace reprise::test {
namespace {

using testing::ElementsAre;
using Errors = Probed;

TEST_F(Errors, ASystemsErrorEndsAHeadlessRunAndItsReplayRepeatsIt) {
  for (const Words& flags : {Words{"--set", "fault=error"}, Words{"--replay", last_run}}) {
    const Report report = headless(flags);
    EXPECT_THAT(report, exits_with(1, "system 'misbehave'"));
    EXPECT_THAT(report.listed_errors, ElementsAre(mentions("system 'misbehave'", "The \"lever\" broke at tick 70.")));
    EXPECT_EQ(report.steps, 70u);
  }
}

TEST_F(Errors, ANanInTheStateNamesTheField) {
  for (const char* steps : {"75", "600"}) {
    const Report report = headless({"--set", "fault=nan", "--steps", steps});
    EXPECT_EQ(report.exit_code, 1);
    EXPECT_THAT(report.listed_errors, ElementsAre(mentions("At step", "Hero.luck", "NaN")));
    EXPECT_LE(report.steps, 120u);
    EXPECT_EQ(headless({"--replay", last_run}).output, report.output);
  }
}

TEST_F(Errors, InASceneABotOrTheProgramExitWithOne) {
  EXPECT_THAT(headless({"--set", "fault=scene"}), exits_with(1, "a scene", "The floor is missing."));
  EXPECT_THAT(headless({"--bot"}, "clumsy"), exits_with(1, "the bot: There is no action 'jmup'"));
  EXPECT_THAT(headless({"--replay", last_run}), exits_with(0));
  EXPECT_THAT(headless({}, "misnamed"), exits_with(1, "Use only letters"));
  EXPECT_THAT(headless({}, "undefined"), exits_with(1, "Set its `define`"));
}

TEST_F(Errors, WithNoDisplayAPlayerGetsOneLineAndOtherRunsGoOn) {
  const Finished refused = run({});
  EXPECT_THAT(refused, exits_with(2, "--headless"));
  EXPECT_THAT(refused.errors, testing::MatchesRegex("probe: There is no display[^\n]*\n"));
  for (const Words& flags : {Words{"--bot"}, Words{"--replay", last_run}, Words{"--steps", "5"}}) {
    EXPECT_THAT(run(flags), testing::FieldsAre(0, mentions("steps", "hash"), mentions("goes on without a window")));
  }
}

}  // namespace
}  // namespace reprise::test
