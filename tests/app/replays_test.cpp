#include <thread>

#include "app/probed.hpp"

namespace reprise::test {
namespace {

using testing::ElementsAre;
using Replays = Probed;

TEST_F(Replays, EveryRunKeepsOneAndTheOneBeforeIt) {
  const Report first = headless({"--bot", "--seed", "4", "--set", "goal=2"}), second = headless({"--steps", "9"});
  EXPECT_EQ(headless({"--replay", ".local/share/reprise/probe/previous-run.replay"}).output, first.output);
  EXPECT_EQ(headless({"--replay", last_run}).output, second.output);
  EXPECT_EQ(replay_in(last_run).ticks(), 9u);
  EXPECT_THAT(headless({"--steps", "3", "--record", last_run}), exits_with(0));
  EXPECT_EQ(replay_in(last_run).ticks(), 3u);
}

TEST_F(Replays, StepsCutOneShortAndRecordCopiesIt) {
  const Report whole = headless({"--bot", "--record", "a.replay"});
  EXPECT_EQ(headless({"--replay", "a.replay", "--steps", "9999", "--record", "b.replay"}).output, whole.output);
  EXPECT_EQ(folder.read("a.replay"), folder.read("b.replay"));
  EXPECT_EQ(headless({"--replay", "a.replay", "--steps", "33"}).output, headless({"--bot", "--steps", "33"}).output);
}

TEST_F(Replays, FlagsThatWouldChangeOrOverwriteOneAreRefused) {
  ASSERT_THAT(headless({"--seed", "4", "--set", "goal=2", "--record", "a.replay"}), exits_with(0));
  EXPECT_THAT(headless({"--replay", "a.replay", "--seed", "5"}), exits_with(2, "a.replay", "Leave out --seed"));
  EXPECT_THAT(headless({"--replay", "a.replay", "--set", "goal=3"}), exits_with(2, "other settings"));
  EXPECT_THAT(headless({"--replay", "a.replay", "--record", "./a.replay"}), exits_with(2, "would overwrite"));
  EXPECT_THAT(headless({"--replay", "a.replay"}, "bare"),
              exits_with(1, "a.replay", "goal=2", "It may play differently", "diverges at step 0"));
  EXPECT_THAT(headless({"--replay", "a.replay", "--seed", "4", "--set", "goal=2"}), exits_with(0));
}

TEST_F(Replays, CutShortDamagedOrFromAnotherGameExitWithTwo) {
  ASSERT_THAT(headless({"--bot", "--record", "good.replay"}), exits_with(0));
  std::string file = folder.read("good.replay");
  folder.write("short.replay", file.substr(0, file.size() - 1));
  folder.write("empty.replay", "");
  file[file.size() / 2] ^= 4;
  folder.write("damaged.replay", file);
  folder.write("notes.txt", "Not a replay at all.");
  EXPECT_THAT(headless({"--replay", "short.replay"}), exits_with(2, "short.replay", "cut short"));
  EXPECT_THAT(headless({"--replay", "empty.replay"}), exits_with(2, "empty.replay", "cut short"));
  EXPECT_THAT(headless({"--replay", "damaged.replay"}), exits_with(2, "damaged.replay", "It is damaged"));
  EXPECT_THAT(headless({"--replay", "notes.txt"}), exits_with(2, "notes.txt", "isn't a Reprise replay"));
  EXPECT_THAT(headless({"--replay", "good.replay"}, "other"), exits_with(2, "good.replay", "another game: 'probe'"));
}

TEST_F(Replays, DivergenceNamesTheStepAndExitsWithOne) {
  ASSERT_THAT(headless({"--record", "a.replay"}), exits_with(0));
  const Report report = headless({"--replay", "a.replay"}, "slip");
  EXPECT_THAT(report, exits_with(1, "The rules have changed", "diverges at step 120"));
  EXPECT_THAT(report.listed_errors, ElementsAre(mentions("a.replay", "step 120", "step 60")));
  EXPECT_EQ(report.steps, 120u);
  EXPECT_THAT(headless({"--replay", "a.replay", "--steps", "60"}, "slip"), exits_with(0, "The rules have changed"));
}

TEST_F(Replays, AChangedAssetIsNamed) {
  folder.write("map.txt", "##");
  ASSERT_THAT(headless({"--set", "map=map.txt"}), exits_with(0));
  folder.write("map.txt", "###");
  EXPECT_THAT(headless({"--replay", last_run}), exits_with(1, "The asset 'map'", "diverges at step 0"));
}

TEST_F(Replays, ACrashLeavesOneThatEndsWithTheTickThatCrashed) {
  const Report unharmed = headless({"--bot", "--steps", "70"});
  for (const std::string& crash : thorough ? Words{"abort", "segfault"} : Words{"abort"}) {
    EXPECT_NE(run({"--headless", "--bot", "--record", "a.replay"}, crash).exit_code, 0);
    for (const char* file : {last_run, "a.replay"}) EXPECT_EQ(headless({"--replay", file}).output, unharmed.output);
    EXPECT_NE(run({"--headless", "--replay", "a.replay"}, crash).exit_code, 0);
  }
}

TEST_F(Replays, AKillAtAnyMomentLeavesOneWholeAndPlayable) {
  Random random(1);
  for (int round = 0; round < (thorough ? 20 : 2); ++round) {
    Process game(command({"--headless", "--bot", "--set", "goal=0", "--steps", "999999999"}), probing("talk"));
    ASSERT_TRUE(game.says("started"));
    std::this_thread::sleep_for(std::chrono::microseconds(random.below(20'000)));
    game.signal(SIGKILL);
    ASSERT_EQ(game.finish().exit_code, 128 + SIGKILL);
    const Report replayed = headless({"--replay", last_run});
    ASSERT_THAT(replayed, exits_with(0));
    ASSERT_GE(replayed.steps, 1u);
  }
}

TEST_F(Replays, AnUnwritableDataFolderIsOnlyAWarning) {
  folder.write("file", "");
  const Report report = headless({"--bot", "--data-dir", "file/data", "--record", "a.replay"});
  EXPECT_THAT(report, exits_with(0, "file/data", "won't be kept", "--data-dir"));
  EXPECT_EQ(headless({"--replay", "a.replay"}).output, report.output);
}

TEST_F(Replays, AFullDiskEndsTheReplayButNotTheRun) {
  const Words long_run{"--bot", "--set", "goal=0", "--steps", "12000"};
  Words recording = long_run;
  recording.insert(recording.end(), {"--record", "a.replay"});
  options.file_size_limit = 20'000;
  const Report recorded = headless(recording);
  EXPECT_THAT(recorded, exits_with(1, "a.replay", "stops early", "replay stops here"));
  const u64 kept = replay_in("a.replay").ticks();
  EXPECT_THAT(kept, testing::AllOf(testing::Gt(1000u), testing::Lt(12'000u)));
  if (!thorough) return;

  const Report cramped = headless(long_run);
  EXPECT_THAT(cramped, exits_with(0, "replay stops here", "Free some space"));
  const Report replayed = headless({"--replay", last_run});
  EXPECT_THAT(replayed, exits_with(0));
  EXPECT_EQ(replayed.steps, kept);
  options.file_size_limit.reset();
  EXPECT_EQ(cramped.output, headless(long_run).output);
}

TEST_F(Replays, ADiskThatIsFullFromTheStartLeavesNoScraps) {
  folder.write("a.replay", "older");
  options.file_size_limit = 0;
  EXPECT_THAT(headless({"--data-dir", "."}), exits_with(0, "won't be kept"));
  EXPECT_THAT(headless({"--data-dir", ".", "--record", "a.replay"}), exits_with(2, "a.replay", "can't be written"));
  EXPECT_EQ(folder.read("a.replay"), "older");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path), {}), 1);
}

}  // namespace
}  // namespace reprise::test
