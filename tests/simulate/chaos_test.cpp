#include <gmock/gmock.h>

#include <reprise/replay.hpp>
#include <reprise/simulate.hpp>

#include "games.hpp"
#include "support/refusal.hpp"

namespace reprise::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// For each shape. REPRISE_MATCHES=1000 hunts for longer.
int matches_to_play() {
  const char* asked = std::getenv("REPRISE_MATCHES");
#ifdef REPRISE_SANITIZED
  return asked ? std::stoi(asked) / 5 : 2;
#else
  return asked ? std::stoi(asked) / 5 : 20;
#endif
}

SimulateOptions random_match(u64 seed, int number) {
  Random random(seed);
  const int least = random.whole(0, 80);
  SimulateOptions options{
      .seed = seed, .humans = random.whole(2, 3), .latency = Latency(least, least + random.whole(0, 120))};
  // The first goes round all the kinds, and up to three more are drawn.
  options.chaos = {built_in_chaos()[number % built_in_chaos().size()]};
  for (int more = random.below(4); more > 0; --more) options.chaos.push_back(random.pick(built_in_chaos()));
  return options;
}

/// What the game's own rule says of a match that is over.
bool ended_by_its_rule(FlowShape shape, const World& world) {
  const auto& results = world.resource<MatchResults>();
  const Seat& first = results.standings[0];
  switch (shape) {
    case FlowShape::rounds:
      return first.score == 6 || first.score == 4;
    case FlowShape::turns:
      return results.standings[1].score == 0 && first.score <= 1;
    case FlowShape::drop_in:
      return first.stat("coins") >= 10;
    case FlowShape::coop:
      return results.verdict == Verdict::won;
    default:
      return first.stat("pumps") >= 40;
  }
}

class EachShape : public testing::TestWithParam<FlowShape> {};
INSTANTIATE_TEST_SUITE_P(Chaos, EachShape,
                         testing::Values(FlowShape::rounds, FlowShape::turns, FlowShape::drop_in, FlowShape::coop,
                                         FlowShape::none),
                         [](const auto& shape) { return from_json<std::string>(to_json(shape.param)); });

