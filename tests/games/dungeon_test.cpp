#include <gmock/gmock.h>

#include <reprise/replay.hpp>

#include "support/process.hpp"
#include "support/running_game.hpp"
#include "support/scratch_folder.hpp"
#include "support/xvfb.hpp"

namespace reprise::test {
namespace {

struct Result {
  u64 steps = 0;
  std::string hash;
  std::string outcome;
  std::vector<std::string> errors;
};

class Dungeon : public testing::Test {
 public:
  [[nodiscard]] std::vector<std::string> command(std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {DUNGEON, "--json", "--data-dir", folder.path});
    return flags;
  }

  /// The next run starts with no records.
  void forget_records() const { std::filesystem::remove(folder.path / "saves/Records.json"); }

  [[nodiscard]] Result headless(std::vector<std::string> flags) const {
    flags.emplace_back("--headless");
    const Finished finished = run_program(command(std::move(flags)));
    EXPECT_EQ(finished.exit_code, 0) << finished.errors;
    return from_json<Result>(finished.output);
  }

  ScratchFolder folder;
};

TEST_F(Dungeon, PlayedWithRealKeysReplaysHeadlessToTheSameHash) {
  const Xvfb screen(640, 480);
  Process game(command({"--seed", "3", "--size", "440x330"}));
  ASSERT_GT(wait_for_tick(folder, 1), 0U);
  screen.focus("Cinder Keep");
  const auto play = [&](std::vector<std::string> keys, u64 ticks) {
    screen.xdotool(std::move(keys));
    wait_for_more_ticks(folder, ticks);
  };
  play({"key", "Return"}, 20);
  play({"keydown", "d", "keydown", "Up"}, 45);
  play({"keyup", "d", "keyup", "Up", "key", "Escape"}, 20);
  play({"key", "Return"}, 20);
  play({"key", "Tab", "keydown", "s", "key", "space"}, 45);
  game.signal(SIGTERM);
  const Finished finished = game.finish();
  ASSERT_EQ(finished.exit_code, 0) << finished.errors;
  const auto played = from_json<Result>(finished.output);

  const Result replayed = headless({"--replay", folder.path / "last-run.replay"});
  EXPECT_EQ(replayed.steps, played.steps);
  EXPECT_EQ(replayed.hash, played.hash);
  forget_records();
  EXPECT_NE(headless({"--seed", "3", "--steps", std::to_string(played.steps)}).hash, played.hash);
}

TEST_F(Dungeon, TheBotWinsMostOfTwoHundredSeeds) {
  int wins = 0;
  for (int seed = 1; seed <= 200; ++seed) {
    const std::string outcome = headless({"--bot", "--seed", std::to_string(seed)}).outcome;
    EXPECT_THAT(outcome, testing::AnyOf("won", "lost")) << "seed " << seed;
    wins += outcome == "won" ? 1 : 0;
  }
  EXPECT_GE(wins, 160);
}

TEST_F(Dungeon, RecordsLastToTheNextLaunchAndAReplayLeavesThemAlone) {
  const Result first = headless({"--bot", "--seed", "5"});
  const Result second = headless({"--bot", "--seed", "5"});
  EXPECT_NE(second.hash, first.hash);
  EXPECT_EQ(headless({"--replay", folder.path / "last-run.replay"}).hash, second.hash);
  EXPECT_THAT(folder.read("saves/Records.json"), testing::ContainsRegex("\"wins\": *2"));
  forget_records();
  EXPECT_EQ(headless({"--bot", "--seed", "5"}).hash, first.hash);
}

TEST_F(Dungeon, AWholeRunVerifies) {
  ASSERT_EQ(headless({"--bot", "--seed", "5"}).outcome, "won");
  const Finished verified = run_program({DUNGEON_LAB, "verify", folder.path / "last-run.replay"});
  EXPECT_EQ(verified.exit_code, 0) << verified.output;
}

TEST_F(Dungeon, AScenariosReplayPointsToTheLab) {
  ASSERT_EQ(run_program({DUNGEON_LAB, "run", "pace_at_144", "--out", folder.path}).exit_code, 0);
  const Finished refused = run_program(command({"--headless", "--replay", folder.path / "run.replay"}));
  EXPECT_EQ(refused.exit_code, 2);
  EXPECT_THAT(refused.errors, testing::HasSubstr("`dungeon-lab watch`"));
}

TEST_F(Dungeon, AScreenshotNeedsNoDisplayAndLeavesTheHashAlone) {
  const std::string picture = folder.path / "fight.png";
  EXPECT_EQ(headless({"--bot", "--steps", "300", "--screenshot", picture}).hash,
            headless({"--bot", "--steps", "300"}).hash);
  EXPECT_THAT(folder.read("fight.png"), testing::StartsWith("\x89PNG"));
}

}  // namespace
}  // namespace reprise::test
