#include <reprise/flow_screens.hpp>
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

}  // namespace
}  // namespace reprise::test
