#include "app/picture.hpp"
#include "app/probed.hpp"

namespace reprise::test {
namespace {

using testing::ElementsAre;
using Flags = Probed;

TEST_F(Flags, HelpAndVersionAnswerAndRunNothing) {
  const Finished help = run({"--help"});
  EXPECT_THAT(help, exits_with(0));
  EXPECT_THAT(help.output, mentions("--headless", "--seed N", "--steps N", "--bot", "--fps N", "--record FILE",
                                    "--replay FILE", "--screenshot FILE.png", "--size WxH", "--data-dir DIR",
                                    "--set KEY=VALUE", "--json", "--version", "Exit codes"));
  EXPECT_THAT(run({"--version"}), testing::FieldsAre(0, "probe 1.2.3\n", ""));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path));
}

TEST_F(Flags, JsonIsOneValueWithFourKeys) {
  const Report report = headless({});
  EXPECT_EQ(report.exit_code, 0);
  EXPECT_EQ(report.errors, "");
  EXPECT_EQ(report.output, R"({"steps":600,"hash":")" + report.hash + R"(","outcome":"none","errors":[]})" + "\n");
  EXPECT_EQ(run({"--headless"}).output, "600 steps, no outcome, hash " + report.hash + "\n");
}

TEST_F(Flags, StepsAreExactAtAnyFrameRate) {
  for (const u64 steps : {0, 1, 7, 61}) {
    for (const std::string& fps : thorough ? Words{"1", "59.94", "144"} : Words{"59.94"}) {
      EXPECT_EQ(headless({"--steps", std::to_string(steps), "--fps", fps}).steps, steps);
    }
  }
}

TEST_F(Flags, TheSeedDecidesTheRun) {
  const std::string usual = headless({"--bot"}).hash;
  EXPECT_EQ(headless({"--bot", "--seed=1"}).hash, usual);
  EXPECT_NE(headless({"--bot", "--seed", "010"}).hash, usual);
  EXPECT_EQ(replay_in(last_run).info().seed, 10u);
  EXPECT_THAT(headless({"--seed", "18446744073709551615"}), exits_with(0));
  EXPECT_EQ(replay_in(last_run).info().seed, ~0ULL);
}

TEST_F(Flags, TheBotPlaysToAnOutcomeOrToItsSteps) {
  EXPECT_EQ(headless({"--bot"}).outcome, "won");
  const Report lost = headless({"--bot", "--set", "goal=-40"});
  EXPECT_THAT(lost, exits_with(0));
  EXPECT_EQ(lost.outcome, "lost");
  EXPECT_GT(lost.steps, 800u);
  EXPECT_EQ(headless({"--bot", "--steps", "20"}).outcome, "none");
  const Report endless = headless({"--bot", "--set", "goal=1000000"}, "slow");
  EXPECT_THAT(endless, exits_with(1, "no outcome in an hour", "--steps"));
  EXPECT_EQ(endless.steps, 3600u);
}

TEST_F(Flags, TheHashIsTheSameAtAnyFrameRateDrawnOrNot) {
  const Report recorded = headless({"--bot", "--seed", "9", "--record", "run.replay"});
  for (const std::string& fps : thorough ? Words{"30", "60", "144"} : Words{"30"}) {
    for (Words flags : {Words{"--bot", "--seed", "9"}, Words{"--replay", "run.replay"}}) {
      flags.insert(flags.end(), {"--fps", fps});
      EXPECT_EQ(headless(flags).output, recorded.output);
      flags.emplace_back("--draw");
      EXPECT_EQ(headless(flags).output, recorded.output);
    }
  }
}

TEST_F(Flags, FpsSetsHowManyFramesAreDrawn) {
  const auto frames = [&](Words flags) {
    flags.insert(flags.end(), {"--headless", "--steps", "60"});
    return std::ranges::count(run(flags, "talk").output, '\n') - 1;
  };
  EXPECT_EQ(frames({}), 0);
  EXPECT_EQ(frames({"--draw", "--fps", "30"}), 30);
  EXPECT_EQ(frames({"--draw", "--fps", "144"}), 144);
}

TEST_F(Flags, AScreenshotIsTheLastFrameAtItsSize) {
  const Report plain = headless({"--bot"});
  EXPECT_EQ(headless({"--bot", "--screenshot", "écran 1.png", "--size", "301x100"}).output, plain.output);
  const Image picture = decode_png(folder.read("écran 1.png"));
  ASSERT_EQ(IVec2(picture.width, picture.height), IVec2(301, 100));
  EXPECT_EQ(picture.at(200, 50), Color(255, 0, 0));
  EXPECT_EQ(picture.at(150, 50), Color(0, 0, 255));

  EXPECT_THAT(headless({"--steps", "0", "--screenshot", "start.png"}), exits_with(0));
  EXPECT_EQ(decode_png(folder.read("start.png")).at(80, 50), Color(255, 0, 0));
}

