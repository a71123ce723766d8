#include "calls.hpp"
#include "corridor.hpp"
#include "lab/explore/dead_end.hpp"
#include "lab/explore/search.hpp"
#include "lab/games.hpp"

namespace reprise::test {
namespace {

class Explore : public LabCalls {
 protected:
  static Game game_after(const Lab& lab, const std::string& replay) {
    Game game = lab::start_game(lab, {});
    for (const Record& record : lab::records_of(lab, lab::load_replay(lab, replay))) game.tick(record);
    return game;
  }

  /// The one fault that there should be.
  [[nodiscard]] nlohmann::ordered_json fault_in(const Lab& lab) const {
    const Answer answer = explore(lab, 40'000);
    EXPECT_EQ(answer.exit_code, 1);
    EXPECT_EQ(answer.json().at("faults").size(), 1U) << answer.output;
    return answer.json().at("faults").at(0);
  }
};

TEST_F(Explore, ReachesAGoalWithNoBotAndSpendsExactlyItsSteps) {
  const Answer answer = explore(corridor(), 150'001);
  EXPECT_EQ(answer.exit_code, 0);
  EXPECT_EQ(answer.errors, "");
  const auto json = answer.json();
  EXPECT_EQ(json.at("steps"), 150'001);
  EXPECT_EQ(json.at("cells"), 21);
  EXPECT_EQ(json.at("goals").dump(), R"({"exit":true})");
  EXPECT_EQ(json.at("faults").dump(), "[]");
  EXPECT_TRUE(is_at_exit(game_after(corridor(), json.at("goal_replays").at("exit")).world()));
  EXPECT_EQ(folder_.read("out/coverage.png").substr(1, 3), "PNG");
}

TEST_F(Explore, CancelsHoldsToo) {
  Lab lab = corridor();
  lab.program.define = [define = lab.program.define](Game& game) {
    define(game);
    game.system("charge", Stage::fixed, [](const Input& input) {
      if (input.cancelled("jump")) fail("The charge is stuck.");
    });
  };
  EXPECT_THAT(fault_in(lab).dump(), mentions("The charge is stuck."));
}

TEST_F(Explore, NeverWorksAnActionThatItIsToLeaveAlone) {
  Lab lab = corridor(Flaw::overspends);
  lab.playtest.leaves_alone = {"jump"};
  EXPECT_EQ(explore(lab, 40'000).json().at("faults").dump(), "[]");
  lab.playtest.leaves_alone = {"jmup"};
  EXPECT_THAT(explore(lab, 100).errors, mentions("jmup"));
}

TEST_F(Explore, ARoundIsAsLongAsThePlaytestSays) {
  // One round of all 64 forks, in which nobody can walk past the third cell.
  constexpr int steps = 64 * 24;
  Lab lab = corridor_with_bot();
  EXPECT_GT(explore(lab, steps).json().at("cells"), 3);
  lab.playtest.round_steps = 24;
  const auto json = explore(lab, steps).json();
  EXPECT_EQ(json.at("steps"), steps);
  EXPECT_EQ(json.at("cells"), 3);
  lab.playtest.round_steps = 0;
  EXPECT_THAT(explore(lab, 100).errors, mentions("round_steps is 0"));
}

TEST_F(Explore, LeavesAGoalsReplayWholeWhenAsked) {
  const auto length = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"explore", "--steps", "60000", "--out", path("out"), "--json"});
    return game_after(corridor(), call(corridor(), words).json().at("goal_replays").at("exit")).ticks();
  };
  EXPECT_GT(length({"--whole-goals"}), length({}));
}

TEST_F(Explore, SaysWhenAGoalWasNotReached) {
  EXPECT_EQ(explore(corridor(), 100).json().at("goals").dump(), R"({"exit":false})");
  EXPECT_THAT(call(corridor(), {"explore", "--steps", "0", "--out", path("out")}).output,
              mentions("Goal 'exit': not reached", "No faults.", "coverage.png"));
}

TEST_F(Explore, SaysWhatWouldTakeItFurther) {
  const std::vector<std::string> briefly{"explore", "--steps", "100", "--out", path("out")};
  EXPECT_THAT(call(corridor(), briefly).output, mentions("There is no bot", "give the Program one"));
  const Answer with_bot = call(corridor_with_bot(), briefly);
  EXPECT_THAT(with_bot.output, testing::Not(mentions("no bot")));
  EXPECT_EQ(with_bot.errors, "");

  Lab stuck = corridor();
  stuck.playtest.leaves_alone = {"walk"};
  EXPECT_THAT(call(stuck, briefly).errors, mentions("never left the ground that it began on", "--set"));
}

TEST_F(Explore, AWrongCallKeepsTheLastFindings) {
  const std::string replay = fault_in(corridor(Flaw::overspends)).at("replay");
  EXPECT_EQ(call(corridor(), {"explore", "--set", "typo=1", "--out", path("out")}).exit_code, 2);
  EXPECT_TRUE(std::filesystem::exists(replay));
}

TEST_F(Explore, CountsTheStallsThatItHadNoStepsToTry) {
  Lab lab = corridor(Flaw::pit);
  lab.playtest.dead_end_steps = 1'000'000;
  const auto json = explore(lab, 200'000).json();
  EXPECT_EQ(json.at("stalls_tried"), 0);
  EXPECT_GT(json.at("stalls_untried"), 0);
}

TEST_F(Explore, ShrinksABrokenInvariantToTheShortestReplay) {
  const Lab lab = corridor(Flaw::overspends);
  const auto fault = fault_in(lab);
  EXPECT_EQ(fault.at("what"), "broken invariant: coins are never owed");
  EXPECT_THAT(fault.at("steps").get<int>(), testing::AllOf(testing::Ge(60), testing::Le(65)));
  EXPECT_EQ(walker_of(game_after(lab, fault.at("replay")).world()).coins, -1);
}

TEST_F(Explore, ReportsASystemThatThrowsOnceWhateverNumbersItNames) {
  const Lab lab = corridor(Flaw::throws);
  const auto fault = fault_in(lab);
  const std::string what = fault.at("what");
  EXPECT_THAT(what, mentions("'walk'", "The floor gave way"));
  EXPECT_THAT([&] { game_after(lab, fault.at("replay")); }, refuses_with(what.c_str()));
}

TEST_F(Explore, FindsTheStepThatMakesANan) {
  const Lab lab = corridor(Flaw::nan);
  const auto fault = fault_in(lab);
  EXPECT_THAT(fault.at("what").get<std::string>(), mentions("balance", "NaN"));
  EXPECT_LE(fault.at("steps"), 65);
  EXPECT_TRUE(std::isnan(walker_of(game_after(lab, fault.at("replay")).world()).balance));
}

TEST_F(Explore, ReportsABotThatThrows) {
  Lab lab = corridor();
  lab.program.bot = [](const World& world, Controls& controls, Random&) {
    if (walker_of(world).place >= 30) fail("It is lost.");
    controls.set_value("walk", 1);
  };
  const auto fault = fault_in(lab);
  EXPECT_EQ(fault.at("what"), "the bot: It is lost.");
  EXPECT_GE(walker_of(game_after(lab, fault.at("replay")).world()).place, 30);
}

TEST_F(Explore, FindsADeadEndAndShrinksTheWayIn) {
  const Lab lab = corridor(Flaw::pit);
  const auto faults = explore(lab, 200'000).json().at("faults");
  ASSERT_FALSE(faults.empty());
  for (const auto& fault : faults) {
    EXPECT_THAT(fault.at("what").get<std::string>(), mentions("dead end", "8000 steps"));
    EXPECT_LE(fault.at("steps"), 100);
    EXPECT_TRUE(walker_of(game_after(lab, fault.at("replay")).world()).fallen);
  }
}

TEST_F(Explore, ALossIsNoDeadEnd) { EXPECT_EQ(explore(corridor(Flaw::deadly_pit), 200'000).exit_code, 0); }

TEST_F(Explore, AGoalThatIsOnlyFarAwayIsNoDeadEnd) {
  const Lab far = corridor_with_bot(), shut = corridor_with_bot(Flaw::shut_exit);
  EXPECT_FALSE(lab::explore::try_to_go_on(far, lab::start_game(far, {.settings = {{"length", "99999"}}})).is_dead_end);
  EXPECT_TRUE(lab::explore::try_to_go_on(shut, lab::start_game(shut, {})).is_dead_end);
}

TEST_F(Explore, GivesTheSameResultOnAnyNumberOfThreads) {
  const auto result_on = [&](const std::string& threads) {
    const std::string output = explore(corridor_with_bot(Flaw::pit), 150'000, threads).output;
    return output + folder_.read("out/fault-1.replay") + folder_.read("out/coverage.png");
  };
  const std::string alone = result_on("1");
  EXPECT_THAT(alone, mentions("dead end"));
  EXPECT_EQ(result_on("2"), alone);
  EXPECT_EQ(result_on("7"), alone);
}

TEST_F(Explore, StaysWithinItsMemoryAndGoesOnFindingGround) {
  const Lab lab = corridor_with_bot();
  const Game game = lab::start_game(lab, {.settings = {{"length", "99999"}}});
  constexpr std::size_t memory = 100'000;
  const auto cells_on = [&](unsigned threads) {
    lab::explore::Search search(lab, game, {.threads = threads, .memory = memory, .lanes = 8});
    std::vector<u64> keys;
    while (search.steps() < 100'000) {
      search.play_round(100'000);
      EXPECT_LE(search.archive().bytes(), memory);
    }
    EXPECT_GT(search.archive().cells().size(), 2 * search.archive().states());
    for (const auto& cell : search.archive().cells()) keys.push_back(cell.state ? cell.key : 0);
    return keys;
  };
  EXPECT_EQ(cells_on(1), cells_on(3));
}

TEST_F(Explore, LeavesNoFaultOfAnEarlierRunInItsFolder) {
  ASSERT_EQ(explore(corridor(Flaw::throws), 40'000).exit_code, 1);
  folder_.write("out/fault-of-mine.replay", "kept");
  ASSERT_EQ(explore(corridor(), 100).exit_code, 0);
  EXPECT_FALSE(folder_.has("out/fault-1.replay"));
  EXPECT_TRUE(folder_.has("out/fault-of-mine.replay"));
}

TEST_F(Explore, RefusesAGameWithNoNoveltyKeyAndAFolderThatIsAFile) {
  Lab lab = corridor();
  lab.playtest.novelty = {};
  const Answer keyless = explore(lab, 100);
  EXPECT_EQ(keyless.exit_code, 2);
  EXPECT_THAT(keyless.errors, mentions("playtest.novelty"));
  folder_.write("file", "");
  const Answer blocked = call(corridor(), {"explore", "--out", path("file")});
  EXPECT_EQ(blocked.exit_code, 2);
  EXPECT_THAT(blocked.errors, mentions(path("file").c_str()));
}

TEST(Coverage, DrawsTroddenSquaresBrighterAndRingsItsMarks) {
  lab::explore::Coverage coverage(1 << 20);
  coverage.visit({-1, 0});
  coverage.visit({1, 0}, 1000);
  const std::array marks{lab::explore::Mark{{0, 0}, "#f00"}};
  const Image image = coverage.picture(marks, true);
  const auto at = [&](int x) { return image.at(image.width / 2 + x, image.height / 2); };
  EXPECT_EQ(at(0), image.at(0, 0));
  EXPECT_EQ(at(10), Color("#f00"));
  EXPECT_GT(at(-24).g, at(0).g);
  EXPECT_GT(at(24).g, at(-24).g);
}

}  // namespace
}  // namespace reprise::test
