#include <reprise/content/host.hpp>
#include <reprise/flow_screens.hpp>
#include <reprise/net.hpp>
#include <reprise/render2d.hpp>
#include <reprise/ui.hpp>

#include "match.hpp"

namespace reprise::test {
namespace {

class FlowViews : public Match {
 public:
  FlowViews() {
    flow.title = "DASH";
    more = [](Game& game) { game.use(FlowScreens{}); };
  }
  std::string words(int player) {
    std::string all;
    for (const Widget& each : views_of(run->game(player)).widgets()) all += each.text.empty() ? "" : each.text + "|";
    return all;
  }
  void press(int player, std::string_view key) {
    for (const bool down : {true, false}) run->game(player).service<Devices>().handle(KeyEvent{key_named(key), down});
    play(0.5);
  }
};

TEST_F(FlowViews, KeysAloneTakeTwoPlayersFromTheTitleToTheResults) {
  flow.rounds = 2;
  flow.round.banner = "First to three";
  flow.round.seconds = 90;
  flow.roster.fill = 3;
  flow.timing = {};
  flow.settings = {{"laps", "Laps", {1, 2, 3}}};
  open(2, {.fps = 30});
  EXPECT_THAT(words(0), mentions("DASH", "Play"));
  for (const int player : {0, 1}) press(player, "Enter");
  EXPECT_THAT(words(0), mentions("player1|Host", "player2|Not ready", "Start", "Waiting for one player", "One bot",
                                 run->room().view.options.code.view().data()));
  for (const char* key : {"Up", "Right", "Down"}) press(0, key);
  EXPECT_EQ(match_setting(world(1), "laps"), 2);
  press(1, "Enter");
  EXPECT_THAT(words(0), mentions("player2|Ready"));
  press(0, "Enter");
  EXPECT_TRUE(views_of(run->game(1)).shown("flow.countdown"));
  reach(FlowPhase::banner);
  EXPECT_THAT(words(1), mentions("Round 1 of 2", "First to three"));
  reach(FlowPhase::playing);
  EXPECT_THAT(words(1), mentions("1:30"));
  const NameTag tag = world(1).get<NameTag>(body_of(world(1), seat(0)));
  EXPECT_EQ(to_json(tag), to_json(NameTag{.text = "player1", .icon = avatar_of("player1")}));

  const int late = run->add_player();
  play(1);
  press(late, "Enter");
  EXPECT_THAT(words(late), mentions("Watching"));
  run->drop(late, 1);
  play(0.2);
  EXPECT_THAT(words(late), mentions("Reconnecting"));
  act(1, 3);
  EXPECT_THAT(words(0), mentions("player2 wins"));
  reach(FlowPhase::scoreboard);
  EXPECT_THAT(words(1), mentions("1|player2|YOU|+3|3", "BOT"));
  end_match(world(0));
  reach(FlowPhase::lobby);
  EXPECT_THAT(words(1), mentions("You win!", "Play again"));
  press(1, "Enter");
  EXPECT_THAT(words(1), mentions("Lobby", "player2|Ready"));
}

TEST_F(FlowViews, EachSecondOfTheCountdownHasOneSoundAsDoTheStartAndTheResults) {
  flow.title = "";
  flow.rounds = 1;
  flow.room.countdown_seconds = 3;
  open(2, {.fps = 30});
  std::vector<std::string> sounds;
  std::vector<double> times;
  views_of(run->game(1)).on_sound([&](std::string_view name) {
    sounds.emplace_back(name);
    times.push_back(std::as_const(world(1)).resource<NetState>().match_seconds);
  });
  start();
  act(0, 3);
  reach(FlowPhase::results);
  ASSERT_THAT(sounds, testing::ElementsAre("countdown", "countdown", "countdown", "go", "fanfare"));
  for (const int beat : {0, 1, 2}) EXPECT_NEAR(times.at(beat), beat - 3, 0.12);
}

TEST_F(FlowViews, InALobbyWithBodiesKeysStillReachTheSettingsAndStart) {
  flow.lobby.spawn = spawn_runner;
  flow.settings = {{"laps", "Laps", {1, 2, 3}}};
  open(1, {.fps = 30});
  for (const char* key : {"Enter", "Space", "Tab", "Right", "Escape"}) press(0, key);
  EXPECT_EQ(points_of(world(0), seat(0)), 1);
  EXPECT_EQ(match_setting(world(0), "laps"), 2);
  press(0, "Enter");
  EXPECT_EQ(state(0).phase, FlowPhase::countdown);
}

TEST_F(FlowViews, SomeoneWhoIsTurnedAwayIsToldWhyAndCanTryAgain) {
  flow.room.max_players = 1;
  open(1, {.fps = 30});
  run->add_player();
  play(0.5);
  press(1, "Enter");
  EXPECT_THAT(words(1), mentions("That room is full.", "Try again"));
  run->leave(0);
  press(1, "Enter");
  play(1);
  EXPECT_THAT(words(1), mentions("player2|Host"));
}

TEST_F(FlowViews, AViewIsReplacedByNameAndEachPlayerHasAFace) {
  open(2, {.fps = 30});
  views_of(run->game(0)).add("flow.title", [](Ui& ui) { ui.label("Mine"); });
  play(0.5);
  EXPECT_EQ(words(0), "Mine|");
  Atlas& atlas = run->game(0).service<Renderer2D>().atlas();
  EXPECT_NE(avatar_of("player1"), avatar_of("player2"));
  EXPECT_NE(&atlas.find(avatar_of("player2")), &atlas.find("missing"));
}

TEST_F(FlowViews, TheTitleHasQuitWhereAProgramCan) {
  open(2, {.fps = 30});
  host_of(run->game(1)).can_quit = false;
  for (const char* key : {"Down", "Down", "Enter"}) press(0, key);
  EXPECT_TRUE(host_of(run->game(0)).quitting);
  EXPECT_EQ(words(1), "DASH|Play|Settings|");
}

TEST_F(FlowViews, AHostLeavesFromTheLobbyAndComesBackAsAGuest) {
  open(2, {.fps = 30});
  for (const int player : {0, 1}) press(player, "Enter");
  for (const char* key : {"Down", "Enter"}) press(0, key);
  EXPECT_THAT(words(0), mentions("You have left the room", "Try again"));
  EXPECT_EQ(run->room().view.players.size(), 1);
  EXPECT_THAT(words(1), mentions("player2|Host"));
  press(0, "Enter");
  play(0.5);
  EXPECT_THAT(words(0), mentions("player2|Host", "player1|Not ready"));
  press(0, "Enter");
  EXPECT_THAT(words(1), mentions("player1|Ready"));
}

TEST_F(FlowViews, LeavingALobbyWithBodiesTakesTheBodyAlong) {
  flow.lobby.spawn = spawn_runner;
  open(2, {.fps = 30});
  for (const int player : {0, 1}) press(player, "Enter");
  EXPECT_EQ(runners(0), 2);
  EXPECT_TRUE(run->game(1).service<Devices>().playing());
  press(1, "Backspace");
  EXPECT_EQ(runners(0), 1);
  EXPECT_EQ(runners(1), 0);
  EXPECT_FALSE(run->game(1).service<Devices>().playing());
  press(1, "Enter");
  play(0.5);
  EXPECT_EQ(runners(0), 2);
}

TEST_F(FlowViews, OfflineThereIsNoRoomToLeave) {
  flow.title = "";
  Game game;
  game.use(flow, FlowScreens{});
  game.run(0.5);
  EXPECT_TRUE(views_of(game).find("Start"));
  EXPECT_FALSE(views_of(game).find("Leave the room"));
}

TEST_F(FlowViews, DevicesArePlayingOnlyForThoseInARound) {
  const auto playing = [&](int player) { return run->game(player).service<Devices>().playing(); };
  flow.rounds = 2;
  open(1, {.fps = 30});
  EXPECT_FALSE(playing(0));
  proceed(0);
  start();
  EXPECT_TRUE(playing(0));
  const int late = run->add_player();
  play(0.5);
  proceed(late);
  ASSERT_TRUE(state(late).spectating);
  EXPECT_FALSE(playing(late));
  act(0, 3);
  reach(FlowPhase::scoreboard);
  EXPECT_FALSE(playing(0));
  reach(FlowPhase::playing);
  EXPECT_TRUE(playing(0) && playing(late));
  run->game(late).service<Devices>().set_playing(false);
  act(0, 3);
  EXPECT_FALSE(playing(late));
  reach(FlowPhase::results);
  EXPECT_FALSE(playing(0));
}

TEST_F(FlowViews, WithNoTitleTheLobbyHasTheHintAndKeysReachTheGamesOwnRows) {
  flow.title = "";
  flow.hint = "Mind the gap";
  flow.lobby.spawn = spawn_runner;
  int waves = 0;
  more = [&waves](Game& game) {
    game.use(FlowScreens{.lobby_rows = [&waves](Ui& ui) { waves += ui.button("Wave") ? 1 : 0; }});
  };
  open(2, {.fps = 30});
  EXPECT_THAT(words(1), mentions("Mind the gap", "Wave"));
  for (const char* key : {"Tab", "Enter"}) press(1, key);
  EXPECT_EQ(waves, 1);
}

TEST_F(FlowViews, ThePlatformsSettingsAreThePlayersOwnAndOutlastAReload) {
  open(2, {.fps = 30});
  platform_of(run->game(1)).settings().reduced_motion = true;
  EXPECT_TRUE(preferences_of(run->game(1)).reduced_motion);
  play(3);
  run->reload(1, 0.1);
  play(0.5);
  EXPECT_TRUE(platform_of(run->game(1)).settings().reduced_motion);
  EXPECT_FALSE(platform_of(run->game(0)).settings().reduced_motion);
}

}  // namespace
}  // namespace reprise::test