TEST_F(Flags, AScreenshotThatCannotBeWrittenStillReportsTheRun) {
  const Report report = headless({"--steps", "3", "--screenshot", "gone/a.png"});
  EXPECT_THAT(report, exits_with(2, "gone/a.png", "No such file", "Choose a file"));
  EXPECT_EQ(report.steps, 3u);
}

TEST_F(Flags, WrongCallsExitWithTwoAndSayTheFix) {
  const std::initializer_list<std::tuple<Words, const char*, const char*>> calls{
      {{"--sead", "1"}, "--sead", "--help"},
      {{"stray"}, "stray", "--help"},
      {{"--seed"}, "--seed", "--help"},
      {{"--seed", "1", "--seed", "2"}, "--seed", "--help"},
      {{"--seed", "-1"}, "--seed can't be '-1'", "a whole number"},
      {{"--seed", "18446744073709551616"}, "--seed", "to 18446744073709551615"},
      {{"--steps", "1,000"}, "--steps can't be '1,000'", "a whole number"},
      {{"--steps", "\xff"}, "--steps", "a whole number"},
      {{"--fps", "0"}, "--fps can't be '0'", "from 1 to"},
      {{"--fps", "nan"}, "--fps", "from 1 to"},
      {{"--size", "640"}, "--size can't be '640'", "1280x720"},
      {{"--size", "0x10"}, "--size", "from 1 to 8192"},
      {{"--size", "8193x10"}, "--size", "from 1 to 8192"},
      {{"--record", ""}, "--record", "a path"},
      {{"--record", "--bot"}, "--record can't be '--bot'", "a path"},
      {{"--record", "gone/a.replay"}, "gone/a.replay", "a folder that you can write to"},
      {{"--record", "."}, "isn't an ordinary file", "Give --record a file"},
      {{"--replay", "gone.replay"}, "gone.replay", "Check the path"},
      {{"--replay", "."}, "directory", "Check the path"},
      {{"--bot", "--replay", "a"}, "--bot and --replay", "Leave one out"},
      {{"--set", "goal"}, "--set can't be 'goal'", "KEY=VALUE"},
      {{"--set", "gaol=1"}, "gaol=1", "goal, fault, map"},
      {{"--set", "goal=far"}, "goal=far", "a whole number"},
      {{"--set", "goal=2000000"}, "goal=2000000", "must be from"},
      {{"--set", "map=gone.txt"}, "gone.txt", "Check the path"},
  };
  for (const auto& [flags, what, fix] : calls) {
    const Report report = headless(flags);
    EXPECT_THAT(report, exits_with(2, "probe: ", what, fix));
    EXPECT_THAT(report.listed_errors, ElementsAre(mentions(what)));
  }
  EXPECT_THAT(run({"--sead"}), testing::FieldsAre(2, "", mentions("--sead")));
  EXPECT_THAT(headless({"--bot"}, "bare"), exits_with(2, "this game has none"));
  EXPECT_THAT(headless({"--set", "goal=1"}, "bare"), exits_with(2, "has no settings"));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path));
}

TEST_F(Flags, RatesAndSizesAreTakenUpToTheirLimits) {
  EXPECT_THAT(headless({"--steps", "1", "--fps", "10000", "--size", "8192x8192"}), exits_with(0));
  EXPECT_THAT(headless({"--fps", "10001"}), exits_with(2, "--fps", "to 10000"));
}

TEST_F(Flags, PathsMayHoldSpacesAndAccents) {
  folder.write("mes cartes/forêt n°1.txt",
               "\xef\xbb\xbf"
               "##\r\n##\r\n");
  const Report recorded = headless({"--bot", "--set", "map=mes cartes/forêt n°1.txt", "--record",
                                    "mes cartes/partie é.replay", "--data-dir", "données/à moi"});
  EXPECT_THAT(recorded, exits_with(0));
  EXPECT_EQ(folder.read("données/à moi/last-run.replay"), folder.read("mes cartes/partie é.replay"));
  folder.write("mes cartes/forêt n°1.txt", "##\n##\n");
  const Report replayed = headless({"--replay", "mes cartes/partie é.replay"});
  EXPECT_EQ(replayed.output, recorded.output);
  EXPECT_EQ(replayed.errors, "");
}

}  // namespace
}  // namespace reprise::test
