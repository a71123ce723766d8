#include <sstream>

#include <reprise/replay.hpp>

#include "gated.hpp"

namespace reprise::test {
namespace {

constexpr const char* thrice = R"(, "repeats": 3)";
constexpr const char* no_time_at_all =
    R"(, "p95_ms": 0, "p99_ms": 0, "worst_ms": 0, "simulation_p95_ms": 0, "frame_budget_ms": 0)";
constexpr const char* ample_time =
    R"(, "p95_ms": 6e4, "p99_ms": 6e4, "worst_ms": 6e4, "simulation_p95_ms": 6e4, "frame_budget_ms": 6e4)";

TEST(Verdicts, WhatMatchesTheManifestExits0) {
  EXPECT_EQ(Gated().verdicts({green("passes", thrice), red("fails", "left_range", thrice)}), "0 PASS RED(known)");
}

TEST(Verdicts, AFailingGreenExits1AndSaysWhy) {
  const Finished finished = Gated().gate({green("fails")});
  EXPECT_EQ(finished.exit_code, 1);
  EXPECT_THAT(finished.output, AllOf(HasSubstr("FAIL "), HasSubstr("left_range: at 0.5"), HasSubstr("at most 0.5")));
}

TEST(Verdicts, AnErrorInASystemIsAFailureOfBehaviour) {
  EXPECT_EQ(Gated().verdicts({green("throws")}), "1 FAIL");
  EXPECT_EQ(Gated().verdicts({red("throws", "error")}), "0 RED(known)");
}

TEST(Verdicts, ARedMustFailWithEveryOneOfItsCodes) {
  Json row = red("blunders", "too_fast");
  EXPECT_EQ(Gated().verdicts({row}), "0 RED(known)");
  row["issue_codes"].push_back("pumping");
  EXPECT_EQ(Gated().verdicts({row}), "1 RED(different)");
}

TEST(Verdicts, ARedThatPassesExits4) {
  EXPECT_EQ(Gated().verdicts({red("passes", "left_range", thrice)}), "4 FIXED");
  EXPECT_EQ(Gated().verdicts({red("passes", "left_range", R"(, "intermittent": true)")}), "4 FIXED");
}

TEST(Verdicts, RepeatsThatDisagreeExit6) {
  Gated gated;
  EXPECT_EQ(gated.verdicts({green("alternates", thrice)}), "6 FLAKY-FAIL");
  const Json report = gated.json("scenarios/alternates/report.json");
  EXPECT_EQ(report["repeats_passed"], 2);
  EXPECT_EQ(report["failures"][0]["code"], "untrue");
  EXPECT_EQ(Gated().verdicts({red("alternates", "untrue", thrice)}), "6 FLAKY");
}

TEST(Verdicts, PassingRepeatsWithDifferentHashesDisagreeAndBothReplaysAreKept) {
  Gated gated;
  EXPECT_EQ(gated.verdicts({green("drifts", thrice)}), "6 FLAKY-FAIL");
  EXPECT_TRUE(gated.has("out/scenarios/drifts/other.replay"));
  EXPECT_NE(gated.read("out/scenarios/drifts/run.replay"), gated.read("out/scenarios/drifts/other.replay"));
}

TEST(Verdicts, AnIntermittentRedMayDisagree) {
  EXPECT_EQ(Gated().verdicts({red("alternates", "untrue", R"(, "repeats": 2, "intermittent": true)")}),
            "0 RED(intermittent)");
}

TEST(Verdicts, ANondeterministicRedMayPassOrFail) {
  Gated gated;
  const Json row = red("alternates", "untrue", R"(, "reproduction": "nondeterministic")");
  EXPECT_EQ(gated.verdicts({row}), "0 RED(unreproduced)");
  EXPECT_EQ(gated.verdicts({row}), "0 RED(known)");
}

TEST(Verdicts, TheFirstMismatchInTheManifestGivesTheExitCode) {
  EXPECT_EQ(Gated().verdicts({red("passes", "untrue"), green("fails")}), "4 FIXED FAIL");
  EXPECT_EQ(Gated().verdicts({green("fails"), red("passes", "untrue")}), "1 FAIL FIXED");
}

TEST(Completion, ACrashExits3KeepsItsLogAndReplayAndTheRestRun) {
  Gated gated;
  EXPECT_EQ(gated.verdicts({red("crashes", "error"), green("passes")}), "3 INCOMPLETE PASS");
  EXPECT_THAT(gated.read("out/scenarios/crashes/log.txt"), HasSubstr("last words"));
  EXPECT_THAT(gated.read("out/scenarios/crashes/report.json"), HasSubstr("signal 6"));
  const std::string replay = gated.read("out/scenarios/crashes/run.replay");
  EXPECT_THAT(Replay(Bytes(replay.begin(), replay.end())).ticks(), testing::AnyOf(30U, 31U));
}

TEST(Completion, OnlyARedThatNamesItsCrashOrHangMayHaveIt) {
  constexpr const char* briefly = R"(, "timeout_seconds": 2)";
  EXPECT_EQ(Gated().verdicts({red("crashes", "crash"), red("hangs", "hang", briefly)}), "0 RED(known) RED(known)");
  EXPECT_EQ(Gated().verdicts({red("crashes", "hang"), red("hangs", "crash", briefly)}), "3 INCOMPLETE TIMEOUT");
  EXPECT_EQ(Gated().verdicts({red("throws", "crash"), red("passes", "crash")}), "1 RED(different) FIXED");
}

TEST(Completion, TheTraceHoldsEveryFrameBeforeACrashOrAHang) {
  Gated gated;
  gated.gate({green("crashes"), green("hangs", R"(, "timeout_seconds": 2)"), green("passes")});
  for (const std::string id : {"crashes", "hangs"}) {
    std::istringstream cut(gated.read("out/scenarios/" + id + "/trace.jsonl"));
    std::istringstream whole(gated.read("out/scenarios/passes/trace.jsonl"));
    int frames = 0;
    for (std::string line, wanted; std::getline(cut, line) && std::getline(whole, wanted); ++frames) {
      Json frame = Json::parse(wanted);
      frame["frame_ms"] = nullptr;
      EXPECT_EQ(Json::parse(line), frame);
    }
    EXPECT_THAT(frames, testing::AnyOf(30, 31)) << id;
  }
}

TEST(Completion, LeavingEarlyWithCode0IsIncomplete) { EXPECT_EQ(Gated().verdicts({green("exits")}), "3 INCOMPLETE"); }

TEST(Completion, TheWatchdogStopsAHangAndTheRestRun) {
  Gated gated;
  EXPECT_EQ(gated.verdicts({green("hangs", R"(, "repeats": 3, "timeout_seconds": 0.2)"), green("passes")}),
            "3 TIMEOUT PASS");
  EXPECT_THAT(gated.read("out/scenarios/hangs/timeout.txt"), HasSubstr("after 0.2 s"));
  EXPECT_EQ(gated.json("scenarios/hangs/report.json")["runs"].size(), 1U);
  EXPECT_THAT(gated.gate({green("hangs")}, {"--timeout", "0.05"}).output, HasSubstr("after 0.05 s"));
}

TEST(Completion, OfAVeryLongLogTheEndIsKept) {
  Gated gated;
  EXPECT_EQ(gated.verdicts({green("talks")}), "0 PASS");
  const std::string log = gated.read("out/scenarios/talks/log.txt");
  EXPECT_EQ(log.size(), 1U << 20);
  EXPECT_TRUE(log.ends_with("the end"));
}

TEST(Budgets, AMissIsAlwaysReportedAndExits5OnlyWhenEnforced) {
  Gated gated;
  EXPECT_EQ(gated.verdicts({green("passes", no_time_at_all)}), "0 PASS");
  EXPECT_EQ(gated.json("scenarios/passes/report.json")["performance"]["issue_codes"].size(), 5U);
  EXPECT_EQ(gated.verdicts({green("passes", no_time_at_all)}, {"--enforce-performance"}), "5 PASS");
  EXPECT_EQ(gated.verdicts({green("passes", ample_time)}, {"--enforce-performance"}), "0 PASS");
  EXPECT_EQ(gated.verdicts({green("fails", no_time_at_all)}, {"--enforce-performance"}), "1 FAIL");
}

TEST(Budgets, AScenariosOwnPerformanceCodeIsNotBehaviour) {
  EXPECT_EQ(Gated().verdicts({green("loads")}), "0 PASS");
  EXPECT_EQ(Gated().verdicts({green("loads")}, {"--enforce-performance"}), "5 PASS");
}

}  // namespace
}  // namespace reprise::test
