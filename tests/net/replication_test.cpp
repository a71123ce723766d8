#include <reprise/grid.hpp>
#include <reprise/replay.hpp>

#include "party.hpp"

namespace reprise::test {
namespace {

using Replicating = Party;

TEST_F(Replicating, AnOwnerWritesItsEntityAndTheHostWritesItsOwnComponents) {
  open(3);
  const Entity hero = spawn(1, Transform{}, Vigour{80});
  play(0.5);
  EXPECT_EQ(the<Vigour>(0).points, 80);
  world(1).get<Transform>(hero).set_xy({4.004f, 2});
  the<Vigour>(0) = {40.2f, only<Vigour>(0)};
  play(0.5);
  EXPECT_NEAR(the<Transform>(2).position.x, 4, 1e-5);
  EXPECT_EQ(the<Vigour>(1).points, 40);
  EXPECT_EQ(the<Vigour>(2).last_hit_by, only<Vigour>(2));
  EXPECT_TRUE(owns(world(1), hero));
  EXPECT_FALSE(owns(world(0), only<Vigour>(0)));
  EXPECT_EQ(owner_of(world(2), only<Vigour>(2)), net(1).me);
}

TEST_F(Replicating, WritesByAnyoneElseAreUndone) {
  open(3);
  spawn(1, Badge{1}, Vigour{50});
  play(0.5);
  the<Vigour>(1).points = 100;
  the<Badge>(0).number = 9;
  world(2).despawn(only<Badge>(2));
  world(2).spawn(Networked{}, Transform{});
  play(1);
  EXPECT_EQ(the<Vigour>(1).points, 50);
  EXPECT_EQ(the<Badge>(2).number, 1);
  EXPECT_EQ(refused(2, Refusal::not_host), 1);
  expect_agreement();
}

TEST_F(Replicating, ComponentsAndEntitiesComeAndGo) {
  open(2);
  const Entity hero = spawn(1, Transform{});
  play(0.3);
  world(1).add(hero, Badge{3, "héros"});
  world(0).add(only<Transform>(0), Vigour{5});
  play(0.3);
  EXPECT_EQ(the<Badge>(0).motto, "héros");
  EXPECT_EQ(the<Vigour>(1).points, 5);
  world(1).remove<Badge>(hero);
  world(0).remove<Vigour>(only<Vigour>(0));
  play(0.3);
  EXPECT_FALSE(only<Badge>(0) || only<Vigour>(1));
  world(1).despawn(hero);
  play(0.3);
  EXPECT_EQ(world(0).entity_count(), 0);
}

struct Partly {
  int shared = 0;
  int local = 0;
};
void describe(Schema<Partly>& schema) {
  schema.send_rate(2);
  schema.field(&Partly::shared).range(0, 1000).replicated();
}

TEST_F(Replicating, OnlyMarkedFieldsTravelAtTheirTypesRateAndInsideTheirRange) {
  open(2, {}, [](Game& game) { replicate<Partly>(game); });
  spawn(0, Partly{0, 7}, Badge{});
  play(0.3);
  std::set<int> slow, usual;
  for (int tick = 1; tick <= 180; ++tick) {
    the<Badge>(0).number = the<Partly>(0).shared = tick;
    play(1.0 / 60);
    slow.insert(the<Partly>(1).shared);
    usual.insert(the<Badge>(1).number);
  }
  EXPECT_NEAR(slow.size(), 7, 1);
  EXPECT_NEAR(usual.size(), 60, 2);
  the<Partly>(0).shared = 5000;
  play(1);
  EXPECT_EQ(to_json(the<Partly>(1)), to_json(Partly{1000, 0}));
}

TEST_F(Replicating, NothingIsSentForWhatIsAtRestOrMovesLessThanAStep) {
  open(2);
  spawn(1, Transform::at(1, 1), Vigour{});
  play(2);
  const u64 sent = net(0).stats.bytes_sent + net(1).stats.bytes_sent;
  the<Transform>(1).move({0.003f, 0});
  play(5);
  EXPECT_EQ(net(0).stats.bytes_sent + net(1).stats.bytes_sent, sent);
}

TEST_F(Replicating, A3DPoseArrives) {
  open(2);
  const Transform pose{{1, -2, 300}, rotation_from_euler(0.3f, 2, -1), {1, 2, 0.5f}};
  spawn(0, pose);
  play(0.3);
  EXPECT_TRUE(nearly(the<Transform>(1).position, pose.position, 0.01f));
  EXPECT_TRUE(nearly(the<Transform>(1).rotation, pose.rotation, 0.001f));
  EXPECT_EQ(the<Transform>(1).scale, pose.scale);
  expect_agreement();
}

struct Chronicle {
  int count = 0;
  std::vector<std::string> lines;
  Blob<u16> tiles;
};

TEST_F(Replicating, ListsAndGridsInResourcesAreSentAsChanges) {
  open(2, {}, [](Game& game) {
    replicate_resource<Chronicle>(game);
    replicate_resource<Grid>(game);
  });
  auto& kept = world(0).resource<Chronicle>();
  for (int line = 0; line < 200; ++line) kept.lines.push_back(fmt::format("Line {} of the chronicle", line * 37));
  kept.tiles.edit().resize(128 * 128);
  for (Random random(1); u16 & tile : kept.tiles.edit()) tile = static_cast<u16>(random.below(500));
  world(0).set_resource(Grid::from_rows(std::vector<std::string_view>{"#..", ".#."}));
  play(3);
  const auto cost_of = [&](const auto& change) {
    const u64 before = links[1]->bytes_received();
    ++kept.count;
    change();
    play(0.3);
    EXPECT_EQ(hash_of(world(1).resource<Chronicle>()), hash_of(kept));
    return links[1]->bytes_received() - before;
  };
  EXPECT_LT(cost_of([&] { kept.tiles.edit()[9000] += 1; }), 50);
  EXPECT_LT(cost_of([&] { kept.lines.emplace_back("The end"); }), 70);
  EXPECT_LT(cost_of([&] { kept.lines.erase(kept.lines.begin() + 3); }), 50);
  const int late = arrive();
  play(1.5);
  EXPECT_FALSE(world(late).resource<Grid>().is_open({1, 1}));
  EXPECT_TRUE(world(late).resource<Grid>().is_open({1, 0}));
  expect_agreement();
  EXPECT_EQ(hub->room()->refusals.of(Refusal::too_fast), 0);
}

struct Kit {
  int size = 0;
};
struct Trim {
  int size = 0;
};

TEST_F(Replicating, APrefabIsBuiltOnEveryPeerBeneathTheStateThatWasSent) {
  open(2, {}, [](Game& game) {
    add_prefab(game, [](const Kit& kit) { return Prefab(Trim{2 * kit.size}, Badge{1}, Vigour{}); });
  });
  const Entity made = spawn_prefab(world(1), Kit{4}, {Networked::me});
  world(1).get<Badge>(made).number = 2;
  world(1).remove<Vigour>(made);
  play(0.2);
  for (const int peer : {0, 1, arrive()}) {
    EXPECT_EQ(the<Trim>(peer).size, 8);
    EXPECT_EQ(the<Badge>(peer).number, 2);
    EXPECT_FALSE(only<Vigour>(peer));
  }
}

TEST_F(Replicating, ASpawnOnlyEntityIsOneMessageAndALateJoinerGetsItWhereItIs) {
  open(2, {}, [](Game& game) {
    game.system("fly", Stage::fixed,
                [](Query<Transform> shells) { shells.each([](Transform& place) { place.move({0.1f, 0}); }); });
  });
  const u64 before = net(0).stats.messages_received;
  const Entity shell = world(1).spawn(Transform{}, Networked{.owner = Networked::me, .spawn_only = true});
  play(0.9);
  // The room's clock may have come too.
  EXPECT_LE(net(0).stats.messages_received - before, 2);
  EXPECT_NEAR(the<Transform>(0).position.x, the<Transform>(1).position.x, 0.6);
  const int late = arrive();
  EXPECT_NEAR(the<Transform>(late).position.x, the<Transform>(1).position.x, 0.6);
  world(0).despawn(only<Transform>(0));
  play(1);
  EXPECT_FALSE(only<Transform>(0));
  world(1).despawn(shell);
  play(0.2);
  EXPECT_FALSE(only<Transform>(late));
}

TEST_F(Replicating, AnEpochForgetsEveryNetworkedEntityAndWhatWasOnItsWay) {
  open(3, {}, [](Game& game) {
    add_call<Kit>(game);
    keep_log<Call<Kit>>(game);
  });
  spawn(1, Badge{1});
  const Entity local = world(2).spawn(Trim{});
  play(0.3);
  spawn(2, Badge{2});
  call(world(2), Kit{});
  new_epoch(world(0));
  world(0).spawn(Networked{}, Badge{3});
  play(0.5);
  for (const int peer : {0, 1, 2}) EXPECT_EQ(the<Badge>(peer).number, 3);
  EXPECT_TRUE(world(2).alive(local));
  EXPECT_TRUE(log<Call<Kit>>(0).empty());
  EXPECT_THAT([&] { new_epoch(world(1)); }, refuses_with("Only the host"));
}

TEST_F(Replicating, TheMatchsSeedAndClockReachEveryPeer) {
  open(2, {.room = {.countdown_seconds = 1}});
  for (const auto& game : games) game->send(RoomRequest{.ask = Ask::ready});
  play(3);
  EXPECT_EQ(world(0).random("maze").bits(), world(1).random("maze").bits());
  EXPECT_NE(world(0).random("maze"), Game().world().random("maze"));
  EXPECT_NEAR(net(1).match_seconds, 1.9, 0.05);
}

TEST_F(Replicating, RoomValuesAndRawMessagesAreOpenToGames) {
  open(2, {}, keep_log<RawMessage>);
  ask_room(world(1), RoomRequest::set(ValueScope::presence, "mood", {7}));
  ask_room(world(1), RoomRequest::send({1, 2}));
  play(0.2);
  ASSERT_EQ(log<RawMessage>(0).size(), 1);
  EXPECT_EQ(log<RawMessage>(0)[0].data.bytes, (Bytes{1, 2}));
  EXPECT_NE(find_value(net(arrive()).values, ValueScope::presence, net(1).me, "mood"), nullptr);
}

TEST_F(Replicating, APeersReplayHoldsWhatItReceived) {
  open(1, {}, {}, {10, 80});
  world(0).spawn(Networked{}, Transform{}, Vigour{});
  Game game;
  define(game);
  connect(game.start(), hub->connect("recorded"));
  Recorder recorder({"party", "1"}, game);
  for (Record record; game.ticks() < 240; recorder.after_tick(game)) {
    the<Transform>(0).move({0.05f, 0.01f});
    play(1.0 / 60);
    game.gather(record);
    recorder.add_tick(record);
    game.tick(record);
  }
  const Replay replay(recorder.bytes());
  Game again(replay.starting());
  define(again);
  Playback(replay, again).run_to_end();
  EXPECT_EQ(again.hash(), game.hash());
  EXPECT_GT(again.world().get<Transform>(again.world().query<const Vigour>().first()).position.x, 10);

  Game decoded;
  define(decoded);
  decoded.start().decode(game.encode());
  EXPECT_EQ(decoded.hash(), game.fork().hash());
}

TEST_F(Replicating, AnotherVersionIsTurnedAwayInWords) {
  open(1);
  define = [](Game& game) { game.use(Net{}); };
  arrive();
  EXPECT_EQ(net(1).link, LinkState::turned_away);
  EXPECT_THAT(net(1).error, mentions("another version"));
}

TEST(Offline, AGameHostsASoloRoomFromItsFirstStepAndCanJoinARealOneLater) {
  Game game;
  game.use(Net{});
  game.system("spawn", Stage::fixed, on_host([](World& world) { world.spawn(Networked{}); }));
  game.step(3);
  EXPECT_EQ(game.world().entity_count(), 3);
  EXPECT_EQ(game.world().resource<NetState>().room.options.kind, RoomKind::solo);
  SimulatedRooms hub;
  connect(game, hub.connect("a"));
  game.step();
  EXPECT_EQ(game.world().entity_count(), 0);
  hub.advance(1);
  game.step();
  EXPECT_EQ(game.world().resource<NetState>().room.players.at(0).profile.id, "a");
  EXPECT_TRUE(is_host(game.world()));
}

TEST(Offline, ThePlatformsStandInKeepsBadgesScoresAndTotalsAmongTheSaves) {
  const auto storage = std::make_shared<MemoryStorage>();
  for (const std::size_t launch : {1, 2}) {
    Game game;
    use_storage(game, storage);
    game.use(Net{});
    game.system("win", Stage::fixed, [](World& world) {
      world.post(Achieved{.amount = 2, .total = "wins", .board = "wins", .badge = "four", .needs = 4},
                 Delivery::confirmed);
    });
    game.step();
    Platform& platform = platform_of(game);
    platform.submit("wins", 1);
    EXPECT_EQ(platform.badges().size(), launch - 1);
    EXPECT_EQ(platform.leaderboard("wins").at(0).score, 2 * launch);
    EXPECT_EQ(&platform.saves(), storage.get());
    EXPECT_TRUE(platform.player().guest);
  }
}

TEST(Mistakes, SayWhatToTypeInstead) {
  Game game;
  EXPECT_THAT([&] { replicate<Badge>(game); }, refuses_with("game.use(Net{})"));
  game.use(Net{});
  add_call<Vigour>(game);
  EXPECT_THAT([&] { replicate<Transform>(game); }, refuses_with("already replicated"));
  EXPECT_THAT([&] { replicate<Badge>(game, {.predict = true}); }, refuses_with(".by_host = true"));
  game.step();
  World& world = game.world();
  EXPECT_THAT([&] { replicate<Badge>(game); }, refuses_with("at set-up"));
  EXPECT_THAT([&] { claim(world, Badge{}); }, refuses_with("add_claim<Badge>(game)"));
  EXPECT_THAT([&] { call(world, Vigour{1, world.spawn(Badge{})}); }, refuses_with("Networked{}"));
  EXPECT_THAT([&] { spawn_prefab(world, Badge{}); }, refuses_with("add_prefab"));
  world.spawn(Networked{.owner = 9});
  EXPECT_THAT([&] { game.step(); }, refuses_with("Networked::me"));
}

}  // namespace
}  // namespace reprise::test
