#include "match.hpp"

namespace reprise::test {
namespace {

using Rounds = Match;
using testing::ElementsAre;

struct Phases {
  std::vector<FlowPhase> seen;
};

TEST_F(Rounds, EveryPeerGoesThroughThePhasesToARankingAndBackToTheLobby) {
  flow.title = "DASH";
  flow.rounds = 2;
  flow.scoring = Scoring::place_points({5, 2});
  more = [](Game& game) {
    game.system("note", Stage::fixed, [](Reader<PhaseChanged> changes, Phases& phases) {
      for (const PhaseChanged change : changes) phases.seen.push_back(change.phase);
    });
  };
  open(3);
  for (const int player : {0, 1, 2}) proceed(player);
  start();
  for (int round = 1; round <= 2; ++round) {
    reach(FlowPhase::playing);
    act(2, round - 1);
    act(1, 3);
  }
  reach(FlowPhase::lobby);
  using enum FlowPhase;
  EXPECT_THAT(world(2).resource<Phases>().seen, ElementsAre(lobby, countdown, banner, playing, round_end, scoreboard,
                                                            banner, playing, round_end, results, lobby));
  std::vector<std::string> ranking;
  for (const Seat& each : this->results(2).standings)
    ranking.push_back(fmt::format("{} {} {}", each.place, each.id.view(), each.score));
  EXPECT_THAT(ranking, ElementsAre("1 player2 10", "2 player3 4", "3 player1 2"));
  EXPECT_TRUE(state(1).results_open);
  proceed(1);
  EXPECT_FALSE(state(1).results_open);
  EXPECT_TRUE(state(2).results_open);
  EXPECT_TRUE(net(0).room.find("player2")->ready);
}

struct Level {
  u32 seed = 0;
};
struct Prize {};

TEST_F(Rounds, SetupRunsEverywhereFromOneSeedAndPopulateOnceWhoeverHosts) {
  flow.round.setup = [](World& world) { world.spawn(Level{world.random("level").bits()}); };
  flow.round.populate = [](World& world) { world.spawn(Prize{}, Networked{}); };
  more = [](Game& game) {
    replicate<Prize>(game);
    game.scene([](World& world) { world.spawn(Label{"backdrop"}); });
  };
  open(2);
  start();
  const auto level = [&](int player) {
    EXPECT_EQ(world(player).query<const Level>().count(), 1);
    EXPECT_EQ(world(player).query<const Prize>().count(), 1);
    EXPECT_TRUE(world(player).named("backdrop"));
    return world(player).get<Level>(world(player).query<const Level>().first()).seed;
  };
  const u32 first = level(0);
  act(0, 2);
  play(0.5);
  run->reload(0);
  play(3);
  EXPECT_EQ(level(0), first);
  EXPECT_EQ(level(1), first);
  EXPECT_TRUE(state(0).resumed);
  EXPECT_FALSE(state(1).resumed);
  EXPECT_EQ(runners(1), 2);
  act(0);
  reach(FlowPhase::banner);
  EXPECT_EQ(seat(0).score, 3);
  EXPECT_NE(level(0), first);
  EXPECT_EQ(level(0), level(1));
}

TEST_F(Rounds, ABodyThatIsGoneDoesNotComeBackWithAReload) {
  open(2);
  start();
  world(1).despawn(body_of(world(1), seat(1)));
  play(1);
  run->reload(1);
  play(3);
  EXPECT_EQ(runners(1), 1);
}

TEST_F(Rounds, ALateArrivalWatchesUntilTheNextRoundUnlessTheGameSaysOtherwise) {
  for (const Admit admit : {Admit::next_round, Admit::at_once, Admit::never}) {
    flow.admit = admit;
    open(1);
    start();
    run->add_player();
    play(1.5);
    EXPECT_EQ(state(1).spectating, admit != Admit::at_once);
    EXPECT_EQ(runners(1), admit == Admit::at_once ? 2 : 1);
    act(0, 3);
    reach(FlowPhase::banner);
    reach(FlowPhase::playing);
    EXPECT_EQ(state(1).spectating, admit == Admit::never);
    EXPECT_EQ(runners(0), admit == Admit::never ? 1 : 2);
  }
}

TEST_F(Rounds, ALateArrivalTakesTheSeatOfABotOnTheOtherTeamAsTheNextRoundBegins) {
  flow.roster = {.fill = 4, .teams = 2};
  open(1);
  start();
  run->add_player();
  play(1);
  ++world(0).get<Runner>(body_of(world(0), record().seat(1))).points;
  add_stat(world(0), record().seat(3), "laps");
  act(0, 3);
  reach(FlowPhase::scoreboard);
  EXPECT_FALSE(seat(1));
  reach(FlowPhase::playing);
  EXPECT_EQ(listed(record().seats, [](const Seat& each) { return each.id.view(); }), "player1, bot:1, bot:2, player2");
  EXPECT_EQ(std::tuple(seat(1).team, seat(1).score, seat(1).place, seat(1).stat("laps")), std::tuple(1, 1, 2, 0));
  EXPECT_EQ(runners(0), 4);
  EXPECT_EQ(world(0).query<const BotBrain>().count(), 2);
}

TEST_F(Rounds, OneWhoIsLetInAtOnceReplacesABotsBodyAndGetsNoneOfItsPoints) {
  flow.roster.fill = 2;
  flow.admit = Admit::at_once;
  open(1);
  start();
  world(0).get<Runner>(body_of(world(0), record().seat(1))).points = 3;
  reach(FlowPhase::banner);
  reach(FlowPhase::playing);
  ASSERT_EQ(record().seat(1).score, 3);
  run->add_player();
  play(1.5);
  EXPECT_EQ(std::pair(seat(1).index, seat(1).score), std::pair(1, 0));
  EXPECT_TRUE(owns(world(1), body_of(world(1), seat(1))));
  EXPECT_EQ(runners(0), 2);
  run->add_player();
  play(1.5);
  EXPECT_EQ(seat(2).index, 2);
}

TEST_F(Rounds, BotsThatWereAskedForKeepTheirSeatsUnderANewHost) {
  flow.roster.fill = 3;
  flow.admit = Admit::at_once;
  open(2);
  run->game(0).send(SeatBots{2});
  start();
  run->leave(0);
  play(1);
  run->add_player();
  play(1.5);
  EXPECT_EQ(std::ranges::count_if(record().seats, &Seat::is_bot), 2);
  EXPECT_TRUE(seat(2));
}

TEST_F(Rounds, OneWhoOnlyWatchedTheLastRoundHasNoShareInTheWin) {
  flow.rounds = 1;
  flow.roster = {.fill = 2, .teams = 2};
  flow.progress = {{.amount = one_for_a_win, .badge = "winner"}};
  open(1);
  start();
  run->add_player();
  play(1);
  act(0, 3);
  reach(FlowPhase::results);
  EXPECT_EQ(results(1).standings.size(), 2);
  EXPECT_EQ(seat(1).place, 0);
  EXPECT_THAT(platform_of(run->game(0)).badges(), ElementsAre("winner"));
  EXPECT_THAT(platform_of(run->game(1)).badges(), ElementsAre());
}

TEST_F(Rounds, BotsFillTheSeatsInColoursOfTheirOwnAndGoWithTheHostsRole) {
  flow.roster = {.fill = 5, .skill = 0.9f};
  open(2);
  start();
  std::set<u64> colors;
  for (const Seat& each : record().seats) colors.insert(hash_of(each.color));
  EXPECT_EQ(colors.size(), 5);
  EXPECT_EQ(world(1).query<const BotBrain>().count(), 0);
  run->leave(0);
  play(1);
  const Seat& bot = record().seat(4);
  EXPECT_EQ(bot.id, "bot:3");
  EXPECT_EQ(world(1).get<BotBrain>(body_of(world(1), bot)).profile.skill, 0.9f);
  EXPECT_EQ(record().seats.size(), 5);
  EXPECT_EQ(runners(1), 4);
  open(2, {.bots = 1});
  start();
  EXPECT_EQ(record().seats.size(), 3);
}

TEST_F(Rounds, FirstToATargetThatTheHostPickedWithNoPointForADraw) {
  flow.scoring = Scoring::first_to(5);
  flow.settings = {{"target", "First to", {1, 2, 5}, 5}};
  flow.round.settle_seconds = 2;
  open(2);
  run->game(0).send(RoomRequest::setting("target", 77));
  play(0.3);
  EXPECT_EQ(target_score(world(1)), 5);
  run->game(0).send(RoomRequest::setting("target", 1));
  start();
  act(0, 3);
  act(1, 3);
  reach(FlowPhase::scoreboard);
  EXPECT_EQ(seat(0).score + seat(1).score, 0);
  reach(FlowPhase::playing);
  act(1, 3);
  reach(FlowPhase::results);
  EXPECT_EQ(results().standings[0].id, "player2");
}

TEST_F(Rounds, TeamsScoreTogetherAndATieGoesToOvertime) {
  flow.rounds = 1;
  flow.roster.teams = 2;
  flow.round = {.spawn = spawn_runner, .score = points_of, .seconds = 4, .overtime_seconds = 30};
  open(4);
  start();
  EXPECT_NEAR(state(3).seconds_left, 3.8, 0.15);
  for (const int player : {0, 1, 2, 3}) act(player);
  play(5);
  EXPECT_TRUE(record().overtime);
  EXPECT_EQ(state(0).phase, FlowPhase::playing);
  act(3);
  reach(FlowPhase::results, 1);
  for (const Seat& each : results().standings) {
    const bool with_winner = each.team == seat(3).team;
    EXPECT_EQ(each.score, with_winner ? 3 : 2);
    EXPECT_EQ(each.place, with_winner ? 1 : 2);
    EXPECT_EQ(each.color == seat(3).color, with_winner);
  }
}

TEST_F(Rounds, APauseHoldsTheDeadlineAndThePlay) {
  flow.round.seconds = 3;
  flow.room.min_players = 2;
  open(2);
  start();
  run->drop(1, 10);
  play(1);
  EXPECT_FALSE(is_live(world(0)));
  play(10);
  EXPECT_TRUE(is_live(world(1)));
  EXPECT_NEAR(state(0).seconds_left, 1.8, 0.25);
}

TEST_F(Rounds, StatsGiveAwardsAndProgressCountsOnceAMatchThroughAReload) {
  flow.rounds = 1;
  flow.room.ranked = true;
  flow.awards = {Award::most("Most laps", "laps"), Award::least("Least speed", "speed"), Award::most("Unwon", "none")};
  flow.progress = {{.amount = one_for_a_win, .total = "wins", .board = "wins", .badge = "first-win"}};
  open(2);
  start();
  for (const float value : {2.f, 1.f}) {
    add_stat(world(1), seat(1), "laps", value);
    raise_stat(world(1), seat(1), "speed", value);
    add_stat(world(1), seat(0), "laps", 50);
  }
  act(1, 3);
  reach(FlowPhase::lobby);
  EXPECT_EQ(to_json(results().awards),
            to_json(std::vector<AwardWon>{{"Most laps", results().standings[0].index, 3},
                                          {"Least speed", results().standings[1].index, 0}}));
  EXPECT_EQ(results().standings[0].stat("speed"), 2);
  const auto shown = [](const RankedPlayer& each) { return fmt::format("{} {}", each.place, each.profile.id.view()); };
  EXPECT_EQ(listed(run->room().ranking.players, shown), "1 player2, 2 player1");
  run->reload(1);
  play(3);
  EXPECT_EQ(platform_of(run->game(1)).leaderboard("wins").at(0).score, 1);
  EXPECT_THAT(platform_of(run->game(1)).badges(), ElementsAre("first-win"));
  EXPECT_THAT(platform_of(run->game(0)).badges(), ElementsAre());
}

TEST_F(Rounds, EveryWorldStartsEachRoundFromTheSameSeedOnEveryPeer) {
  flow.round.setup = [](World& world) { world.spawn(Level{world.sibling("side").random("level").bits()}); };
  more = [](Game& game) { game.add_world("side"); };
  const auto level = [&](int player) {
    return world(player).get<Level>(world(player).query<const Level>().first()).seed;
  };
  open(2);
  start();
  const u32 first = level(0);
  EXPECT_EQ(level(1), first);
  act(0, 3);
  reach(FlowPhase::banner);
  run->reload(1, 0.1);
  play(1);
  EXPECT_NE(level(0), first);
  EXPECT_EQ(level(1), level(0));
}

TEST_F(Rounds, PeersShareTheWorldsStreamsButNotTheirSecrets) {
  open(3);
  start();
  EXPECT_EQ(world(1).random("dice").bits(), world(2).random("dice").bits());
  EXPECT_NE(secret_random(world(1)).bits(), secret_random(world(2)).bits());
}

TEST_F(Rounds, ASimulationsKindOfRoomReplacesTheGames) {
  open(2, {.room = RoomKind::open});
  EXPECT_EQ(net(1).room.options.kind, RoomKind::open);
  // In the friends' room that the game asks for, the host would have to come last.
  for (const int player : {0, 1}) proceed(player);
  EXPECT_EQ(state(1).phase, FlowPhase::countdown);
}

TEST_F(Rounds, APlayerMayCountAStatInEveryStep) {
  open(2);
  start();
  for (int step = 0; step < 120; ++step, run->tick()) add_stat(world(1), seat(1), "steps");
  play(0.4);
  EXPECT_EQ(seat(1).stat("steps"), 120);
}

TEST_F(Rounds, NoBodyIsSpawnedIntoASceneThatWasNeverSetUp) {
  flow.admit = Admit::at_once;
  open(1);
  start();
  world(0).resource<MatchRecord>().seed = 0;
  run->add_player();
  play(2);
  EXPECT_TRUE(seat(1).in_round);
  EXPECT_FALSE(body_of(world(1), seat(1)));
}

TEST_F(Rounds, APlayerWithNoInputIsIdleUntilTheyActAgain) {
  flow.timing.idle = 5;
  open(2);
  play(6);
  proceed(0);
  reach(FlowPhase::playing);
  EXPECT_TRUE(state(1).spectating);
  EXPECT_TRUE(seat(0).present);
  play(6);
  EXPECT_FALSE(seat(0).present);
  act(0);
  EXPECT_TRUE(seat(0).present);
}

TEST_F(Rounds, BotsPlayBehindTheTitleAndPlayersMoveAboutTheLobby) {
  flow.title = "DASH";
  flow.attract = true;
  flow.roster.fill = 3;
  flow.round.seconds = 1;
  flow.lobby.spawn = spawn_runner;
  open(2);
  play(5);
  EXPECT_EQ(state(1).phase, FlowPhase::title);
  EXPECT_GE(record().round, 3);
  EXPECT_EQ(runners(1), 3);
  proceed(1);
  play(0.5);
  act(1);
  EXPECT_EQ(runners(0), 1);
  EXPECT_EQ(points_of(world(0), record().seat(0)), 1);
  EXPECT_EQ(run->room().view.match.phase, MatchPhase::lobby);
}

TEST_F(Rounds, TheHostCanCutAPhaseARoundOrTheMatchShort) {
  flow.timing.round_end = 100;
  open(2);
  start();
  end_round(world(1));
  play(0.3);
  EXPECT_EQ(state(1).phase, FlowPhase::playing);
  end_round(world(0));
  skip_phase(world(0));
  reach(FlowPhase::scoreboard, 0.1);
  reach(FlowPhase::playing, 3);
  act(1);
  end_match(world(0));
  reach(FlowPhase::results, 1);
  EXPECT_EQ(results(1).standings[0].score, 1);
}

TEST_F(Rounds, AMatchHoldsSeventyTwoSeats) {
  flow.roster.fill = 72;
  flow.room.countdown_seconds = 0;
  flow.round = {};
  open(1);
  proceed(0);
  EXPECT_EQ(record().seats.size(), 72);
}

TEST(FlowMistakes, SayWhatToChange) {
  EXPECT_THAT([] { Game().use(Flow{.settings = {{"laps"}}}); }, refuses_with("'laps' has no options"));
  EXPECT_THAT([] { Game().use(Flow{.attract = true}); }, refuses_with("roster.fill"));
  EXPECT_THAT([] { Game().use(Flow{.roster = {.fill = 73}}); }, refuses_with("72 seats"));
  Game game;
  game.use(Flow{});
  EXPECT_THAT([&] { std::ignore = match_setting(game.world(), "laps"); }, refuses_with("no setting 'laps'"));
}

}  // namespace
}  // namespace reprise::test
