#include <fcntl.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include <reprise/core/values.hpp>

#include "lab/verify/finding.hpp"
#include "support/process.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace reprise::test {
namespace {

class Commands : public testing::Test {
 public:
  [[nodiscard]] Finished call(std::vector<std::string> words) const {
    words.insert(words.begin(), FAULTY_LAB);
    return run_program(words, {.folder = folder.path});
  }

  /// With a pseudo-terminal as its standard error.
  [[nodiscard]] Finished call_on_terminal(std::vector<std::string> words) const {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    std::array<char, 4096> text{};
    if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0 ||
        ptsname_r(terminal, text.data(), text.size()) != 0) {
      fail("This machine has no pseudo-terminal to spare.");
    }
    words.insert(words.begin(), {"sh", "-c", R"(exec "$@" 2>"$0")", text.data(), FAULTY_LAB});
    Finished finished = run_program(words, {.folder = folder.path});
    for (ssize_t size = 0; (size = read(terminal, text.data(), text.size())) > 0;) {
      finished.errors.append(text.data(), size);
    }
    close(terminal);
    return finished;
  }

  [[nodiscard]] lab::Finding verify(const std::string& scenario) const {
    EXPECT_LE(call({"run", scenario, "--out", "."}).exit_code, 1);
    const Finished verified = call({"verify", "run.replay", "--json"});
    auto finding = from_json<lab::Finding>(verified.output);
    EXPECT_EQ(verified.exit_code, finding.same ? 0 : 1);
    return finding;
  }

  static void expect_mood_differs(const lab::Finding& finding, const std::string& system) {
    EXPECT_EQ(finding.system, system) << finding.message;
    ASSERT_EQ(finding.differences.size(), 1U);
    EXPECT_EQ(finding.differences[0].entity, Entity{1});
    EXPECT_EQ(finding.differences[0].path, "Walker.mood");
  }

  ScratchFolder folder;
};

TEST_F(Commands, ListGivesIdsAndClaims) {
  EXPECT_THAT(call({"list", "--json"}).output, testing::StartsWith(R"([{"id":"none","claim":"It \"walks\"."},)"));
  EXPECT_THAT(call({"--version"}).output, mentions("faulty-lab 0.1.0"));
}

TEST_F(Commands, RunPassesAndWritesATraceLineForEachFrame) {
  EXPECT_THAT(call({"run", "none", "--fps", "30", "--out", "a b"}).output, mentions("PASS none", "35 steps"));
  const std::string trace = folder.read("a b/trace.jsonl");
  EXPECT_EQ(std::ranges::count(trace, '\n'), 19);
  EXPECT_THAT(trace, mentions(R"({"frame":0,"time":0,)", R"({"frame":3,"time":0.1,)", R"("values":{"steps":30}})"));
}

TEST_F(Commands, AFailureGivesItsCodeTimeValueAndLimit) {
  const Finished failed = call({"run", "none", "--knob", "pause=50", "--json"});
  EXPECT_EQ(failed.exit_code, 1);
  EXPECT_THAT(failed.output,
              mentions(R"("code":"slow_start","subject":"steps","time":0.25,"value":0,"limit":{"low":1,"high":null})"));
}

TEST_F(Commands, WrongCallsExitWithTwoAndSayTheFix) {
  folder.write("notes.replay", "not one");
  const std::vector<std::pair<std::vector<std::string>, std::string>> calls{
      {{"run", "nope"}, "The scenarios: none, static_variable"},
      {{"run", "none", "--knob", "gap=1"}, "knobs: pause"},
      {{"run", "none", "--knob", "pause=101"}, "N from 0 to 100"},
      {{"run", "none", "--out", "notes.replay/under"}, "can't be written"},
      {{"verify", "notes.replay"}, "notes.replay: The replay can't be played"},
      {{"diff", "gone.replay", "gone.replay"}, "gone.replay"},
      {{"batch", "--seeds", "9-2"}, "as in 1-100"},
      {{"explore", "--steps", "-1"}, "a whole number"},
      {{"dance"}, "There is no command 'dance'. The commands: list, run, gate"},
      {{}, "Give a command."},
      {{"gate", "--timeout", "nan"}, "seconds from 0.01"},
      {{"gate", "--out", "--json"}, "Give a path"},
  };
  for (const auto& [words, message] : calls) {
    const Finished refused = call(words);
    EXPECT_EQ(refused.exit_code, 2) << message;
    EXPECT_THAT(refused.errors, mentions(message));
  }
}

