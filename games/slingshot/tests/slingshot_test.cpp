// The programs as a player or a script runs them, and the balance of the levels. The rules are tested by the gate.

#include <gmock/gmock.h>

#include <reprise/desktop/live_assets.hpp>

#include "random_shot.hpp"
#include "rules/round/round.hpp"
#include "rules/rules.hpp"
#include "support/process.hpp"
#include "support/scratch_folder.hpp"

namespace slingshot {
namespace {

using reprise::test::Finished;
using reprise::test::run_program;
using testing::HasSubstr;

struct Result {
  u64 steps = 0;
  std::string hash;
  std::string outcome;
  std::vector<std::string> errors;
};

class Played : public testing::Test {
 public:
  [[nodiscard]] Result headless(std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {SLINGSHOT, "--headless", "--json", "--data-dir", folder.path});
    const Finished finished = run_program(flags);
    EXPECT_EQ(finished.exit_code, 0) << finished.errors;
    return from_json<Result>(finished.output);
  }

  reprise::test::ScratchFolder folder;
};

class EachLevel : public Played, public testing::WithParamInterface<int> {};
INSTANTIATE_TEST_SUITE_P(Levels, EachLevel, testing::Range(1, level_count + 1), testing::PrintToStringParamName());

TEST_P(EachLevel, TheBotWins) {
  EXPECT_EQ(headless({"--bot", "--set", fmt::format("level={}", GetParam())}).outcome, "won");
}

TEST_P(EachLevel, RandomShotsUsuallyLoseFromTheSecondLevelOn) {
  constexpr int rounds = 40;
  Game game({.steps_per_second = steps_per_second, .settings = {{"level", std::to_string(GetParam())}}});
  assets_of(game).set_reader(folder_reader(SLINGSHOT_FOLDER "/assets"));
  game.use(Rules{});
  game.run(1);
  Random random(GetParam());
  int losses = 0;
  for (int round = 0; round < rounds; ++round) {
    Game fork = game.fork();
    for (int shot = 0; shot < 8 && outcome_of(fork.world()) == Outcome::none; ++shot) {
      play_out(fork, game.service<Controls>(), random_shot(random));
      while (in_level(fork.world()) && !fork.world().resource<Sling>().ready() && fork.ticks() < steps_in(120))
        fork.step();
    }
    ASSERT_NE(outcome_of(fork.world()), Outcome::none);
    losses += outcome_of(fork.world()) == Outcome::lost ? 1 : 0;
  }
  fmt::print("Random shots lost {} of {}\n", losses, rounds);
  EXPECT_GE(losses, GetParam() > 1 ? rounds * 3 / 4 : 1);
}

TEST_F(Played, ARecordingVerifiesAndReplaysAtAnotherRateAndSize) {
  const std::string replay = folder.path / "won.replay";
  const Result played = headless({"--bot", "--set", "level=1", "--record", replay});
  EXPECT_EQ(headless({"--replay", replay, "--fps", "37", "--size", "390x844", "--draw"}).hash, played.hash);
  const Finished verified = run_program({SLINGSHOT_LAB, "verify", replay});
  EXPECT_EQ(verified.exit_code, 0) << verified.output << verified.errors;
}

TEST_F(Played, TheNextLaunchGoesOnFromTheLevelThatAWinOpened) {
  EXPECT_EQ(headless({"--bot", "--set", "level=1"}).outcome, "won");
  const std::string after_one = folder.read("saves/Progress.json");
  EXPECT_THAT(after_one, testing::ContainsRegex(R"("stars": \[[[:space:]]*[123],[[:space:]]*0)"));
  // Time enough to leave the title and win one level, but not two.
  (void)headless({"--bot", "--steps", std::to_string(steps_in(17))});
  EXPECT_THAT(folder.read("saves/Progress.json"),
              testing::ContainsRegex(R"("stars": \[[[:space:]]*[123],[[:space:]]*[123])"));
}

TEST_F(Played, ALevelThatIsNotThereIsRefused) {
  const Finished refused = run_program({SLINGSHOT, "--headless", "--data-dir", folder.path, "--set", "level=7"});
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.errors, HasSubstr("level"));
}

TEST_F(Played, TheExplorerWinsAndFindsNoFault) {
  const Finished explored = run_program(
      {SLINGSHOT_LAB, "explore", "--set", "level=1", "--steps", "80000", "--out", folder.path / "found", "--json"});
  EXPECT_EQ(explored.exit_code, 0) << explored.output;
  EXPECT_THAT(explored.output, testing::ContainsRegex(R"("win": ?true)"));
}

TEST_F(Played, ABatchGivesItsStatistics) {
  const Finished batch = run_program({SLINGSHOT_LAB, "batch", "--set", "level=1", "--seeds", "1-3", "--json"});
  EXPECT_EQ(batch.exit_code, 0) << batch.errors;
  EXPECT_THAT(batch.output, testing::AllOf(testing::ContainsRegex(R"("win_rate": ?1)"), HasSubstr("birds_spared")));
}

TEST_F(Played, EachPosterIsDrawn) {
  for (const char* name : {"cover", "icon", "siege"}) {
    const std::string file = fmt::format("{}.png", name);
    const Finished drawn =
        run_program({SLINGSHOT, "--poster", name, "--size", "320x180", "--screenshot", folder.path / file});
    EXPECT_EQ(drawn.exit_code, 0) << drawn.errors;
    EXPECT_GT(folder.read(file).size(), 10'000U) << name;
  }
}

}  // namespace
}  // namespace slingshot
