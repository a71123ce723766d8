#include "calls.hpp"
#include "corridor.hpp"

namespace reprise::test {
namespace {

using Batch = LabCalls;

TEST_F(Batch, CountsOutcomesAndSpreadsTheSameOnAnyNumberOfThreads) {
  const Lab lab = corridor_with_bot(Flaw::deadly_pit);
  const Answer answer = call(lab, {"batch", "--seeds", "3-42", "--json", "--threads", "1"});
  EXPECT_EQ(answer.exit_code, 0);
  EXPECT_EQ(call(lab, {"batch", "--seeds", "3-42", "--json", "--threads", "5"}).output, answer.output);

  const auto json = answer.json();
  int won = 0;
  double steps = 0;
  for (const auto& run : json.at("seeds")) {
    won += run.at("outcome") == "won" ? 1 : 0;
    steps += run.at("steps").get<double>();
  }
  EXPECT_THAT(won, testing::AllOf(testing::Gt(5), testing::Lt(35)));
  EXPECT_EQ(json.at("seeds").at(0).at("seed"), 3);
  EXPECT_EQ(json.at("outcomes").at("won"), won);
  EXPECT_EQ(json.at("outcomes").at("lost"), 40 - won);
  EXPECT_DOUBLE_EQ(json.at("win_rate"), won / 40.0);
  EXPECT_DOUBLE_EQ(json.at("steps").at("mean"), steps / 40);
  EXPECT_EQ(json.at("statistics").at("place").at("max"), 200);
  EXPECT_GE(json.at("statistics").at("place").at("min"), 60);
}

TEST_F(Batch, PrintsATableAndTakesSettings) {
  EXPECT_THAT(call(corridor_with_bot(), {"batch", "--seeds", "1-4", "--set", "length=25"}).output,
              mentions("4 runs: 4 won, 0 lost", "Win rate 100.0%", "median", "place      25.00       0.00"));
}

TEST_F(Batch, NamesEachSeedThatHasAFault) {
  const Answer answer = call(corridor_with_bot(Flaw::overspends), {"batch", "--seeds", "1-20"});
  EXPECT_EQ(answer.exit_code, 1);
  EXPECT_THAT(answer.output, mentions("Seed ", "broken invariant: coins are never owed"));
  const auto json = call(corridor_with_bot(Flaw::overspends), {"batch", "--seeds", "1-20", "--json"}).json();
  const double won = json.at("outcomes").at("won"), faults = json.at("outcomes").at("fault");
  ASSERT_GT(won, 0);
  EXPECT_DOUBLE_EQ(json.at("win_rate"), won / (20 - faults));
}

TEST_F(Batch, RefusesAGameWithNoBot) {
  const Answer answer = call(corridor(), {"batch"});
  EXPECT_EQ(answer.exit_code, 2);
  EXPECT_THAT(answer.errors, mentions("Give the Program a bot"));
}

}  // namespace
}  // namespace reprise::test
