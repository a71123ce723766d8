#include "party.hpp"

namespace reprise::test {
namespace {

struct Deck {
  std::vector<int> cards;
  float seconds_to_deal = 0;
};
struct Grudge {
  int against = 0;
};

class Hosting : public Party {
 public:
  /// The host counts up on an entity of its own, and in secret counts down.
  void open_with_rules(int count) {
    open(count, {}, [](Game& game) {
      replicate_resource<Deck>(game, {.host_only = true});
      replicate<Grudge>(game, {.host_only = true});
      game.system("count", Stage::fixed, on_host([](Query<Badge> badges, Deck& deck, const Time& time) {
                    badges.each([](Badge& badge) { ++badge.number; });
                    deck.seconds_to_deal -= time.dt;
                  }));
    });
    world(0).spawn(Networked{}, Badge{}, Grudge{4});
    world(0).set_resource(Deck{{3, 1, 2}, 60});
    play(2);
  }
  void expect_rules_go_on_at(int peer, double seconds_of_play) {
    EXPECT_TRUE(is_host(world(peer)));
    EXPECT_NEAR(the<Badge>(peer).number / 60.0, seconds_of_play, 0.6);
    EXPECT_NEAR(world(peer).resource<Deck>().seconds_to_deal, 60 - seconds_of_play, 0.4);
    EXPECT_THAT(world(peer).resource<Deck>().cards, testing::ElementsAre(3, 1, 2));
    EXPECT_EQ(the<Grudge>(peer).against, 4);
  }
};

TEST_F(Hosting, ANewHostCarriesOnWithTheStateAndTimersThatOnlyTheHostHad) {
  open_with_rules(3);
  EXPECT_TRUE(world(1).resource<Deck>().cards.empty());
  EXPECT_FALSE(only<Grudge>(1));
  give_host(2);
  play(1);
  expect_rules_go_on_at(2, 3);
  EXPECT_FALSE(is_host(world(0)));
  EXPECT_TRUE(world(0).resource<Deck>().cards.empty());
  EXPECT_FALSE(only<Grudge>(0));
  EXPECT_NEAR(the<Badge>(0).number, the<Badge>(2).number, 8);
}

TEST_F(Hosting, AHostThatDropsStopsAtOnceAndComesBackAsAPlayer) {
  open_with_rules(2);
  links[0]->drop(1);
  play(1.0 / 60);
  EXPECT_FALSE(is_host(world(0)));
  EXPECT_EQ(net(0).link, LinkState::reconnecting);
  play(2);
  expect_rules_go_on_at(1, 4);
  EXPECT_NEAR(the<Badge>(0).number, the<Badge>(1).number, 8);
}

TEST_F(Hosting, AHostThatReloadsAloneGetsAllBackButWhatIsEphemeral) {
  open_with_rules(1);
  world(0).spawn(Networked{.ephemeral = true}, Transform{});
  spawn(0, Vigour{7});
  play(1);
  load(0);
  expect_rules_go_on_at(0, 3.4);
  EXPECT_EQ(the<Vigour>(0).points, 7);
  EXPECT_FALSE(only<Transform>(0));
}

TEST_F(Hosting, AHostThatDropsAloneLosesNothing) {
  open_with_rules(1);
  links[0]->drop(3);
  play(4);
  expect_rules_go_on_at(0, 3);
}

TEST_F(Hosting, APlayerWhoReloadsGetsTheirEntitiesBackAsTheHostLeftThem) {
  open(3);
  spawn(1, Transform::at(3, 4), Vigour{});
  play(1);
  the<Vigour>(0).points = 20;
  const Entity before = only<Vigour>(2);
  load(1);
  EXPECT_EQ(only<Vigour>(2), before);
  EXPECT_EQ(the<Vigour>(1).points, 20);
  the<Transform>(1).move({1, 0});
  play(0.5);
  EXPECT_NEAR(the<Transform>(2).position.x, 4, 0.01);
}

TEST_F(Hosting, AReloadedHostKeepsItsComponentsForAPlayerWhoIsAway) {
  open(2);
  spawn(1, Vigour{});
  play(0.5);
  the<Vigour>(0).points = 20;
  play(1);
  links[1]->drop(3);
  load(0);
  play(4);
  EXPECT_EQ(the<Vigour>(0).points, 20);
  expect_agreement();
}

TEST_F(Hosting, APlayersEntitiesStayWhileTheirSeatIsHeldAndGoWithIt) {
  open(2);
  spawn(1, Badge{});
  play(0.3);
  links[1]->drop(32);
  play(29);
  EXPECT_TRUE(only<Badge>(0));
  play(2);
  EXPECT_FALSE(only<Badge>(0));
  play(2);
  EXPECT_EQ(net(1).me, 3);
  EXPECT_FALSE(only<Badge>(1));
}

TEST_F(Hosting, WhoeverTakesOverAPausedMatchActsOnlyOnceItResumes) {
  open_with_rules(2);
  for (const auto& game : games) game->send(RoomRequest{.ask = Ask::ready});
  play(1);
  games[0]->send(RoomRequest{.ask = Ask::pause});
  play(0.5);
  give_host(1);
  play(5);
  EXPECT_FALSE(is_host(world(0)) || is_host(world(1)));
  games[1]->send(RoomRequest{.ask = Ask::resume});
  play(1);
  expect_rules_go_on_at(1, 4);
}

TEST_F(Hosting, ANewHostDoesNotDrawWhatTheLastOneDid) {
  open_with_rules(2);
  const u32 drawn = world(0).random("dice").bits();
  give_host(1);
  play(0.5);
  EXPECT_NE(world(1).random("dice").bits(), drawn);
}

TEST_F(Hosting, AMatchAndThenANewHostReseedEveryWorld) {
  open(2, {.room = {.countdown_seconds = 0}}, [](Game& game) { game.add_world("side"); });
  const auto draw = [&](int peer) { return games[peer]->world("side").random("dice").bits(); };
  const u32 before = draw(0);
  for (const auto& game : games) game->send(RoomRequest{.ask = Ask::ready});
  play(0.5);
  const u32 first = draw(0), second = draw(0);
  EXPECT_NE(first, before);
  EXPECT_EQ(draw(1), first);
  give_host(1);
  play(0.5);
  EXPECT_THAT(draw(1), testing::Not(testing::AnyOf(first, second)));
}

class Joining : public Party {
 public:
  void SetUp() override {
    open(0, {.auto_join = false});
    hub = std::make_unique<SimulatedRooms>(SimulatedRoomsOptions{.latency = 30, .one_room = false});
    for (int peer = 0; peer < 3; ++peer) arrive();
  }
  void ask(int peer, const RoomRequest& request, double seconds = 0.5) {
    games[peer]->send(request);
    play(seconds);
  }
  static RoomRequest join(const char* name) { return RoomRequest::join({.kind = RoomKind::named, .code = name}); }
};

TEST_F(Joining, APeerWaitsToBeAskedAndTakesNothingFromOneRoomToTheNext) {
  EXPECT_EQ(net(0).link, LinkState::connecting);
  EXPECT_EQ(net(0).stats.messages_sent, 0);
  ask(1, join("den"));
  ask(2, join("lair"));
  for (const int peer : {1, 2}) spawn(peer, Badge{peer});
  ask(0, join("den"));
  EXPECT_EQ(the<Badge>(0).number, 1);
  spawn(0, Vigour{});
  play(0.5);
  EXPECT_TRUE(only<Vigour>(1));

  ask(0, {.ask = Ask::leave});
  EXPECT_EQ(net(0).link, LinkState::left);
  EXPECT_EQ(world(0).entity_count(), 0);
  EXPECT_FALSE(only<Vigour>(1));
  links[0]->drop(0.2);
  play(0.5);
  EXPECT_EQ(net(1).room.players.size(), 1);

  ask(0, join("lair"));
  EXPECT_EQ(the<Badge>(0).number, 2);
  EXPECT_EQ(net(2).room.players.size(), 2);
  EXPECT_EQ(to_json(disagreements(world(0), world(2))), "[]");
}

TEST_F(Joining, WhoeverLeavesBeforeTheirWelcomeStaysOut) {
  ask(1, join("den"));
  ask(0, join("den"), 1.0 / 60);
  ask(0, {.ask = Ask::leave});
  EXPECT_EQ(net(0).link, LinkState::left);
  EXPECT_EQ(net(1).room.players.size(), 1);
}

TEST_F(Hosting, ADropInTheMiddleOfALongLedgerIsMadeGood) {
#ifdef REPRISE_SANITIZED
  GTEST_SKIP() << "It takes twenty seconds under the sanitizers. The release build runs this.";
#endif
  open(1);
  for (int made = 0; made < 6000; ++made) world(0).spawn(Networked{}, Badge{made, "a motto"});
  play(4);
  const int late = arrive();
  ASSERT_FALSE(net(late).synced);
  links[late]->drop(0.5);
  play(8);
  EXPECT_EQ(world(late).entity_count(), 6000);
}

TEST_F(Hosting, ARoomsMakerFindsItAgainAfterLosingTheirSeat) {
  open(0, {.room = {.kind = RoomKind::friends}});
  hub = std::make_unique<SimulatedRooms>(SimulatedRoomsOptions{.one_room = false});
  arrive();
  hub->rooms().join({"friend"}, net(0).room.options);
  links[0]->drop(31);
  play(32);
  EXPECT_NE(net(0).room.find("friend"), nullptr);
}

TEST_F(Hosting, PlayersCannotFillTheHostsLedger) {
#ifdef REPRISE_SANITIZED
  GTEST_SKIP() << "Filling the ledger takes two minutes under the sanitizers. The release build runs this.";
#endif
  open(3);
  for (int made = 0; made < 20'000; ++made) spawn(1 + made % 2);
  world(0).spawn(Networked{}, Badge{7});
  play(3);
  EXPECT_GT(refused(0, Refusal::too_large), 0);
  EXPECT_EQ(the<Badge>(2).number, 7);
}

TEST_F(Hosting, AFrozenWorldStillAnswersNewcomers) {
  open_with_rules(1);
  world(0).set_time_scale(0);
  EXPECT_EQ(the<Badge>(arrive()).number, the<Badge>(0).number);
}

}  // namespace
}  // namespace reprise::test
