#include "calls.hpp"
#include "corridor.hpp"
#include "lab/commands.hpp"
#include "lab/explore/promotion.hpp"
#include "support/samples.hpp"

namespace reprise::test {
namespace {

class Promote : public LabCalls {
 protected:
  [[nodiscard]] std::string winning_replay() const {
    return explore(corridor_with_bot(), 1000).json().at("goal_replays").at("exit");
  }

  void expect_red_until_fixed(Flaw flaw, const std::string& code) const {
    const auto faults = explore(corridor(flaw), flaw == Flaw::pit ? 200'000 : 40'000).json().at("faults");
    const auto row = promote(corridor(flaw), faults.at(0).at("replay"), "bug");
    EXPECT_EQ(row.at("status"), "expected_red");
    EXPECT_EQ(row.at("issue_codes"), nlohmann::ordered_json::array({code}));
    std::filesystem::remove_all(path("out"));
    const Answer broken = call(corridor(flaw), {"run", "bug"});
    EXPECT_EQ(broken.exit_code, 1);
    EXPECT_THAT(broken.output + broken.errors, mentions(code.c_str()));
    EXPECT_EQ(call(corridor(), {"run", "bug"}).exit_code, 0);
  }

  /// It ends with a jump where the flaws lie in wait.
  [[nodiscard]] std::string faulty_replay() const {
    return explore(corridor(Flaw::throws), 40'000).json().at("faults").at(0).at("replay");
  }

  void give_the_watchdog(double seconds) const {
    folder_.write("gate.json",
                  fmt::format(R"({{"version": 1, "defaults": {{"timeout_seconds": {}}}, "scenarios": []}})", seconds));
  }

  [[nodiscard]] std::string verdict(const Lab& lab, const std::string& timeout = "120") const {
    const Answer answer = call(lab, {"gate", "--out", path("gated"), "--timeout", timeout, "--json"});
    return fmt::format("{} {}", answer.exit_code, answer.json().at("scenarios").at(0).at("verdict").get<std::string>());
  }
};

Script walk_ten_steps(Drive& drive) {
  drive.controls().set_value("walk", 1);
  co_await drive.ticks(10);
}

TEST_F(Promote, ABrokenInvariantIsRedUntilItIsFixed) { expect_red_until_fixed(Flaw::overspends, "invariant_broken"); }
TEST_F(Promote, AnErrorIsRedUntilItIsFixed) { expect_red_until_fixed(Flaw::throws, "error"); }
TEST_F(Promote, ANanIsRedUntilItIsFixed) { expect_red_until_fixed(Flaw::nan, "error"); }
TEST_F(Promote, ADeadEndIsRedUntilItIsFixed) { expect_red_until_fixed(Flaw::pit, "dead_end"); }

TEST_F(Promote, TheGateFollowsABugFromRedThroughFixedToGreen) {
  Lab broken = corridor(Flaw::overspends);
  broken.probes = {resource_probe<Walker>("coins", "coins")};
  auto row = promote(broken, faulty_replay(), "bug");
  EXPECT_EQ(verdict(broken), "0 RED(known)");
  EXPECT_THAT(folder_.read("gated/index.html"), testing::Not(mentions("allowed: 1")));
  EXPECT_EQ(verdict(corridor()), "4 FIXED");
  EXPECT_THAT(call(corridor(), {"gate", "--out", path("gated")}).output, mentions("remove its issue_codes"));
  row["status"] = "required_green";
  row.erase("issue_codes");
  folder_.write("gate.json", fmt::format(R"({{"version": 1, "scenarios": [{}]}})", row.dump()));
  EXPECT_EQ(verdict(corridor()), "0 PASS");
  EXPECT_THAT(
      call(corridor(), {"gate", "--out", path("gated"), "--baseline", path("gated"), "--scenario", "bug"}).errors,
      mentions("replace the whole baseline"));
}

TEST_F(Promote, ABugInARunThatWasWonIsFixedEvenIfTheFixLosesIt) {
  Lab broken = corridor();
  broken.playtest.invariants = {{"it keeps off 50", [](const World& world) { return walker_of(world).place != 50; }}};
  ASSERT_EQ(promote(broken, winning_replay(), "bug").at("status"), "expected_red");
  Lab fixed = corridor(Flaw::shut_exit);
  fixed.playtest.dead_end_steps = 0;
  EXPECT_EQ(verdict(fixed), "4 FIXED");
}

TEST_F(Promote, SaysWhenTheReplayNoLongerPlaysAsRecorded) {
  const std::string replay = winning_replay();
  EXPECT_THAT(call(corridor(Flaw::shut_exit), {"promote", replay, "changed"}).errors, mentions("diverges at step"));
  EXPECT_EQ(call(corridor(), {"promote", replay, "same"}).errors, "");
}

TEST_F(Promote, TheGatesReplayOfADeadEndIsADeadEndToo) {
  const Lab lab = corridor(Flaw::pit);
  ASSERT_EQ(promote(lab, explore(lab, 200'000).json().at("faults").at(0).at("replay"), "bug").at("status"),
            "expected_red");
  call(lab, {"run", "bug", "--out", path("again")});
  EXPECT_EQ(promote(lab, path("again/run.replay"), "twice").at("status"), "expected_red");
}

TEST_F(Promote, ADeadEndStaysRedUntilAGoalIsReachedFromIt) {
  const auto faults = explore(corridor(Flaw::pit), 200'000).json().at("faults");
  ASSERT_EQ(promote(corridor(Flaw::pit), faults.at(0).at("replay"), "bug").at("status"), "expected_red");
  // Neither is a dead end to `explore`: one can be lost and begun again, and the other has no end of new ground.
  EXPECT_EQ(verdict(corridor(Flaw::deadly_pit)), "0 RED(known)");
  Lab restless = corridor(Flaw::pit);
  restless.program.define = [define = restless.program.define](Game& game) {
    define(game);
    game.system("earn", Stage::fixed, [](Walker& walker) { ++walker.coins; });
  };
  restless.playtest.novelty = [](const World& world) { return walker_of(world).coins / 64; };
  EXPECT_EQ(verdict(restless), "0 RED(known)");
  EXPECT_EQ(verdict(corridor()), "4 FIXED");
}

TEST_F(Promote, ACrashIsRedUntilItIsFixed) {
  const auto row = promote(corridor(Flaw::crashes), faulty_replay(), "bug");
  EXPECT_EQ(row.at("issue_codes").dump(), R"(["crash"])");
  EXPECT_EQ(verdict(corridor(Flaw::crashes)), "0 RED(known)");
  EXPECT_EQ(verdict(corridor()), "4 FIXED");
}

TEST_F(Promote, AHangIsRedUntilItIsFixed) {
  give_the_watchdog(2);
  const auto row = promote(corridor(Flaw::hangs), faulty_replay(), "bug");
  EXPECT_EQ(row.at("issue_codes").dump(), R"(["hang"])");
  EXPECT_EQ(verdict(corridor(Flaw::hangs), "2"), "0 RED(known)");
  EXPECT_EQ(verdict(corridor()), "4 FIXED");
}

TEST_F(Promote, AReplayThatIsOnlySlowIsNotTakenForAHang) {
  const std::string replay = winning_replay();
  give_the_watchdog(1);
  Lab slow = corridor();
  slow.playtest.invariants.push_back({"dawdles", [](const World&) {
                                        usleep(20'000);
                                        return true;
                                      }});
  const Answer answer = call(slow, {"promote", replay, "win"});
  EXPECT_EQ(answer.exit_code, 2);
  EXPECT_THAT(answer.errors, mentions("goal-1.replay", "still playing", "timeout_seconds"));
  EXPECT_FALSE(folder_.has("scenarios"));
}

TEST_F(Promote, AWinIsGreenUntilItsGoalIsMissed) {
  EXPECT_EQ(promote(corridor(), winning_replay(), "win").at("status"), "required_green");
  EXPECT_THAT(call(corridor(), {"list"}).output, mentions("win", "reaches 'exit'"));
  EXPECT_EQ(call(corridor(), {"run", "win"}).exit_code, 0);
  const Answer shut = call(corridor(Flaw::shut_exit), {"run", "win"});
  EXPECT_EQ(shut.exit_code, 1);
  EXPECT_THAT(shut.output + shut.errors, mentions("goal_missed"));
}

TEST_F(Promote, ALostReplayDoesntPassForTheKnownError) {
  const auto faults = explore(corridor(Flaw::throws), 40'000).json().at("faults");
  ASSERT_EQ(promote(corridor(Flaw::throws), faults.at(0).at("replay"), "bug").at("status"), "expected_red");
  ASSERT_TRUE(std::filesystem::remove(path("scenarios/promoted/bug.replay")));
  EXPECT_THAT(call(corridor(Flaw::throws), {"run", "bug"}).output, mentions("replay_unreadable"));
}

TEST_F(Promote, OutlivesAChangeToEveryHash) {
  ASSERT_EQ(promote(corridor(), winning_replay(), "win").at("status"), "required_green");
  Lab richer = corridor();
  richer.program.define = [define = richer.program.define](Game& game) {
    define(game);
    game.system("earn", Stage::fixed, [](Walker& walker) { ++walker.coins; });
  };
  EXPECT_EQ(call(richer, {"run", "win"}).exit_code, 0);
}

/// The sample was promoted from its scenario, so that stays as it is.
Lab corridor_with_head_start(Flaw flaw = Flaw::none) {
  Lab lab = corridor(flaw);
  lab.scenarios.push_back(
      {.id = "head_start",
       .claim = "It walks.",
       .settings = {{"length", "150"}},
       .knobs = {{"from", 0, 0, 200}},
       .scene = [](World& world, const Knobs& knobs) { world.resource<Walker>().place = knobs["from"]; },
       .drive = walk_ten_steps});
  return lab;
}

TEST_F(Promote, KeepsAScenariosSceneAndKnobs) {
  const Lab lab = corridor_with_head_start();
  ASSERT_EQ(call(lab, {"run", "head_start", "--knob", "from=145", "--out", path("run")}).exit_code, 0);
  EXPECT_EQ(promote(lab, path("run/run.replay"), "last_steps").at("status"), "required_green");
  EXPECT_THAT(folder_.read("gate.json"), mentions(R"({"id": "head_start", "status": "required_green")"));
  EXPECT_EQ(call(lab, {"run", "last_steps"}).exit_code, 0);
  EXPECT_EQ(call(lab, {"run", "last_steps", "--knob", "from=0"}).exit_code, 1);
}

TEST_F(Promote, TheSampleOfVersionOneStillMakesItsScenario) {
  Lab lab = corridor_with_head_start();
  ASSERT_EQ(call(lab, {"run", "head_start", "--out", path("run")}).exit_code, 0);
  folder_.write("scenarios/promoted/old.replay", folder_.read("run/run.replay"));
  folder_.write("scenarios/promoted/old.json", stored_sample("lab_explore/version_1.promotion"));
  EXPECT_EQ(call(lab, {"run", "old"}).exit_code, 0);
  EXPECT_THAT(call(corridor_with_head_start(Flaw::shut_exit), {"run", "old"}).output, mentions("goal_missed"));

  lab.folder = folder_.path.string();
  const Scenario old = lab::promoted_scenarios(lab).at(0);
  EXPECT_EQ(old.claim, "A recorded run plays with no fault, and reaches 'exit'.");
  EXPECT_THAT(old.settings, testing::ElementsAre(Setting{"length", "150"}));
  EXPECT_THAT(old.knobs, testing::ElementsAre(testing::FieldsAre("from", 145, 0, 200)));
}

using DISABLED_LimitsOfPromotions = LabCalls;

TEST_F(DISABLED_LimitsOfPromotions, WhateverIsWrittenCanBeRead) {
  lab::explore::Promotion promotion{.id = "rich", .claim = "It is rich.", .settings = {{"save.Hoard", ""}}};
  std::string& save = promotion.settings[0].value;
  save.resize((std::size_t{64} << 20) - lab::explore::promotion_json(promotion).size(), 'x');
  folder_.write("scenarios/promoted/rich.json", lab::explore::promotion_json(promotion));
  EXPECT_THAT(call(corridor(), {"list"}).output, mentions("rich"));
  save += 'x';
  EXPECT_THAT([&] { lab::explore::promotion_json(promotion); }, refuses_with<BadInput>("over 64 MiB", "smaller saves"));
}

TEST_F(Promote, KeepsTheRestOfTheManifestAsItWas) {
  const std::string before = R"({
  "version": 1,
  "scenarios": [
    {"status": "required_green", "id": "old", "notes": "a, b: c"})";
  const std::string after = R"(
  ],
  "defaults": {"repeats": 2, "fps": [30, 60]}
}
)";
  folder_.write("gate.json", before + after);
  ASSERT_EQ(call(corridor(), {"promote", winning_replay(), "new", "--claim", "It can be won."}).exit_code, 0);
  EXPECT_EQ(folder_.read("gate.json"), before + R"(,
    {"id": "new", "status": "required_green", "gate": "regressions", "notes": "Promoted from goal-1.replay.", )" +
                                           R"("issue_codes": []})" + after);
  EXPECT_THAT(call(corridor(), {"list"}).output, mentions("It can be won."));
}

TEST_F(Promote, RefusesBadInputAndWritesNothing) {
  const std::string replay = winning_replay();
  const auto expect_refused = [&](const std::string& from, const std::string& id, const std::string& words) {
    const std::string manifest = folder_.read("gate.json");
    const Answer answer = call(corridor(), {"promote", from, id});
    EXPECT_EQ(answer.exit_code, 2);
    EXPECT_THAT(answer.errors, mentions(words.c_str()));
    EXPECT_EQ(folder_.read("gate.json"), manifest);
    EXPECT_FALSE(folder_.has("scenarios"));
  };
  folder_.write("gate.json", R"({"version": 1, "scenarios": [{"id": "old"}]})");
  expect_refused(replay, "old", "is taken");
  expect_refused(replay, "../up", "letters, digits");
  expect_refused(path("gate.json"), "new", "can't be played");
  folder_.write("gate.json", "{");
  expect_refused(replay, "new", "gate.json");
  const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
  folder_.write("gate.json", R"({"version": 1, "scenarios": )" + deep + "}");
  expect_refused(replay, "new", "16 levels");
}

TEST_F(Promote, TakesBackWhatItWroteWhenAWriteFails) {
  const std::string replay = winning_replay();
  Lab lab = corridor();
  // The manifest's place is taken after it has been looked for, and before it is written.
  lab.playtest.invariants.push_back({"blocks", [&](const World&) {
                                       std::filesystem::create_directories(path("gate.json/inner"));
                                       return true;
                                     }});
  EXPECT_EQ(call(lab, {"promote", replay, "win"}).exit_code, 2);
  EXPECT_TRUE(std::filesystem::is_empty(path("scenarios/promoted")));
}

TEST_F(Promote, ListingOpensNoReplayAndNamesADamagedFile) {
  EXPECT_EQ(call(corridor(), {"list"}).errors, "");
  ASSERT_EQ(promote(corridor(), winning_replay(), "win").at("id"), "win");
  folder_.write("scenarios/promoted/win.replay", "damaged");
  EXPECT_EQ(call(corridor(), {"list"}).exit_code, 0);
  EXPECT_EQ(call(corridor(), {"run", "win"}).exit_code, 1);
  folder_.write("scenarios/promoted/win.json", R"({"version": 2})");
  const Answer answer = call(corridor(), {"list"});
  EXPECT_EQ(answer.exit_code, 2);
  EXPECT_THAT(answer.errors, mentions("win.json", "version"));
}

}  // namespace
}  // namespace reprise::test