TEST_F(Commands, LongOnesShowProgressOnlyOnATerminalAndWipeIt) {
  ASSERT_EQ(call({"run", "static_variable", "--out", "."}).exit_code, 0);
  std::string rows;
  for (const char* id :
       {"none", "static_variable", "wall_clock", "slow_clock", "guarded_write", "kept_pointer", "start_time"}) {
    rows += fmt::format(R"({}{{"id": "{}", "status": "required_green", "gate": "all", "notes": "It walks."}})",
                        rows.empty() ? "" : ",", id);
  }
  folder.write("gate.json", R"({"version": 1, "defaults": {"gpu_frames": 0}, "scenarios": [)" + rows + "]}");
  const std::vector<std::pair<std::vector<std::string>, std::string>> calls{
      {{"verify", "run.replay", "--json"}, "0 of 35 steps"},
      {{"diff", "run.replay", "run.replay", "--json"}, "0 of 35 steps"},
      {{"simulate", "--set", "networked=true", "--json"}, "0 s of game time"},
      {{"gate", "--scenario", "none", "--json"}, "scenario 1 of 1: none"},
  };
  for (const auto& [words, progress] : calls) {
    const Finished watched = call_on_terminal(words);
    EXPECT_THAT(watched.errors, testing::AllOf(mentions(progress), testing::EndsWith("\r\033[K"))) << words[0];
    EXPECT_THAT(watched.output, testing::StartsWith("{")) << words[0];
  }
  EXPECT_EQ(call(calls[0].first).errors, "");
}

TEST_F(Commands, SimulateRefusesMoreHumansThanTheRoomHolds) {
  const Finished crowded = call({"simulate", "--set", "networked=true", "--humans", "9"});
  EXPECT_EQ(crowded.exit_code, 2);
  EXPECT_THAT(crowded.errors, mentions("holds 8 players"));
}

using Verify = Commands;

TEST_F(Verify, PassesADeterministicGame) {
  const lab::Finding finding = verify("none");
  EXPECT_TRUE(finding.same);
  EXPECT_EQ(finding.step, 35U);
}

TEST_F(Verify, NamesAStaticVariable) {
  const lab::Finding finding = verify("static_variable");
  EXPECT_EQ(finding.step, 20U);
  expect_mood_differs(finding, "brood");
}

TEST_F(Verify, NamesAWallClockRead) { expect_mood_differs(verify("wall_clock"), "brood"); }

TEST_F(Verify, NamesAClockThatCountsWholeSeconds) { expect_mood_differs(verify("slow_clock"), "brood"); }

TEST_F(Verify, NamesAWriteFromTheUpdateStage) {
  const lab::Finding refused = verify("guarded_write");
  EXPECT_EQ(refused.system, "animate");
  EXPECT_THAT(refused.message, mentions("At step 20", "Only scenes and fixed systems"));

  const lab::Finding unguarded = verify("kept_pointer");
  EXPECT_EQ(unguarded.step, 20U);
  expect_mood_differs(unguarded, "animate");
}

using Diff = Commands;

TEST_F(Diff, NamesTheFirstStepTheInputAndTheFields) {
  ASSERT_EQ(call({"run", "none", "--out", "a"}).exit_code, 0);
  ASSERT_EQ(call({"run", "none", "--knob", "pause=9", "--out", "b"}).exit_code, 0);
  const Finished parted = call({"diff", "a/run.replay", "b/run.replay"});
  EXPECT_EQ(parted.exit_code, 1);
  EXPECT_THAT(parted.output,
              mentions("first differ at step 6", "input seat0.walk: 1, then 0", "entity 1, Walker.steps: 1, then 0"));
  EXPECT_EQ(call({"diff", "a/run.replay", "a/run.replay"}).exit_code, 0);
}

TEST_F(Diff, TellsApartRunsThatHadTheSameInput) {
  ASSERT_EQ(call({"run", "start_time", "--out", "a"}).exit_code, 0);
  ASSERT_EQ(call({"run", "start_time", "--out", "b"}).exit_code, 0);
  const Finished parted = call({"diff", "a/run.replay", "b/run.replay"});
  EXPECT_EQ(parted.exit_code, 1);
  EXPECT_THAT(parted.output, mentions("recorded hashes differ", "match neither"));
  EXPECT_EQ(call({"diff", "a/run.replay", "a/run.replay"}).exit_code, 0);
}

}  // namespace
}  // namespace reprise::test
