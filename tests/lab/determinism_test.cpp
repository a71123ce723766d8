#include <gmock/gmock.h>

#include "lab/rules_lab.hpp"
#include "lab/scenario/running.hpp"
#include "lab/verify/verify.hpp"
#include "support/refusal.hpp"

namespace reprise::test {
namespace {

lab::ScenarioResult play_rule(const Lab& rules, std::string_view id) {
  return lab::run_scenario(rules, lab::start_of(lab::scenario_named(rules, id)), {});
}

std::vector<std::string> rule_ids() {
  std::vector<std::string> ids;
  for (const Scenario& each : rules_lab().scenarios) ids.push_back(each.id);
  return ids;
}

using Determinism = testing::TestWithParam<std::string>;
INSTANTIATE_TEST_SUITE_P(Rule, Determinism, testing::ValuesIn(rule_ids()), [](const auto& run) { return run.param; });

TEST_P(Determinism, HoldsAndVerifies) {
  const Lab rules = rules_lab();
  const lab::ScenarioResult result = play_rule(rules, GetParam());
  for (const Failure& failure : result.failures) ADD_FAILURE() << failure.message;
  const lab::Finding finding = lab::verify(rules, Replay(result.replay));
  EXPECT_TRUE(finding.same) << finding.message;
  EXPECT_EQ(finding.step, result.ticks);
  EXPECT_THAT(finding.errors, testing::IsEmpty());
}

TEST(OldReplay, OpensUnderNewRulesAndSaysWhatChanged) {
  const Replay replay(play_rule(rules_lab(), "replay_needs").replay);
  const Lab stormy = rules_lab("[9]");
  const Game game = lab::start_game(stormy, lab::start_of(stormy, replay));
  GameIdentity identity = replay.info().game;
  ++identity.rules_version;
  EXPECT_THAT(replay.changes(identity, game), testing::UnorderedElementsAre(mentions("version"), mentions("winds")));
  EXPECT_THAT(lab::verify(stormy, replay).message, mentions("the rules have changed"));
}

TEST(ReloadedAsset, VerifiesWhateverItsFileHoldsNow) {
  const Replay replay(play_rule(rules_lab(), "record_reload").replay);
  const lab::Finding finding = lab::verify(rules_lab("[9]"), replay);
  EXPECT_TRUE(finding.same) << finding.message;
}

TEST(Outbox, IsHeardOnceThoughVerifyRunsEachTickAgain) {
  Lab rules = rules_lab();
  const Replay replay(play_rule(rules, "outbox").replay);
  int posted = 0;
  int heard = 0;
  rules.program.define = [&, define = rules.program.define](Game& game) {
    define(game);
    game.system("report", Stage::fixed, [&](World& world, const Input& input) {
      if (!input.pressed("horn")) return;
      world.post(PressHandled{"horn"});
      ++posted;
    });
    game.on([&](const PressHandled&) { ++heard; });
  };
  EXPECT_TRUE(lab::verify(rules, replay).same);
  EXPECT_GE(posted, 2 * 3);
  EXPECT_EQ(heard, 3);
}

}  // namespace
}  // namespace reprise::test