TEST_P(EachShape, SeededMatchesEndRankedAndInAgreement) {
  const int shape = static_cast<int>(GetParam());
  std::set<std::string> fired;
  for (int number = 0; number < matches_to_play(); ++number) {
    const SimulateOptions options = random_match(10'000 * shape + number, number + 2 * shape);
    SCOPED_TRACE(fmt::format("seed {}: {}", options.seed, listed(options.chaos, &Chaos::name)));
    Simulation run(games_of_each_shape()[shape], options);
    const SimulationReport report = run.finish();
    ASSERT_TRUE(report.ended);
    EXPECT_THAT(report.errors, IsEmpty());
    EXPECT_THAT(report.disagreements, IsEmpty());
    EXPECT_TRUE(report.agree);
    EXPECT_THAT(report.ranking, testing::IsSupersetOf({"player1", "player2"}));
    EXPECT_TRUE(std::ranges::is_sorted(report.results.standings, std::greater(), &Seat::score));
    EXPECT_TRUE(ended_by_its_rule(GetParam(), run.world(run.host()))) << to_json(report.results);
    EXPECT_FALSE(report.fired.empty());
    fired.insert(report.fired.begin(), report.fired.end());
  }
  EXPECT_GE(fired.size(), std::min<std::size_t>(matches_to_play(), built_in_chaos().size()));
}

Program balloons() { return games_of_each_shape()[static_cast<int>(FlowShape::none)]; }

TEST(Simulating, EachKindOfChaosLeavesItsMark) {
  const auto after = [](std::string_view name, const std::function<bool(Simulation&)>& mark) {
    bool seen = false;
    const SimulationReport report = simulate(balloons(), {.chaos = {chaos_named(name)}, .until = [&](Simulation& run) {
                                                            return seen = run.seconds() > 4 && mark(run);
                                                          }});
    EXPECT_TRUE(seen) << name;
    EXPECT_THAT(report.fired, ElementsAre(name));
  };
  const auto has_come_back = [](Simulation& run, bool reloaded) {
    return std::ranges::any_of(run.connected(), [&](int player) {
      const auto& net = run.world(player).resource<NetState>();
      return net.room.find(net.me)->visit == 2 && (run.world(player).time().now < 3) == reloaded;
    });
  };
  after("reload-host", [&](Simulation& run) { return has_come_back(run, true) && run.room().view.term == 2; });
  after("reload-player", [&](Simulation& run) { return has_come_back(run, true) && run.room().view.term == 1; });
  after("drop-player", [&](Simulation& run) { return has_come_back(run, false); });
  after("host-change", [](Simulation& run) { return run.room().view.host == 2; });
  after("pause-during-host-change", [](Simulation& run) {
    return run.room().view.host == 2 && run.room().view.match.pause == MatchPause::by_host;
  });
  after("late-joiner",
        [](Simulation& run) { return run.players() == 3 && run.world(2).resource<FlowState>().spectating; });
  after("host-leaves", [](Simulation& run) { return run.room().view.players.size() == 1; });
  after("garbage-messages", [](Simulation& run) {
    const Refusals& refused = run.world(0).resource<NetState>().stats.refusals;
    return refused.of(Refusal::malformed) > 0 && refused.of(Refusal::not_host) > 0 &&
           run.room().refusals.of(Refusal::too_fast) > 0;
  });
}

TEST(Simulating, APlantedDisagreementIsFoundAndNamed) {
  Program faulty = balloons();
  faulty.define = [define = faulty.define](Game& game) {
    define(game);
    game.system("tamper", Stage::fixed, [](const NetState& net, MatchRecord& record) { record.failures = net.me; })
        .every_tick();
  };
  const SimulationReport report = simulate(faulty);
  EXPECT_TRUE(report.ended);
  EXPECT_FALSE(report.agree);
  EXPECT_THAT(report.disagreements, ElementsAre(mentions("MatchRecord.failures", "player1", "player2")));
}

TEST(Simulating, TheSameSeedGivesTheSameRunAndEachPeersReplayGivesThatPeer) {
  const Program program = games_of_each_shape()[static_cast<int>(FlowShape::drop_in)];
  SimulateOptions options{
      .seed = 5, .humans = 3, .chaos = {chaos_named("reload-host"), chaos_named("drop-player")}, .records = true};
  Simulation run(program, options);
  const SimulationReport report = run.finish();
  EXPECT_EQ(to_json(simulate(program, options)), to_json(report));
  for (const int player : {0, 1, 2}) {
    const Replay replay(run.replay(player));
    Game again = make_game(program, replay.starting());
    Playback(replay, again).run_to_end();
    EXPECT_EQ(again.hash(), run.game(player).hash());
  }
  ++options.seed;
  EXPECT_NE(simulate(program, options).hash, report.hash);
}

TEST(Simulating, EveryPeerComesToTheResultsBeforeItIsHeldStill) {
  Simulation run(balloons(), {.latency = 100});
  ASSERT_TRUE(run.finish().ended);
  for (const int player : {0, 1})
    EXPECT_EQ(run.world(player).resource<FlowState>().phase, FlowPhase::results) << player;
}

TEST(Simulating, AUsersOwnChaosRunsAtItsMomentAndErrorsNameTheirPeer) {
  Program faulty = balloons();
  faulty.define = [define = faulty.define](Game& game) {
    define(game);
    game.system("fragile", Stage::fixed, [](const NetState& net) {
      if (net.link == LinkState::reconnecting) fail("Lost.");
    });
  };
  double when = 0;
  const Chaos own{
      "cut",
      [&](Simulation& run) { return when = run.world(1).resource<NetState>().match_seconds, run.drop(1, 1), true; }, 2};
  const SimulationReport report = simulate(faulty, {.matches = 2, .chaos = {chaos_named("cut", {own})}});
  EXPECT_NEAR(when, 2, 0.1);
  EXPECT_EQ(report.results.match, 2);
  EXPECT_THAT(report.errors, ElementsAre("player2: system 'fragile' in world 'main': Lost."));
}

TEST(Simulating, RefusesWhatItCannotDo) {
  EXPECT_THAT([] { chaos_named("earthquake"); }, refuses_with<BadInput>("earthquake", "host-leaves"));
  EXPECT_THAT([] { simulate({.define = [](Game&) {}}); }, refuses_with<BadInput>("no multiplayer"));
  EXPECT_THAT([] { simulate(balloons(), {.humans = 0}); }, refuses_with<BadInput>("1 to 64"));
}

TEST(Simulating, TooManyHumansForTheRoomAreRefusedAtTheFirstJoin) {
  const Program four_in_a_row = games_of_each_shape()[static_cast<int>(FlowShape::turns)];
  Simulation full(four_in_a_row, {.humans = 4}), crowded(four_in_a_row, {.humans = 5});
  full.play(0.3);
  EXPECT_EQ(full.connected().size(), 4);
  EXPECT_THAT([&] { crowded.finish(); }, refuses_with<BadInput>("holds 4 players", "4 humans or fewer"));
  EXPECT_LT(crowded.seconds(), 0.1);
}

}  // namespace
}  // namespace reprise::test
